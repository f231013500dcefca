package parse

import (
	"strings"
	"testing"
)

func quorumCases() []dumpCase {
	status := lines("ClusterId:  abc", "LeaderId:  1", "LeaderEpoch:  7", "MaxFollowerLag:  40", "MaxFollowerLagTimeMs:  -1")
	wantStatus := []Dump{&QuorumStatus{on(4), known(1), known(40), known(-1), []int{1, 2}, "abc"}}
	replicas := func(directory string) []Dump {
		return []Dump{
			&QuorumReplica{on(2), 1, "Leader", 0, known(0), directory},
			&QuorumReplica{on(3), 2, "Follower", 40, known(9000), directory},
			&QuorumReplica{on(4), 3, "Observer", 91, Number{}, ""},
		}
	}
	const id = " AAAAAAAAAAAAAAAAAAAA-Q "
	return []dumpCase{
		{"status to 3.8", status + "CurrentVoters:  [1,2]", wantStatus},
		{"status from 3.9", status + `CurrentVoters:  [{"id": 1, "directoryId": null, "endpoints": ["C://a.example.com:9093"]}, {"id": 2}]`, wantStatus},
		{"replication", lines("NodeId\tLogEndOffset\tLag\tLastFetchTimestamp\tLastCaughtUpTimestamp\tStatus\t", "1\t90\t0\t1769854110000\t1769854110000\tLeader\t",
			"2\t50\t40\t1769854101000\t1769854101000\tFollower\t", "3\t-1\t91\t-1\t-1\tObserver\t"), replicas("")},
		{"replication from 3.9, human-readable", lines("NodeId DirectoryId LogEndOffset Lag LastFetchTimestamp LastCaughtUpTimestamp Status",
			"1"+id+"90 0 4 ms ago 4 ms ago Leader", "2"+id+"50 40 9004 ms ago 9004 ms ago Follower", "3 "+zeroDirectoryID+" -1 91 -1 -1 Observer"), replicas(strings.TrimSpace(id))},
	}
}

func TestQuorum(t *testing.T) { runDumpCases(t, quorumCases()) }
