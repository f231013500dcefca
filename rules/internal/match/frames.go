package match

import (
	"bytes"
	"hash/maphash"
	"slices"

	"kafka-rca/parse"
)

// maxKnownTraces is far more kinds of trace than one flood has.
const maxKnownTraces = 4 << 10

// traces remembers which literals were found in which stack frames. A flood repeats one trace,
// and hashing it costs less than one search of it.
type traces struct {
	seed  maphash.Seed
	open  uint64 // the hash of the frames of the record in hand; 0 until it is needed
	known map[traceQuestion]bool
}

type traceQuestion struct {
	frames   uint64
	literals *[]byte // the first of a signal's list, which stands for the list
}

func newTraces() traces { return traces{seed: maphash.MakeSeed(), known: map[traceQuestion]bool{}} }

// hold reports whether a frame of the record in hand holds one of the literals.
func (t *traces) hold(r *parse.Record, literals [][]byte) bool {
	if len(r.Lines) == 1 {
		return framesHold(r, literals)
	}
	if t.open == 0 {
		t.open = t.hash(r)
	}
	question := traceQuestion{t.open, &literals[0]}
	answer, isKnown := t.known[question]
	if isKnown {
		return answer
	}
	if len(t.known) == maxKnownTraces {
		clear(t.known)
	}
	t.known[question] = framesHold(r, literals)
	return t.known[question]
}

func (t *traces) hash(r *parse.Record) uint64 {
	sum := uint64(1)
	for i := range r.Lines {
		if r.Lines[i].Kind == parse.Frame {
			sum += maphash.Bytes(t.seed, r.Lines[i].Text)
		}
	}
	return sum
}

func framesHold(r *parse.Record, literals [][]byte) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool {
		return line.Kind == parse.Frame && containsAny(line.Text, literals)
	})
}

// inFrames also looks in a message line that has frames in it, as a paste can join a trace into one line.
func (m *Matcher) inFrames(r *parse.Record, literals [][]byte) bool {
	return m.traces.hold(r, literals) || slices.ContainsFunc(r.Lines, func(line parse.Line) bool {
		return line.Kind != parse.Frame && hasFrames(line.Text) && containsAny(line.Text, literals)
	})
}

func hasFrames(text []byte) bool {
	return bytes.Contains(text, []byte(".java:")) || bytes.Contains(text, []byte(".scala:"))
}

// mentions looks in the messages and the frames alike, as a paste may have kept only one of them.
func (m *Matcher) mentions(r *parse.Record, literals [][]byte) bool {
	return m.inMessage(r, literals) || m.traces.hold(r, literals)
}
