package metrics_test

import (
	"fmt"
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

func reading(seconds int64, bean string, value int) string {
	return fmt.Sprintf("time=%d\n%s:Value=%d\n", (ct.Epoch.Unix()+seconds)*1000, bean, value)
}

func TestGauges(t *testing.T) {
	const (
		short   = "kafka.server:name=UnderReplicatedPartitions,type=ReplicaManager"
		offline = "kafka.controller:type=KafkaController,name=OfflinePartitionsCount"
		cleaner = "kafka.log:type=LogCleaner,name=DeadThreadCount"
	)
	ct.Run(t,
		ct.Case{
			Name:  "above 0 at the last reading",
			Input: ct.Files{"jmx.txt": reading(0, short, 0) + reading(10, short, 12)},
			Want:  []string{"under-replicated, ongoing"},
			Says:  "UnderReplicatedPartitions is 12",
		},
		ct.Case{Name: "back at 0", Input: ct.Files{"jmx.txt": reading(0, short, 12) + reading(10, short, 0)}},
		ct.Case{
			Name:  "on one of two servers",
			Input: ct.Files{"a.txt": reading(0, offline, 2), "b.txt": reading(10, offline, 0)},
			Want:  []string{"partition-offline, ongoing"},
		},
		ct.Case{Name: "another component's gauge of that name", Input: ct.Files{"jmx.txt": reading(0, cleaner, 1)}},
	)
}
