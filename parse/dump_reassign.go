package parse

// Reassignments is the output of kafka-reassign-partitions --verify or --list.
type Reassignments struct {
	Source                // its title, or its first row
	Rows   []Reassignment // none when --list found none
}

// Reassignment is the move of one partition, or of one replica between a broker's directories.
type Reassignment struct {
	Line      int
	Text      string
	Topic     string
	Partition int
	State     ReassignmentState
	Broker    Number // known only for a move between directories
	Replicas  []int  // the present ones, from --list, or from --verify when the move failed
	Adding    []int  // only --list gives these two
	Removing  []int
}

// ReassignmentState says how far a move has come.
type ReassignmentState uint8

// The states of a move.
const (
	ReassignmentRunning ReassignmentState = iota
	ReassignmentDone
	ReassignmentFailed // it is not running, and the replicas are not those of the plan
)

// Throttle is a sentence in which kafka-reassign-partitions sets a limit on the copying, or clears the limits.
type Throttle struct {
	Source
	BytesPerSecond Number // unknown when the limits were cleared
	BetweenDirs    bool   // the limit is on moves inside a broker, and not between brokers
}

var reassignmentFormat = format{
	words:     []string{"eassignment", ": replicas: ", "throttle limit was", "broker-level throttles", "Throttle was"},
	newReader: func(t *transcript) reader { return &reassignmentReader{transcript: t} },
}

type reassignmentReader struct {
	*transcript
	list *Reassignments
}

var (
	reassignmentTitle = newPattern(
		`^(?:Status of partition reassignment:|Current partition reassignments:|No partition reassignments found)`)
	// Old versions put the partition in brackets, as [orders,0].
	verifiedMove = newPattern(`^Reassignment of (?:partition \[?(\S+)[-,](\d+)\]?|replica (\S+)-(\d+)-(\d+)) ` +
		`(is still in progress|is complete|completed successfully|failed)`)
	missedMove = newPattern(
		`^There is no active reassignment of partition (\S+)-(\d+), but replica set is ([\d,]*)`)
	listedMove = newPattern(
		`^(\S+)-(\d+): replicas: ([\d,]+)\.(?: adding: ([\d,]+)\.)?(?: removing: ([\d,]+)\.)?`)
	throttleSet     = newPattern(`^The (inter-broker |replica-alter-dir )?throttle limit was set to (\d+) B/s`)
	throttleCleared = newPattern(`^(?:Clearing broker-level throttles|Throttle was removed)`)
)

var verifiedStates = map[string]ReassignmentState{
	"is still in progress":   ReassignmentRunning,
	"is complete":            ReassignmentDone,
	"completed successfully": ReassignmentDone,
	"failed":                 ReassignmentFailed,
}

func (r *reassignmentReader) read(l *dumpLine) bool {
	if reassignmentTitle.matches(l.text()) {
		r.flush()
		r.list = &Reassignments{Source: l.source()}
		return true
	}
	if throttle := readThrottle(l); throttle != nil {
		r.flush()
		r.emit(throttle)
		return true
	}
	row, ok := readReassignment(l.text())
	if !ok {
		return false
	}
	if r.list == nil {
		r.list = &Reassignments{Source: l.source()}
	}
	if r.admitRow() {
		row.Line, row.Text = l.Number, l.source().Text
		r.list.Rows = append(r.list.Rows, row)
	}
	return true
}

func readThrottle(l *dumpLine) *Throttle {
	if m := throttleSet.find(l.text()); m != nil {
		return &Throttle{Source: l.source(), BytesPerSecond: numberIn(m[2]), BetweenDirs: m[1] == "replica-alter-dir "}
	}
	if throttleCleared.matches(l.text()) {
		return &Throttle{Source: l.source()}
	}
	return nil
}

func readReassignment(text string) (Reassignment, bool) {
	if m := verifiedMove.find(text); m != nil {
		topic, partition := m[1]+m[3], intIn(m[2]+m[4])
		return Reassignment{Topic: topic, Partition: partition, Broker: numberIn(m[5]), State: verifiedStates[m[6]]}, true
	}
	if m := missedMove.find(text); m != nil {
		return Reassignment{Topic: m[1], Partition: intIn(m[2]), State: ReassignmentFailed, Replicas: idList(m[3])}, true
	}
	m := listedMove.find(text)
	if m == nil {
		return Reassignment{}, false
	}
	row := Reassignment{Topic: m[1], Partition: intIn(m[2]), State: ReassignmentRunning}
	row.Replicas, row.Adding, row.Removing = idList(m[3]), idList(m[4]), idList(m[5])
	return row, true
}

func (r *reassignmentReader) flush() {
	if r.list != nil {
		r.emit(r.list)
		r.list = nil
	}
}
