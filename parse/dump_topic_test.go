package parse

import (
	"strings"
	"testing"
)

func topicCases() []dumpCase {
	const row = "\tTopic: orders\tPartition: 0\tLeader: 1\tReplicas: 1,2\tIsr: 1"
	configs := map[string]string{"cleanup.policy": "compact,delete", "retention.ms": "5"}
	described := []Dump{&Topic{on(1), "orders", 2, configs, []TopicPartition{{Line: 2, Leader: known(1), Replicas: []int{1, 2}, ISR: []int{1}}}, ""}}
	filtered := func(p TopicPartition) []Dump {
		p.Line, p.Replicas = 1, []int{1, 2}
		return []Dump{&Topic{Source: on(1), Name: "orders", Partitions: []TopicPartition{p}}}
	}
	modern := lines("Topic: orders\tTopicId: AAAAAAAAAAAAAAAAAAAA-Q\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: cleanup.policy=compact,delete,retention.ms=5", row)
	return []dumpCase{
		{"to 2.3", lines("Topic:orders\tPartitionCount:1\tReplicationFactor:2\tConfigs:cleanup.policy=compact,delete,retention.ms=5", row), described},
		{"from 2.8", modern, described},
		{"spaces for tabs", strings.ReplaceAll(modern, "\t", " "), described},
		{"marked for deletion", strings.ReplaceAll(modern, "\n", "\tMarkedForDeletion: true\n"), described},
		{"no leader", "\tTopic: orders\tPartition: 0\tLeader: none\tReplicas: 1,2\tIsr: \tElr: 1\tLastKnownElr: ", filtered(TopicPartition{HasELR: true, KnowsELR: true, ELR: []int{1}})},
		{"no leader in ZooKeeper", "\tTopic: orders\tPartition: 0\tLeader: -1\tReplicas: 1,2\tIsr: 2", filtered(TopicPartition{ISR: []int{2}})},
		{"reassigning", row + "\tAdding Replicas: 2\tRemoving Replicas: \tElr: N/A\tLastKnownElr: N/A", filtered(TopicPartition{Leader: known(1), ISR: []int{1}, Reassigning: true, HasELR: true, Adding: []int{2}})},
		{"get-offsets", lines("orders:0:12", "orders.v2:1:0", "orders:2:"), []Dump{&EndOffset{on(1), "orders", 0, 12}, &EndOffset{on(2), "orders.v2", 1, 0}}},
		{"an empty Elr is a value", row + "\tAdding Replicas: \tRemoving Replicas: 1,2\tElr: \tLastKnownElr: ",
			filtered(TopicPartition{Leader: known(1), ISR: []int{1}, Reassigning: true, HasELR: true, KnowsELR: true, Removing: []int{1, 2}})},
		{"get-offsets skips a partition", "Skip getting offsets for topic-partition orders-eu-3 due to error: a.TimeoutException: late",
			[]Dump{&EndOffsetError{on(1), "orders-eu", 3, "a.TimeoutException: late"}}},
	}
}

func TestTopics(t *testing.T) { runDumpCases(t, topicCases()) }
