package isr_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

func shrinks(seconds float64, leader int, to string) string {
	return ct.At(seconds, "INFO [Partition clicks-%d broker=%[1]d] Shrinking ISR from 1,2,3 to %s", leader, to)
}

// slips writes a shrink, and the return five seconds later.
func slips(seconds float64, leader int, to string) string {
	return shrinks(seconds, leader, to) +
		ct.At(seconds+5, "INFO [Partition clicks-%d broker=%[1]d] ISR updated to 1,2,3 and version updated to 9", leader)
}

func TestShrinks(t *testing.T) {
	ct.Run(t,
		ct.Case{Name: "one slip", Input: ct.Files{"1.log": slips(100, 1, "1,2")}},
		ct.Case{
			Name:  "no return",
			Input: ct.Files{"1.log": shrinks(100, 1, "1,2")},
			Want:  []string{"under-replicated on broker 3, ongoing: isr-shrunk"},
		},
		ct.Case{
			Name: "two leaders drop one follower again and again",
			Input: ct.Files{
				"1.log": slips(100, 1, "1,2") + slips(160, 1, "1,2"),
				"2.log": slips(100, 2, "1,2") + slips(160, 2, "1,2"),
			},
			Want: []string{"isr-flapping on broker 3, ongoing: isr-shrunk"},
			Says: "Several leaders drop broker 3",
		},
		ct.Case{
			Name:  "one leader drops all its followers",
			Input: ct.Files{"1.log": slips(100, 1, "1") + slips(160, 1, "1")},
			Want:  []string{"isr-flapping on broker 1, ongoing: isr-shrunk"},
			Says:  "the leader is the slow one",
		},
	)
}

func TestAShrinkEndsWhenTheFollowerIsBack(t *testing.T) {
	fenced := ct.At(90, "INFO [QuorumController id=1] Fencing broker 3 because its session has timed out.")
	unfenced := ct.At(120, "INFO [QuorumController id=1] The request from broker 3 to unfence has been granted")
	whole := func(leader, partition int) string {
		return ct.At(125, "INFO [Partition clicks-%d broker=%d] ISR updated to 1,2,3 and version updated to 9", partition, leader)
	}
	later := ct.At(9000, "INFO [ReplicaManager broker=1] Stopping nothing")
	ct.Run(t,
		ct.Case{
			Name:  "under the same leader",
			Input: ct.Files{"1.log": fenced + shrinks(100, 1, "1,2") + unfenced + whole(1, 1)},
			Want:  []string{"broker-fenced on broker 3, recovered: isr-shrunk"},
		},
		ct.Case{
			Name:  "it serves again, and stays out of the ISR",
			Input: ct.Files{"1.log": fenced + shrinks(100, 1, "1,2") + unfenced + later, "2.log": whole(2, 2)},
			Want:  []string{"broker-fenced on broker 3, ongoing: isr-shrunk"},
		},
		ct.Case{
			Name:  "a leader wakes, and drops followers that have moved on",
			Input: ct.Files{"1.log": fenced + unfenced + whole(1, 3), "3.log": shrinks(121, 3, "3")},
			Want:  []string{"broker-fenced on broker 3, recovered: isr-shrunk"},
		},
		ct.Case{
			Name:  "late",
			Input: ct.Files{"1.log": shrinks(100, 1, "1,2") + ct.At(4000, "INFO [Partition clicks-1 broker=1] Expanding ISR from 1,2 to 1,2,3")},
			Want:  []string{"under-replicated on broker 3, recovered: isr-shrunk"},
		},
		ct.Case{
			Name:  "flapping that stopped hours ago",
			Input: ct.Files{"1.log": slips(100, 1, "1") + slips(160, 1, "1") + later},
			Want:  []string{"isr-flapping on broker 1, recovered: isr-shrunk"},
		},
	)
}

func TestUncleanElections(t *testing.T) {
	const format = "INFO [QuorumController id=1] UNCLEAN partition change for clicks-0 with topic ID a: " +
		"isr: [] -> [%d], leader: -1 -> %[1]d, lastKnownElr: [2] -> []"
	ct.Run(t,
		ct.Case{Name: "the last leader returns", Input: ct.Files{"1.log": ct.At(100, format, 2)}},
		ct.Case{
			Name:  "another replica takes over",
			Input: ct.Files{"1.log": ct.At(100, format, 3)},
			Want:  []string{"unclean-election, ongoing"},
		},
	)
}

func TestAPartitionThatIsMarkedAsFailed(t *testing.T) {
	const fetcher = "[ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0] "
	marked := ct.At(100, "WARN "+fetcher+"Partition clicks-0 marked as failed")
	failed := ct.At(100, "ERROR "+fetcher+"Unexpected error occurred while processing data for partition clicks-0 at offset 7")
	ct.Run(t,
		ct.Case{
			Name:  "the log ends there",
			Input: ct.Files{"1.log": marked},
			Want:  []string{"replica-fetch-failing on broker 1, ongoing"},
		},
		ct.Case{Name: "with no error, in a log that goes on", Input: ct.Files{"1.log": marked + ct.Busy(101, 300, 1)}},
		ct.Case{
			Name:  "after an error",
			Input: ct.Files{"1.log": failed + marked + ct.Busy(101, 300, 1)},
			Want:  []string{"replica-fetch-failing on broker 1, unknown: under-replicated"},
		},
	)
}
