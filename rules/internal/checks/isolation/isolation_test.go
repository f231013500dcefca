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
			Name:  "an idle peer logs nothing, and is lost too",
			Input: ct.Files{"1.log": ct.Busy(0, 160, 1) + ct.Fenced(160, 2), "2.log": timeouts(2, 1, 3)},
			Want:  []string{"network-partition on broker 2, ongoing: broker-fenced peer-connection-failed"},
			Says:  "cut off from nodes 1 and 3",
		},
		ct.Case{
			Name:  "a block in one direction",
			Input: ct.Files{"1.log": timeouts(1, 2), "2.log": ct.Busy(0, 160, 2)},
			Want:  []string{"peer-unreachable on broker 2, ongoing: peer-connection-failed"},
			Says:  "cannot be reached from node 1",
		},
	)
}

func TestTheAddressThatTimesOut(t *testing.T) {
	refused := func(seconds float64, who string, port int) string {
		return ct.At(seconds, "WARN [%s] Connection to node 2 (kafka-2/192.0.2.2:%d) could not be established.", who, port)
	}
	earlier := refused(90, "RaftManager id=1", 9093) + refused(91, "ReplicaFetcher replicaId=1, leaderId=2, fetcherId=0", 9092)
	d := ct.Diagnose(t, ct.Files{"1.log": earlier + timeouts(1, 2), "2.log": ct.Busy(0, 160, 2)})
	root := d.Incidents[0].Root
	got := root.Value("host") + ":" + root.Value("port")
	if got != "kafka-2:9093" {
		t.Errorf("got %q, want the address of the quorum's listener", got)
	}
}

func TestAFrozenCoordinatorWakes(t *testing.T) {
	expires := func(seconds float64) string {
		return ct.At(seconds, "INFO [GroupCoordinator id=3] Member m-1 in group billing has failed, removing it from the group.")
	}
	controller := ct.Busy(0, 110, 1) + ct.Fenced(110, 3)
	ct.Run(t,
		ct.Case{
			Name:  "the sessions that ran out meanwhile are its own doing",
			Input: ct.Files{"1.log": controller, "3.log": ct.Busy(0, 100, 3) + expires(200)},
			Want:  []string{"broker-fenced on broker 3, ongoing: consumer-session-timeout"},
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
