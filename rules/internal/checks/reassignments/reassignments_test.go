package reassignments_test

import (
	"fmt"
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

const (
	listed    = "Current partition reassignments:\nclicks-0: replicas: 1,3,2. adding: 3. removing: 2.\n"
	described = "Topic: clicks  Partition: 0  Leader: 1  Replicas: 1,3,2  Isr: 1,2  Adding Replicas: 3  Removing Replicas: 2\n"
	done      = "Status of partition reassignment:\nReassignment of partition clicks-0 is completed.\n"
	throttled = "The inter-broker throttle limit was set to 5000 B/s\n"
)

// look writes kafka-log-dirs with the sizes of the leader and of the new replica.
func look(seconds float64, leader, added int) string {
	const broker = `{"broker":%d,"logDirs":[{"logDir":"/data","error":null,"partitions":` +
		`[{"partition":"clicks-0","size":%d,"offsetLag":0,"isFuture":false}]}]}`
	return ct.Date(seconds) + fmt.Sprintf(`{"version":1,"brokers":[`+broker+","+broker+"]}\n", 1, leader, 3, added)
}

func TestMoves(t *testing.T) {
	stalled := []string{"reassignment-stalled, ongoing"}
	ct.Run(t,
		ct.Case{
			Name:  "the gap grows",
			Input: ct.Files{"s.txt": look(0, 900, 100) + look(60, 1500, 200) + listed},
			Want:  stalled, Says: "was 800 bytes behind, and later 1,300",
		},
		ct.Case{Name: "the gap shrinks", Input: ct.Files{"s.txt": throttled + look(0, 900, 100) + look(60, 1000, 700) + listed}},
		ct.Case{Name: "a low throttle", Input: ct.Files{"s.txt": throttled + described}, Want: stalled, Says: "5,000 bytes a second"},
		ct.Case{Name: "one look with the tool", Input: ct.Files{"s.txt": listed}, Want: stalled, Says: "does not show whether"},
		ct.Case{
			Name:  "neither running nor done",
			Input: ct.Files{"s.txt": "Status of partition reassignment:\nReassignment of partition clicks-0 failed\n"},
			Want:  stalled, Says: "without the planned replicas",
		},
		ct.Case{Name: "a description alone", Input: ct.Files{"s.txt": described}},
		ct.Case{Name: "done later", Input: ct.Files{"s.txt": ct.Date(0) + throttled + listed + described + ct.Date(60) + done}},
	)
}
