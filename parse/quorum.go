package parse

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// QuorumStatus is the output of kafka-metadata-quorum describe --status.
type QuorumStatus struct {
	Source       // the MaxFollowerLag line, when there is one
	Leader       Number
	MaxLag       Number // in offsets
	MaxLagMillis Number // -1 when a voter has never caught up
	Voters       []int
}

// QuorumReplica is one row of kafka-metadata-quorum describe --replication.
type QuorumReplica struct {
	Source
	Node   int
	Status string // Leader, Follower or Observer
	Lag    int64
	// SilentMillis is the time since its last fetch. It is unknown when the leader has never heard from it.
	SilentMillis Number
}

type quorumReader struct {
	status   *QuorumStatus
	replicas []*QuorumReplica // SilentMillis holds the time of the last fetch until the table is closed
}

var (
	quorumRow = regexp.MustCompile(`^(\d+)\s+(?:[\w-]{22}\s+)?-?\d+\s+(\d+)\s+(-?\d+)( ms ago)?\s+-?\d+(?: ms ago)?\s+(Leader|Follower|Observer)\b`)
	voterID   = regexp.MustCompile(`"?\bid"?[:=] ?(\d+)`)
)

func (d *DumpReader) readQuorum(s Source, text string) bool {
	if text != "" && isDigit(text[0]) && strings.HasSuffix(text, "er") {
		return d.readQuorumRow(s, text)
	}
	key, value, _ := strings.Cut(text, ":")
	if key != "LeaderId" && key != "MaxFollowerLag" && key != "MaxFollowerLagTimeMs" && key != "CurrentVoters" {
		return false
	}
	if key == "LeaderId" || d.quorum.status == nil {
		d.closeQuorum()
		d.quorum.status = &QuorumStatus{Source: s}
	}
	status := d.quorum.status
	value = strings.TrimSpace(value)
	n, _ := parseNumber(value)
	switch key {
	case "LeaderId":
		status.Leader = n
	case "MaxFollowerLag":
		status.Source, status.MaxLag = s, n
	case "MaxFollowerLagTimeMs":
		status.MaxLagMillis = n
	default:
		status.Voters = idList(strings.Trim(value, "[]"))
		for _, m := range voterID.FindAllStringSubmatch(value, -1) {
			status.Voters = append(status.Voters, idList(m[1])...)
		}
	}
	return true
}

func (d *DumpReader) readQuorumRow(s Source, text string) bool {
	m := quorumRow.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	replica := &QuorumReplica{Source: s, Status: m[5]}
	replica.Node, _ = strconv.Atoi(m[1])
	replica.Lag, _ = strconv.ParseInt(m[2], 10, 64)
	if fetched, _ := parseNumber(m[3]); fetched.Value >= 0 {
		if replica.SilentMillis = fetched; m[4] != "" {
			replica.SilentMillis.Value = -fetched.Value
		}
	}
	if replica.Status == "Leader" {
		d.closeQuorum()
	}
	if d.admitRow() {
		d.quorum.replicas = append(d.quorum.replicas, replica)
	}
	return true
}

func (d *DumpReader) closeQuorum() {
	if d.quorum.status != nil {
		d.emit(d.quorum.status)
	}
	heard := slices.DeleteFunc(slices.Clone(d.quorum.replicas), func(r *QuorumReplica) bool { return !r.SilentMillis.Known })
	if len(heard) > 0 {
		now := heard[0].SilentMillis.Value // The leader's own row gives the present.
		for _, replica := range heard {
			now = max(now, replica.SilentMillis.Value)
		}
		for _, replica := range heard {
			replica.SilentMillis.Value = now - replica.SilentMillis.Value
		}
	}
	for _, replica := range d.quorum.replicas {
		d.emit(replica)
	}
	d.quorum = quorumReader{}
}
