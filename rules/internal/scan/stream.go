package scan

import (
	"cmp"
	"path"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/series"
	"kafka-rca/rules/internal/spec"
)

// writer is who wrote a record, as far as is known at each stage of the scan.
type writer struct {
	role  spec.Role
	node  int
	place string // in a fold, the stream's name; after a merge, where the log lies
}

// stream is one part of a file: all of it, unless a wrapper interleaves several. Even so, several
// programs may write to it, as ZooKeeper and the brokers of one installation share a server.log.
type stream struct {
	name      string
	tag       string // the program that syslog names
	isManager bool   // it is one of managers

	last      spec.Role // of the latest record that showed its program
	host      spec.Role // the same, leaving out ZooKeeper and the clients inside a program
	firstHost spec.Role
	node      int // of the latest record that gave an id
	firstNode int
	namedAt   int64      // when that record was
	unnamed   []*unnamed // quotes that wait for the next record with an id

	speaksOfKafka, hasLevels, hasFrames bool

	clock     streamClock
	activity  map[activityKey]*series.Series[struct{}]
	current   *series.Series[struct{}] // activity[currentOf], which saves a lookup for each record
	currentOf activityKey
}

type activityKey struct {
	writer writer
	scale  scale
}

func newStream(name string) *stream {
	s := &stream{name: name, node: noNode, firstNode: noNode, activity: map[activityKey]*series.Series[struct{}]{}}
	if _, tag, isSyslog := strings.Cut(name, " "); isSyslog {
		s.tag = path.Base(tag)
		s.isManager = managers[s.tag]
	}
	return s
}

var (
	// kafkaName matches the name of a unit, a container or a file that holds Kafka or what it needs.
	kafkaName = match.NewFoldedWords("kafka", "broker", "controller", "zookeeper", "confluent", "connect", "mirror", "server.log")
	// managers are the programs that report on others in syslog.
	managers = map[string]bool{"systemd": true, "init": true, "kubelet": true, "dockerd": true, "containerd": true}
)

// findWriter notes what a record shows, and fills in who wrote it. A record that does not say belongs
// to the program that last did.
func (s *stream) findWriter(e *entry) {
	r, n := e.Record, &e.note
	s.speaksOfKafka = s.speaksOfKafka || n.kafka
	s.hasLevels = s.hasLevels || r.Level != parse.NoLevel
	s.hasFrames = s.hasFrames || r.Lines[len(r.Lines)-1].Kind == parse.Frame
	if n.node != noNode {
		s.node = int(n.node)
		if s.firstNode == noNode {
			s.firstNode = s.node
		}
	}
	w := &e.writer
	w.role, w.node, w.place = s.roleOf(r, n.origin), noNode, s.name
	if w.role == spec.Server || w.role == spec.UnknownRole {
		w.node = s.node
	}
}

func (s *stream) roleOf(r *parse.Record, o origin) spec.Role {
	switch {
	case o.role == spec.UnknownRole && s.tag != "" && s.last == spec.UnknownRole:
		return s.roleByTag(r.Lines[0].Text)
	case o.role == spec.UnknownRole && isOtherToolsLine(r):
		return spec.Foreign
	case o.role == spec.UnknownRole && o.shared:
		return s.host
	case o.role == spec.UnknownRole:
		return s.last
	case o.role == spec.Client && isClientHost(s.host):
		return s.host
	case o.role == spec.Client && s.host == spec.Server: // such as a metrics reporter, or the next log in a paste
		return spec.Client
	case o.role != spec.ZooKeeper:
		s.host, s.firstHost = o.role, cmp.Or(s.firstHost, o.role)
	}
	s.last = o.role
	return o.role
}

// isOtherToolsLine recognises a line such as "[ERROR]: Task failed" from the tool that fetched a log:
// it has no time, no exception and no word of Kafka.
func isOtherToolsLine(r *parse.Record) bool {
	return r.Stamp.Detail == parse.NoTime && r.Level >= parse.Error && r.Lines[0].Text[0] == '[' &&
		match.DeepestException(r) < 0 && !speaksOfKafka(r)
}

func (s *stream) roleByTag(line []byte) spec.Role {
	switch {
	case s.tag == "kernel":
		return spec.Kernel
	case !s.isManager:
		return spec.UnknownRole
	case kafkaName.In(line):
		return spec.System
	}
	return spec.Foreign
}

// stranger is the role of a stream with no sign of Kafka. It is another program's if the input has
// Kafka elsewhere. If not, it is all that there is, as in a paste.
const stranger spec.Role = "stranger"

// settle gives a writer what the whole stream shows.
func (s *stream) settle(w writer, file string) writer {
	if w.role == spec.Client && isClientHost(s.host) && s.firstNode == noNode {
		w.role = s.host
	}
	if w.role == spec.UnknownRole {
		w.role = cmp.Or(s.firstHost, s.last, s.roleByName(file))
	}
	if w.role == spec.Server && w.node == noNode {
		w.node = s.firstNode
	}
	return w
}

// roleByName judges a stream in which no record showed its program.
func (s *stream) roleByName(file string) spec.Role {
	isContainer := s.name != "" && !isFileName(s.name)
	switch {
	case s.tag == "kernel":
		return spec.Kernel
	case s.isManager:
		return spec.System
	case s.tag != "" && s.tag != "java" && !kafkaName.In([]byte(s.tag)):
		return spec.Foreign
	case s.speaksOfKafka || kafkaName.In([]byte(cmp.Or(s.tag, s.name, path.Base(file)))):
		return spec.UnknownRole
	case isContainer || s.hasLevels && !s.hasFrames:
		return stranger
	}
	return spec.UnknownRole
}

const (
	// A line without an id belongs to the broker that names itself next, if that is sooner than
	// nextName and the last name is further back. A process takes up to firstName to give its own.
	nextName, firstName = 2 * time.Second, time.Minute
	maxUnnamed          = 64
)

// unnamed is a quoted record that gave no id, in a file that several brokers may share.
type unnamed struct {
	sample *sample
	at     int64
	begins bool
	behind int64 // how long before it a record last gave an id
}

func (s *stream) awaitName(q *sample, at int64, begins bool) {
	if len(s.unnamed) == maxUnnamed {
		s.unnamed = s.unnamed[1:]
	}
	s.unnamed = append(s.unnamed, &unnamed{sample: q, at: at, begins: begins, behind: at - s.namedAt})
}

// named takes a record that gave an id. introduces is set if a starting process would write it.
func (s *stream) named(at int64, introduces bool) {
	s.namedAt = at
	waiting := s.unnamed[:0]
	for _, u := range s.unnamed {
		switch ahead := at - u.at; {
		case ahead < 0:
		case u.begins && ahead <= firstName.Milliseconds() && !introduces:
			waiting = append(waiting, u)
		case u.begins && ahead <= firstName.Milliseconds(), ahead <= nextName.Milliseconds() && ahead < u.behind:
			u.sample.node = s.node
		}
	}
	s.unnamed = waiting
}
