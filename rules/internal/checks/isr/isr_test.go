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
