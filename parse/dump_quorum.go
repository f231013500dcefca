package parse

import (
	"math"
	"strings"
)

// QuorumStatus is the output of kafka-metadata-quorum describe --status.
type QuorumStatus struct {
	Source       // the MaxFollowerLag line, when there is one
	Leader       Number
	MaxLag       Number // in offsets
	MaxLagMillis Number // -1 when a voter has never caught up
	Voters       []int
	ClusterID    string
}

// QuorumReplica is one row of kafka-metadata-quorum describe --replication.
type QuorumReplica struct {
	Source
	Node   int
	Status string // Leader, Follower or Observer
	Lag    int64
	// SilentMillis is the time since its last fetch. It is unknown when the leader has never heard from it.
	SilentMillis Number
	// DirectoryID tells two disks of one node apart. It is "" before 3.9, and where the tool prints the zero id.
	DirectoryID string
}

var quorumFormat = format{
	openings:  []string{"ClusterId:", "LeaderId:", "MaxFollowerLag", "CurrentVoters:"},
	shapes:    []shape{{fits: mayBeQuorumRow, endsIn: "r"}},
	newReader: func(t *transcript) reader { return &quorumReader{transcript: t} },
}

func mayBeQuorumRow(text []byte) bool { return isDigit(text[0]) && hasSuffix(text, "er") }

type quorumReader struct {
	*transcript
	cluster  string // from the line above the next status
	status   *QuorumStatus
	replicas []*QuorumReplica // SilentMillis holds the time of the last fetch until the table is flushed
}

const zeroDirectoryID = "AAAAAAAAAAAAAAAAAAAAAA"

var (
	quorumRow = newPattern(`^(\d+)\s+(?:([\w-]{22})\s+)?-?\d+\s+(\d+)\s+(-?\d+)( ms ago)?` +
		`\s+-?\d+(?: ms ago)?\s+(Leader|Follower|Observer)\b`)
	voterID = newPattern(`"?\bid"?[:=] ?(\d+)`)
)

func (r *quorumReader) read(l *dumpLine) bool {
	if mayBeQuorumRow(l.trimmed) {
		return r.readRow(l)
	}
	key, value, _ := strings.Cut(l.text(), ":")
	if key == "ClusterId" {
		r.cluster = strings.TrimSpace(value)
		return true
	}
	if key != "LeaderId" && key != "MaxFollowerLag" && key != "MaxFollowerLagTimeMs" && key != "CurrentVoters" {
		return false
	}
	if key == "LeaderId" || r.status == nil {
		r.flush()
		r.status, r.cluster = &QuorumStatus{Source: l.source(), ClusterID: r.cluster}, ""
	}
	value = strings.TrimSpace(value)
	switch key {
	case "LeaderId":
		r.status.Leader = numberIn(value)
	case "MaxFollowerLag":
		r.status.Source, r.status.MaxLag = l.source(), numberIn(value)
	case "MaxFollowerLagTimeMs":
		r.status.MaxLagMillis = numberIn(value)
	default:
		r.status.Voters = idList(strings.Trim(value, "[]"))
		for _, m := range voterID.findAll(value) {
			r.status.Voters = append(r.status.Voters, intIn(m[1]))
		}
	}
	return true
}

func (r *quorumReader) readRow(l *dumpLine) bool {
	m := quorumRow.find(l.text())
	if m == nil {
		return false
	}
	replica := &QuorumReplica{Source: l.source(), Node: intIn(m[1]), Lag: numberIn(m[3]).Value, Status: m[6]}
	if m[2] != zeroDirectoryID {
		replica.DirectoryID = m[2]
	}
	replica.SilentMillis = unlessNegative(numberIn(m[4]))
	if m[5] != "" { // "9 ms ago" is the time -9, when the present is 0.
		replica.SilentMillis.Value = -replica.SilentMillis.Value
	}
	if replica.Status == "Leader" {
		r.flush()
	}
	if r.admitRow() {
		r.replicas = append(r.replicas, replica)
	}
	return true
}

func (r *quorumReader) flush() {
	if r.status != nil {
		r.emit(r.status)
	}
	now := int64(math.MinInt64) // The leader's own row gives the present.
	for _, replica := range r.replicas {
		if replica.SilentMillis.Known {
			now = max(now, replica.SilentMillis.Value)
		}
	}
	for _, replica := range r.replicas {
		if replica.SilentMillis.Known {
			replica.SilentMillis.Value = now - replica.SilentMillis.Value
		}
		r.emit(replica)
	}
	r.status, r.replicas = nil, nil
}
