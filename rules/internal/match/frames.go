package match

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
)

// inFrames also looks in a message line that has frames in it, as a paste can join a trace into one line.
func (m *Matcher) inFrames(r *parse.Record, words *Words) bool {
	if !m.places.known {
		m.places.find(r)
	}
	for _, i := range m.places.joined {
		if words.In(r.Lines[i].Text) {
			return true
		}
	}
	return m.places.hasFrames && m.trace.holds(r, words)
}

// framePlaces is where the record at hand has frames.
type framePlaces struct {
	known, hasFrames bool
	joined           []int // the other lines that name a position
}

func (p *framePlaces) find(r *parse.Record) {
	p.known, p.hasFrames, p.joined = true, false, p.joined[:0]
	for i := range r.Lines {
		if r.Lines[i].Kind == parse.Frame {
			p.hasFrames = true
		} else if positions.In(r.Lines[i].Text) {
			p.joined = append(p.joined, i)
		}
	}
}

// positions name a line of source.
var positions = NewWords(".java:", ".scala:")

// lastTrace remembers what was found in the frames of the last record that had any, as a flood repeats its trace.
type lastTrace struct {
	frames  []byte // each with a line break
	answers map[*Words]bool
	checked bool // frames are those of the record at hand
}

func (t *lastTrace) holds(r *parse.Record, words *Words) bool {
	if !t.checked && !t.isOf(r) {
		t.take(r)
	}
	t.checked = true
	found, known := t.answers[words]
	if !known {
		found = words.In(t.frames)
		t.answers[words] = found
	}
	return found
}

func (t *lastTrace) isOf(r *parse.Record) bool {
	rest := t.frames
	for i := range r.Lines {
		if r.Lines[i].Kind != parse.Frame {
			continue
		}
		frame := r.Lines[i].Text
		if len(rest) <= len(frame) || rest[len(frame)] != '\n' || !bytes.HasPrefix(rest, frame) {
			return false
		}
		rest = rest[len(frame)+1:]
	}
	return len(rest) == 0
}

func (t *lastTrace) take(r *parse.Record) {
	clear(t.answers)
	t.frames = t.frames[:0]
	for i := range r.Lines {
		if r.Lines[i].Kind == parse.Frame {
			t.frames = append(append(t.frames, r.Lines[i].Text...), '\n')
		}
	}
}

// mentions looks in the messages and the frames alike, as a paste may have kept only one of them.
func mentions(r *parse.Record, words *Words) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool { return line.Kind != parse.Setting && words.In(line.Text) })
}
