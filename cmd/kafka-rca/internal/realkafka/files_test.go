//go:build realkafka && linux

package realkafka

import (
	"regexp"
	"strings"
)

// fileTrials damage what lies in a log directory.
var fileTrials = []trial{
	{"checkpoint-corrupt", "high-watermarks", "", zeroed("data/replication-offset-checkpoint")},
	{"checkpoint-corrupt", "recovery-points", kraft, zeroed("data/recovery-point-offset-checkpoint")},
	{"checkpoint-corrupt", "leader-epochs", "", zeroed("data/orders-0/leader-epoch-checkpoint")},
	{"checkpoint-corrupt", "partition-metadata", "", zeroedPartitionMetadata},
	{"topic-id-mismatch", "id-changed", zookeeper, changedTopicID},
	{"topic-id-mismatch", "topic-recreated", zookeeper, recreatedTopic},
	{"log-dir-foreign-content", "backup", "", foreignFolder},
	{"duplicate-partition-dir", "stale-copy", "", staleCopy},
}

const (
	firstSegment      = "data/orders-0/00000000000000000000.log"
	partitionMetadata = "data/orders-0/partition.metadata"
)

// zeros are what a crash leaves of a file that was never flushed.
var zeros = strings.Repeat("\x00", 40)

func zeroed(file string) func(*node, string) {
	return func(n *node, cause string) {
		n.write(file, zeros)
		n.startAndDie()
		report := n.diagnose(cause, "logs")
		report.run("mv .*" + file)
		report.start()
		n.checkServes()
		n.checkGroupResumesAt(200)
	}
}

var topicIDLine = regexp.MustCompile(`topic_id: (\S+)`)

func zeroedPartitionMetadata(n *node, cause string) {
	id := topicIDLine.FindStringSubmatch(n.read(partitionMetadata))[1]
	n.write(partitionMetadata, zeros)
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.run("topic_id: ", "TOPIC_ID", id)
	report.start()
	n.checkServes()
}

func changedTopicID(n *node, cause string) {
	n.write(partitionMetadata, "version: 0\ntopic_id: "+clusterID)
	n.start()
	n.awaitLine("logs/state-change.log", "does not match the topic ID")
	report := n.diagnose(cause, "logs")
	n.awaitOutput(describeOrders, "TopicId: ")
	described := n.tool(describeOrders)
	id := regexp.MustCompile(`TopicId: (\S+)`).FindStringSubmatch(described)[1]
	report.says("topic_id", "partition.metadata")
	n.stop()
	n.write(partitionMetadata, "version: 0\ntopic_id: "+id+"\n")
	report.start()
	n.checkServes()
}

// recreatedTopic brings back the folder of a topic that was deleted and made again.
func recreatedTopic(n *node, cause string) {
	n.start()
	n.awaitOutput(describeOrders, "Leader: 1") // The broker learns of its topics after it has started.
	n.tool("kafka-topics.sh --delete --topic orders")
	n.awaitLine("logs/controller.log", "Deletion of topic orders successfully completed")
	n.tool("kafka-topics.sh --create --topic orders --partitions 1")
	waitFor(n.t, "the new folder", func() bool { return exists(n.path(firstSegment)) })
	n.acknowledged = nil
	n.stop()
	n.sh("rm -r data/orders-0 && cp -a seed/data/orders-0 data")
	n.start()
	n.awaitLine("logs/state-change.log", "does not match the topic ID")
	report := n.diagnose(cause, "logs")
	report.says(`\bstop\b`)
	n.stop()
	report.says("recreated", `\bmove\b`)
	n.sh("mv data/orders-0 aside")
	report.start()
	n.checkServes()
}

func foreignFolder(n *node, cause string) {
	n.sh("cp -a data/orders-0 data/backup")
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.names("data/backup")
	report.says(`\b(move|mv)\b`)
	n.sh("mv data/backup aside")
	n.start()
	n.checkServes()
}

func staleCopy(n *node, cause string) {
	n.addDisk()
	n.sh("mkdir -p data2 && cp -a data/orders-0 data2 && truncate -s 0 data2/orders-0/*.log data2/orders-0/*index && rm data2/orders-0/*.snapshot")
	n.startAndDie()
	report := n.diagnose(cause, "logs")
	report.names("data2/orders-0")
	report.says(`\b(move|mv)\b`)
	n.sh("mv data2/orders-0 aside")
	report.start()
	n.checkServes()
}
