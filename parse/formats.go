package parse

// formats lists every kind of command output. To add one, write a dump_NAME.go that holds its
// type, its format and its reader, and name the format here. Of two that want a line, the first gets it.
var formats = [...]format{
	jmxFormat,
	configFormat,
	dateFormat,
	commandFormat,
	threadFormat,
	topicFormat,
	kcatFormat,
	quotaFormat,
	transactionFormat,
	reassignmentFormat,
	connectFormat,
	connectorYAMLFormat,
	burrowFormat,
	prometheusFormat,
	logDirFormat,
	quorumFormat,
	gcFormat,
	killFormat,
	podFormat,
	crashFormat,
	diskFormat,
	endOffsetFormat,
	groupFormat, // last, as it takes any line whose numbers add up for a row
}

// format is one kind of command output. Its cues (words, openings and shapes) are tested on every
// core while chunks are parsed, and only a line that has one is offered to its reader.
type format struct {
	words     []string // anywhere in the line; at least minCueWord bytes each
	openings  []string // at the start of the line, after its indentation
	shapes    []shape
	newReader func(*transcript) reader
}

// shape is a test of a line that has no blanks at its ends. The other fields, where they are set, say
// which lines it is asked about.
type shape struct {
	fits   func(text []byte) bool
	needs  marks    // one of these
	endsIn string   // one of these bytes
	kind   LineKind // this one, unless it is Text
}

// reader holds the state of one format in one input.
type reader interface {
	// read is given each line that has one of the format's cues, and reports whether it took the line.
	read(l *dumpLine) bool
	// flush emits what is still open. It is called at a command line, at a date and at the end.
	flush()
}

// follower is a reader of output that goes on over lines without a cue, such as a table's rows.
type follower interface {
	// following reports whether the reader is inside such output.
	following() bool
	// follow is then given every line before any reader's read, and reports whether it took the line.
	follow(l *dumpLine) bool
}

// commandWatcher is a reader whose output is understood better with its command line.
type commandWatcher interface {
	noteCommand(command string)
}

// lineReader is the reader of a format whose every line stands alone.
type lineReader func(l *dumpLine) bool

func (r lineReader) read(l *dumpLine) bool { return r(l) }
func (r lineReader) flush()                {}

// eachLine makes a format's newReader from a function that needs no state.
func eachLine(read func(*transcript, *dumpLine) bool) func(*transcript) reader {
	return func(t *transcript) reader {
		return lineReader(func(l *dumpLine) bool { return read(t, l) })
	}
}
