package isolation_test

import (
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

// timeouts writes a minute of a node's attempts to reach its peers.
func timeouts(node int, peers ...int) string {
	const format = "INFO [RaftManager id=%d] Disconnecting from node %d due to socket connection setup timeout."
	return ct.Every(10, 100, 160, func(s float64) (log string) {
		for _, peer := range peers {
			log += ct.At(s, format, node, peer)
		}
		return log
	})
}

func elected(seconds float64, node, epoch int) string {
	return ct.At(seconds, "INFO [QuorumController id=%d] Becoming the active controller at epoch %d, next write offset 9.", node, epoch)
}

func TestWhoIsCutOff(t *testing.T) {
	ct.Run(t,
		ct.Case{
			Name:  "the node that has lost both others",
			Input: ct.Files{"1.log": timeouts(1, 2), "2.log": timeouts(2, 1, 3), "3.log": timeouts(3, 2)},
			Want:  []string{"network-partition on broker 2, ongoing: peer-connection-failed"},
			Says:  "nodes 1 and 3",
		},
		ct.Case{
			Name:  "a block in one direction",
			Input: ct.Files{"1.log": timeouts(1, 2), "2.log": ct.Busy(0, 160, 2)},
			Want:  []string{"peer-unreachable on broker 2, ongoing: peer-connection-failed"},
		},
	)
}

func TestOnlyTheActiveControllerFences(t *testing.T) {
	ct.Run(t,
		ct.Case{
			Name:  "a deposed one",
			Input: ct.Files{"1.log": elected(0, 1, 4) + ct.Fenced(110, 3), "2.log": elected(102, 2, 5), "3.log": ct.Busy(0, 200, 3)},
		},
		ct.Case{
			Name:  "the one that was elected last",
			Input: ct.Files{"1.log": elected(102, 1, 5) + ct.Fenced(110, 3), "2.log": elected(0, 2, 4), "3.log": ct.Busy(0, 200, 3)},
			Want:  []string{"broker-fenced on broker 3, ongoing"},
		},
	)
}
