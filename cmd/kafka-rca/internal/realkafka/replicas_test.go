//go:build realkafka && linux

package realkafka

import (
	"encoding/binary"
	"fmt"
	"os"
	"strings"
)

// replicaTrials damage the second broker's copy of what the first holds too.
var replicaTrials = []trial{
	{"segment-corrupt", "leaders-copy", "", damagedLeader},
	{"replica-fetch-failing", "followers-offsets", "", damagedFollower},
	{"metadata-log-inconsistent", "start-missing", kraft, metadataStartMissing},
}

const describeOrders = "kafka-topics.sh --describe --topic orders"

// startPair starts the first node and a second broker, which follows it on orders.
func (n *node) startPair() *node {
	n.t.Helper()
	n.start()
	second := n.peer(2)
	second.beOnlyBroker()
	second.set("log.index.interval.bytes", "1000000") // With no index entries, a damaged segment is the only damage.
	second.format("")
	second.start()
	n.replicateToSecond()
	return second
}

func (n *node) beOnlyBroker() {
	n.t.Helper()
	if n.mode == kraft {
		n.set("process.roles", "broker")
		n.set("listeners", "PLAINTEXT://"+n.bootstrap)
	}
}

func (n *node) replicateToSecond() {
	n.t.Helper()
	n.awaitOutput("kafka-broker-api-versions.sh", `\(id: 2 `)
	n.assign("1, 2")
	n.awaitBothInSync()
}

func (n *node) assign(replicas string) {
	n.t.Helper()
	n.write("aside/plan.json", fmt.Sprintf(`{"version": 1, "partitions": [{"topic": "orders", "partition": 0, "replicas": [%s]}]}`, replicas))
	n.tool("kafka-reassign-partitions.sh --execute --reassignment-json-file aside/plan.json")
	n.awaitOutput("kafka-reassign-partitions.sh --list", "No partition reassignments")
	n.awaitOutput(describeOrders, "Replicas: "+strings.ReplaceAll(replicas, " ", "")+`\s`)
}

func (n *node) awaitBothInSync() {
	n.t.Helper()
	n.awaitOutput(describeOrders, "Isr: (1,2|2,1)")
}

// leadFromSecond has clients use the second broker's copy.
func (n *node) leadFromSecond() {
	n.t.Helper()
	n.assign("2, 1")
	waitFor(n.t, "broker 2 to lead", func() bool {
		_, _ = n.try("kafka-leader-election.sh --election-type preferred --all-topic-partitions --bootstrap-server " + n.bootstrap)
		return strings.Contains(n.tool(describeOrders), "Leader: 2")
	})
}

// checkSecondServes checks that the second broker's own copy has every record.
func (n *node) checkSecondServes(second *node) {
	n.t.Helper()
	waitFor(n.t, "broker 2 to copy the partition", func() bool { return n.read(second.own(firstSegment)) == n.read(firstSegment) })
	n.awaitBothInSync()
	n.leadFromSecond()
	n.checkServes()
}

// overwrite changes bytes in place, as a failing disk does.
func (n *node) overwrite(name string, at int, data []byte) {
	n.t.Helper()
	file, err := os.OpenFile(n.path(name), os.O_WRONLY, 0)
	check(n.t, err)
	_, err = file.WriteAt(data, int64(at))
	check(n.t, err)
	check(n.t, file.Close())
}

func damagedLeader(n *node, cause string) {
	second := n.startPair()
	n.leadFromSecond()
	n.overwrite(second.own(firstSegment), 100, []byte(zeros))
	n.sh("! app read")
	report := n.diagnose(cause, "logs", second.own("logs"), clientLog)
	report.says("in-sync")
	report.says(`\bstop\b`, `\bmove\b`, "folder")
	second.stop()
	n.sh("mv " + second.own("data/orders-0") + " aside")
	second.start()
	n.checkSecondServes(second)
}

// damagedFollower changes the offset of the last batch, which no checksum covers.
func damagedFollower(n *node, cause string) {
	second := n.startPair()
	at, offset := len(n.read(firstSegment)), len(n.acknowledged)
	n.produce("before-", 10)
	second.stop()
	n.overwrite(second.own(firstSegment), at, binary.BigEndian.AppendUint64(nil, uint64(offset-1)))
	second.start()
	n.awaitLine(second.own(serverLog), "marked as failed")
	report := n.diagnose(cause, "logs", second.own("logs"))
	report.says("stop broker 2", `\bmove\b`, "orders-0")
	second.stop()
	n.sh("mv " + second.own("data/orders-0") + " aside")
	second.start()
	n.checkSecondServes(second)
}

const metadataFolder = "data/__cluster_metadata-0"

// metadataStartMissing leaves a log that starts after 0, with no snapshot of what went before.
func metadataStartMissing(n *node, cause string) {
	second := n.startPair()
	second.stop()
	n.sh("cd " + second.own(metadataFolder) + " && rm 0000* && : >00000000000000000020.log")
	second.startAndDie()
	report := n.diagnose(cause, "logs", second.own("logs"))
	report.says("move.*__cluster_metadata-0 aside")
	n.sh("mv " + second.own(metadataFolder) + " aside")
	second.start()
	n.checkSecondServes(second)
}
