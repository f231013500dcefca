package quorum_test

import (
	"fmt"
	"strings"
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

func voters(ids ...int) string {
	var entries []string
	for _, id := range ids {
		entries = append(entries, fmt.Sprintf("%d@kafka-%[1]d:9093", id))
	}
	return "controller.quorum.voters = [" + strings.Join(entries, ", ") + "]"
}

func elected(seconds float64, node, epoch int) string {
	return ct.At(seconds, "INFO [QuorumController id=%d] Becoming the active controller at epoch %d, next write offset 9.", node, epoch)
}

func stands(seconds float64) string {
	return ct.At(seconds, "INFO [RaftManager id=1] Completed transition to CandidateState(localId=1)")
}

func ofCluster(seconds float64, node int, id string) string {
	return ct.At(seconds, "INFO [QuorumController id=%d] Creating new QuorumController with clusterId %s", node, id)
}

func TestLostMajority(t *testing.T) {
	ct.Run(t,
		ct.Case{
			Name: "half of the voters are down",
			Input: ct.Files{
				"1.log": ct.Config(0, 1, voters(1, 2, 3, 4)) + ct.Refusals(100, 130, 1, 3),
				"2.log": ct.Refusals(100, 130, 2, 4),
			},
			Want: []string{"controller-unreachable, ongoing: broker-down peer-connection-failed"},
			Says: "2 of 4 voters down (3 and 4)",
		},
		ct.Case{
			Name:  "one of three is down",
			Input: ct.Files{"1.log": ct.Config(0, 1, voters(1, 2, 3)) + ct.Refusals(100, 130, 1, 3)},
			Want:  []string{"broker-down on broker 3, ongoing: peer-connection-failed"},
		},
	)
}

func TestElections(t *testing.T) {
	stopped := ct.Start(0, 2) + ct.Stop(100, 2)
	ct.Run(t,
		ct.Case{
			Name:  "no one wins",
			Input: ct.Files{"1.log": ct.Every(2, 100, 130, stands)},
			Want:  []string{"controller-unreachable, ongoing"},
			Says:  "stood for election 15 times",
		},
		ct.Case{Name: "one is won", Input: ct.Files{"1.log": ct.Every(2, 100, 106, stands) + elected(106, 1, 5)}},
		ct.Case{
			Name:  "a clean stop takes the majority away",
			Input: ct.Files{"1.log": ct.Start(0, 1) + ct.Every(2, 103, 130, stands), "2.log": stopped},
			Want:  []string{"controller-unreachable, ongoing"},
		},
		ct.Case{
			Name:  "the whole cluster is stopped",
			Input: ct.Files{"1.log": ct.Start(0, 1) + ct.Every(2, 103, 130, stands) + ct.Stop(130, 1), "2.log": stopped},
		},
		ct.Case{
			Name: "the voters' lists differ",
			Input: ct.Files{
				"1.log": ct.Config(0, 1, voters(1, 2, 3)) + ct.Every(2, 100, 130, stands),
				"2.log": ct.Config(0, 2, voters(2, 3, 4)),
			},
			Want: []string{"quorum-voters-misconfigured, ongoing: controller-unreachable"},
			Says: "node 2 has 2, 3 and 4",
		},
	)
}

func TestAFailover(t *testing.T) {
	noLeader := func(node int) func(float64) string {
		return func(s float64) string {
			return ct.At(s, "INFO [RaftManager id=%d] Election was not granted, transitioning to prospective", node)
		}
	}
	unanswered := func(s float64) string {
		return ct.At(s, "INFO [RaftManager id=3] Disconnecting from node 2 due to request timeout.")
	}
	heartbeat := func(s float64) string {
		return ct.At(s, "INFO [BrokerLifecycleManager id=4] Unable to send a heartbeat because the RPC got timed out before it could be sent.")
	}
	ct.Run(t,
		ct.Case{
			Name:  "leaves one node without a leader",
			Input: ct.Files{"2.log": ct.Every(2, 101, 160, noLeader(2)), "3.log": noLeader(3)(100) + elected(102, 3, 5) + ct.Busy(103, 160, 3)},
			Want:  []string{"controller-unreachable on broker 2, ongoing"},
			Says:  "Node 3 became the active controller",
		},
		ct.Case{
			Name: "from a leader that hangs costs a few heartbeats",
			Input: ct.Files{
				"2.log": ct.Busy(0, 160, 2),
				"3.log": unanswered(100) + elected(103, 3, 5) + ct.Every(4, 104, 160, unanswered),
				"4.log": ct.Every(2, 100, 104, heartbeat),
			},
			Want: []string{"peer-unreachable on broker 2, ongoing: heartbeat-failed peer-connection-failed"},
		},
	)
}

func TestSeveralLeaders(t *testing.T) {
	leads := func(seconds float64, node, epoch int, cluster string) string {
		return ct.Start(seconds, node) + ofCluster(seconds+4, node, cluster) + elected(seconds+5, node, epoch)
	}
	ct.Run(t,
		ct.Case{
			Name:  "in one epoch",
			Input: ct.Files{"1.log": leads(0, 1, 1, "a"), "2.log": leads(10, 2, 1, "a")},
			Want:  []string{"quorum-split-brain, ongoing"},
			Says:  "Nodes 1 and 2 each lead",
		},
		ct.Case{
			Name: "each its own only voter",
			Input: ct.Files{
				"1.log": leads(0, 1, 1, "a") + ct.Config(6, 1, voters(1)),
				"2.log": leads(10, 2, 3, "a") + ct.Config(16, 2, voters(2)),
			},
			Want: []string{"quorum-split-brain, ongoing"},
		},
		ct.Case{Name: "a failover", Input: ct.Files{"1.log": leads(0, 1, 1, "a"), "2.log": leads(10, 2, 2, "a")}},
		ct.Case{Name: "two clusters", Input: ct.Files{"1.log": leads(0, 1, 1, "a"), "2.log": leads(10, 2, 1, "b")}},
		ct.Case{
			Name:  "a cluster that was built anew",
			Input: ct.Files{"1.log": leads(0, 1, 1, "a") + ct.Stop(50, 1), "2.log": leads(ct.Hour, 2, 1, "a")},
		},
	)
}

func TestReplicationTable(t *testing.T) {
	const oldDisk, newDisk = "Aq3xVb1kT0mJ8wZr5cYd2g", "NQ9zBtF1iKVahGbdN1YDBg"
	row := func(node int, directory string, lag, silentMillis int, status string) string {
		return fmt.Sprintf("%d %s %d %d %d 0 %s\n", node, directory, 9000-lag, lag, 1772424660000-silentMillis, status)
	}
	leader := row(1, "Bz7uKp4nS9eH1vLf6aXt3w", 0, 0, "Leader")
	ct.Run(t,
		ct.Case{
			Name:  "a voter that is silent",
			Input: ct.Files{"q.txt": leader + row(2, oldDisk, 40, 20_000, "Follower")},
			Want:  []string{"controller-unreachable on broker 2, ongoing"},
			Says:  "not fetched for 20 s",
		},
		ct.Case{
			Name:  "its node fetches from another directory",
			Input: ct.Files{"q.txt": leader + row(2, oldDisk, 40, 20_000, "Follower") + row(2, newDisk, 0, 100, "Observer")},
			Want:  []string{"voter-directory-mismatch on broker 2, ongoing"},
			Says:  "knows directory " + oldDisk,
		},
		ct.Case{
			Name:  "after the repair",
			Input: ct.Files{"q.txt": leader + row(2, newDisk, 0, 100, "Follower") + row(2, oldDisk, 40, 20_000, "Observer")},
		},
		ct.Case{
			Name:  "an observer far behind",
			Input: ct.Files{"q.txt": leader + row(4, newDisk, 8000, 100, "Observer")},
			Want:  []string{"controller-unreachable on broker 4, ongoing"},
			Says:  "majority is not at risk",
		},
	)
}
