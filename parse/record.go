package parse

// Level is a record's severity. FATAL and SEVERE are told from ERROR only as the log wrote them.
type Level uint8

// The levels, in rising order. TRACE counts as Debug.
const (
	NoLevel Level = iota
	Debug
	Info
	Warn
	Error
	Fatal
)

// LineKind is the part that a line plays in its record.
type LineKind uint8

// The kinds of line.
const (
	Text      LineKind = iota // message text or command output
	Header                    // the first line of a log entry, with a time or a level
	Exception                 // an exception's class and message, a panic, or the error field of a structured log
	Frame                     // a stack frame, a mark that frames were left out, or a line of a thread dump
	Setting                   // data and no message: a key and its value, a metric, a member of JSON
)

// Line is one line of a record, less any wrapper.
type Line struct {
	Text   []byte
	Number int // counts from 1; lines that came out of one JSON line share a number
	Kind   LineKind

	lacks marks     // what it is known not to hold
	cues  formatSet // the formats that may want it
}

func (l *Line) set(text []byte, number int, kind LineKind) {
	l.Text, l.Number, l.Kind, l.lacks, l.cues = text, number, kind, 0, 0
}

// Record is a log entry with its stack trace, or a line of text that belongs to no entry.
// Its bytes are valid until its Chunk is filled again.
type Record struct {
	Lines  []Line // never empty
	Stream []byte // the container, host or file that a wrapper names; empty without one
	Stamp  Stamp
	Level  Level

	loose bool  // it has a line that may be command output
	cued  bool  // one of its lines has a cue
	first int32 // index of Lines[0] in the chunk
	count int32
	body  int32 // where the message starts in the first line
}

// Message returns the first line without its time and level. A thread or logger name stays in it.
func (r *Record) Message() []byte { return r.Lines[0].Text[r.body:] }

// MayHoldDump reports whether a [DumpReader] may have a use for the record. Ordinary log
// entries can skip the reader, which must run on one goroutine.
func (r *Record) MayHoldDump() bool { return r.loose }
