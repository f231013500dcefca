package topics_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

const heading = "Topic: clicks  PartitionCount: 3  ReplicationFactor: 2  Configs: min.insync.replicas=2\n"

func TestTheGravestStateExplainsTheOthers(t *testing.T) {
	const (
		whole   = "  Topic: clicks  Partition: 0  Leader: 2  Replicas: 2,1  Isr: 2,1\n"
		short   = "  Topic: clicks  Partition: 1  Leader: 1  Replicas: 1,2  Isr: 1\n"
		offline = "  Topic: clicks  Partition: 2  Leader: none  Replicas: 1,2  Isr: 2\n"
	)
	ct.Run(t,
		ct.Case{
			Name: "quoted into one line",
			Input: ct.Files{"t.txt": `ok: [kafka-1] => {"stdout": "\tTopic: clicks\tPartition: 0\tLeader: 1\tReplicas: 1,2\tIsr: 1,2\n` +
				`\tTopic: clicks\tPartition: 1\tLeader: 1\tReplicas: 1,2\tIsr: 1", "rc": 0}`},
			Want: []string{"under-replicated on broker 2, ongoing"},
			Says: "on 1 partition",
		},
		ct.Case{Name: "all in sync", Input: ct.Files{"t.txt": heading + whole}},
		ct.Case{
			Name:  "below the minimum",
			Input: ct.Files{"t.txt": heading + whole + short},
			Want:  []string{"min-isr-unmet, ongoing: under-replicated"},
		},
		ct.Case{
			Name:  "no leader",
			Input: ct.Files{"t.txt": heading + whole + short + offline},
			Want:  []string{"partition-offline, ongoing: min-isr-unmet under-replicated"},
		},
	)
}

func TestKcat(t *testing.T) {
	title := func(asked string) string {
		return "Metadata for all topics (from broker -1: " + asked + "/bootstrap):\n"
	}
	const (
		first  = "  broker 1 at kafka-1:9092 (controller)\n"
		second = "  broker 2 at kafka-2:9092\n"
		local  = "  broker 1 at localhost:9092\n"
		short  = "  topic \"clicks\" with 1 partitions:\n    partition 0, leader 1, replicas: 1,2, isrs: 1\n"
	)
	ct.Run(t,
		ct.Case{
			Name:  "a replica's broker is not listed",
			Input: ct.Files{"kcat.txt": title("kafka-1:9092") + first + short},
			Want:  []string{"broker-down on broker 2, ongoing: under-replicated"},
			Says:  "list of brokers does not have broker 2",
		},
		ct.Case{
			Name:  "it is listed",
			Input: ct.Files{"kcat.txt": title("kafka-1:9092") + first + second + short},
			Want:  []string{"under-replicated on broker 2, ongoing"},
		},
		ct.Case{
			Name:  "a remote broker advertises localhost",
			Input: ct.Files{"kcat.txt": title("kafka-1:9092") + local},
			Want:  []string{"listener-misconfigured on broker 1, ongoing"},
		},
		ct.Case{Name: "a local one may", Input: ct.Files{"kcat.txt": title("127.0.0.1:9092") + local}},
	)
}
