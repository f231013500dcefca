//go:build realkafka && linux

package realkafka

import (
	"fmt"
	"strings"
)

// quorumTrials break what makes a node a voter.
var quorumTrials = []trial{
	{"metadata-log-inconsistent", "quorum-state", kraft, zeroedQuorumState},
	{"quorum-split-brain", "both-standalone", kraft, bothStandalone},
	{"quorum-split-brain", "both-sole-voters", kraft, bothSoleVoters},
	{"voter-directory-mismatch", "disk-replaced", kraft, votersDiskReplaced},
}

func zeroedQuorumState(n *node, cause string) {
	n.write(metadataFolder+"/quorum-state", zeros)
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.says(`\bmove\b`, "quorum-state")
	n.sh("mv " + metadataFolder + "/quorum-state aside")
	report.start()
	n.checkServes()
}

// startDynamic gives the node empty disks, and starts it in the leader's quorum, whose voters can change.
func (n *node) startDynamic(leader *node) {
	n.t.Helper()
	n.sh("rm -rf " + n.own("data") + " " + n.own("logs/*"))
	n.set("controller.quorum.voters", "")
	n.set("controller.quorum.bootstrap.servers", leader.controller)
	// The leader must outlast a stall of a busy machine.
	n.set("controller.quorum.fetch.timeout.ms", "15000")
	if n == leader {
		n.format("--standalone")
	} else {
		n.format("--no-initial-controllers")
	}
	n.start()
}

// startNewCluster replaces the seed's cluster with one of a dynamic quorum.
func (n *node) startNewCluster() {
	n.t.Helper()
	n.startDynamic(n)
	n.tool("kafka-topics.sh --create --topic orders --partitions 1")
	n.acknowledged = nil
	n.produce("before-", 100)
}

const describeReplication = "kafka-metadata-quorum.sh describe --replication"

// awaitCaughtUp waits until the leader lists another node in this role, with its present disk and no lag.
func (n *node) awaitCaughtUp(other *node, role string) {
	n.t.Helper()
	_, rest, _ := strings.Cut(n.read(other.own("data/meta.properties")), "directory.id=")
	n.awaitOutput(describeReplication, fmt.Sprintf(`(?m)^%d\s+%s\s+\d+\s+0\s.*%s`, other.id, lines(rest)[0], role))
}

// join follows a report's step that makes a node a voter.
func (a *advice) join(other *node) {
	a.n.t.Helper()
	a.n.awaitCaughtUp(other, "Observer")
	a.on(other).run("add-controller", "KEPT_HOST:PORT", a.n.bootstrap)
	a.n.awaitCaughtUp(other, "Follower")
}

func bothStandalone(n *node, cause string) {
	n.startNewCluster()
	second := n.peer(2)
	second.startDynamic(second)
	report := n.diagnose(cause, "logs", second.own("logs"))
	report.says(`\bstop\b`, `\bmove\b`, "directories")
	second.stop()
	n.sh("mv " + second.own("data") + " aside")
	report.says("controller.quorum.bootstrap.servers")
	second.set("controller.quorum.bootstrap.servers", n.controller)
	report.on(second).run("format")
	second.start()
	report.join(second)
	n.checkServes()
}

func bothSoleVoters(n *node, cause string) {
	n.start()
	second := n.peer(2)
	second.set("controller.quorum.voters", "2@"+second.controller)
	second.format("")
	second.start()
	report := n.diagnose(cause, "logs", second.own("logs"))
	report.says(`\bstop\b`, `\bmove\b`, "directories")
	second.stop()
	n.sh("mv " + second.own("data") + " aside")
	report.says("controller.quorum.voters", "process.roles=broker", "format")
	second.set("controller.quorum.voters", "1@"+n.controller)
	second.beOnlyBroker()
	second.format("")
	report.on(second).start()
	n.replicateToSecond()
	n.checkSecondServes(second)
}

func votersDiskReplaced(n *node, cause string) {
	n.startNewCluster()
	third := n.peer(3)
	for _, other := range []*node{n.peer(2), third} {
		other.startDynamic(n)
		n.awaitCaughtUp(other, "Observer")
		n.tool("kafka-metadata-quorum.sh --command-config " + other.own(settingsFile) + " add-controller")
		n.awaitCaughtUp(other, "Follower")
	}
	third.stop()
	third.startDynamic(n)
	n.awaitCaughtUp(third, "Observer")
	n.write("aside/quorum.txt", n.tool(describeReplication))
	report := n.diagnose(cause, "logs", "broker-*/logs", "aside/quorum.txt")
	report.run("remove-controller")
	report.join(third)
	n.checkServes()
}
