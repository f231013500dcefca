// Package match finds which signals of a catalogue a record matches. Literals come first:
// a regexp runs only on a record that already holds one. A routine record allocates nothing.
package match

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/spec"
)

// Index is the compiled catalogue. It is safe for concurrent use.
type Index struct {
	Signals   []*Signal
	filter    *filter
	byLiteral [][]*Signal
	isWord    []bool // for each literal, whether it could be part of a name
}

// Hit is a signal that a record matched.
type Hit struct {
	Signal *Signal
	Line   int32 // index into the record's lines
	At     int32 // where the literal starts in that line
}

// expectedLiterals saves the index from growing step by step.
const expectedLiterals = 3500

// Compile builds the index of a catalogue.
func Compile(catalog *spec.Catalog) *Index {
	index := &Index{}
	var literals []string
	known := make(map[string]int, expectedLiterals)
	for _, condition := range catalog.Conditions {
		for _, s := range condition.Signals {
			signal := newSignal(s)
			index.Signals = append(index.Signals, signal)
			for _, literal := range withCodePages(s.Any, spec.MinLiteral) {
				i, ok := known[literal]
				if !ok {
					i, known[literal] = len(literals), len(literals)
					literals, index.byLiteral = append(literals, literal), append(index.byLiteral, nil)
					index.isWord = append(index.isWord, isOneWord(literal))
				}
				index.byLiteral[i] = append(index.byLiteral[i], signal)
			}
		}
	}
	index.filter = newFilter(literals)
	return index
}

// Matcher holds one goroutine's scratch space.
type Matcher struct {
	index  *Index
	chunk  sieve
	line   sieve // for a text that is no part of the chunk, as it had to be rewritten
	found  []found
	hits   []Hit
	joined []byte // the record's text with its hard wraps mended; empty if it has none
	trace  lastTrace
	places framePlaces
}

// NewMatcher returns a matcher for one goroutine.
func (i *Index) NewMatcher() *Matcher {
	return &Matcher{index: i, trace: lastTrace{answers: map[*Words]bool{}}}
}

// Prepare speeds up [Matcher.Match] for the records of a chunk. Once used, it must be called for each new chunk.
func (m *Matcher) Prepare(chunk *parse.Chunk) { m.chunk.fill(&m.index.filter.bloom, chunk.Bytes()) }

// RulesOut reports whether a line of the prepared chunk is sure to hold no literal. It is far quicker than Match.
func (m *Matcher) RulesOut(line []byte) bool { return m.chunk.rulesOut(line) }

// Match returns every signal that a record fits, whoever wrote it. The hits are valid until the
// next call, and [Stands] says which of them count.
func (m *Matcher) Match(r *parse.Record) []Hit {
	m.hits, m.joined = m.hits[:0], m.joined[:0]
	m.trace.checked, m.places.known = false, false
	wrapped := false
	for i := range r.Lines {
		line := &r.Lines[i]
		if !isMessage(line) {
			continue
		}
		text := line.Text
		if i == 0 {
			text = r.Message()
		}
		wrapped = wrapped || i > 0 && line.Kind == parse.Text
		m.find(text)
		if len(m.found) > 0 {
			m.collect(text, int32(i), int32(len(line.Text)-len(text)))
		}
	}
	if wrapped {
		m.matchJoined(r)
	}
	if len(m.hits) == 0 {
		return nil
	}
	held := m.hits[:0]
	for _, h := range m.hits {
		if m.holds(h, r) {
			held = append(held, h)
		}
	}
	return held
}

// find sets found to the literals in text.
func (m *Matcher) find(text []byte) {
	m.found = m.found[:0]
	if len(text) < windowLen {
		return
	}
	s, offset := &m.chunk, m.chunk.offsetOf(text)
	if offset < 0 {
		s, offset = &m.line, 0
		s.fill(&m.index.filter.bloom, text)
	}
	m.found = m.index.filter.find(text, s, offset, m.found)
}

// isMessage leaves out stack frames, which name code and not faults, and the lines of a config dump.
func isMessage(line *parse.Line) bool { return line.Kind != parse.Frame && line.Kind != parse.Setting }

func (m *Matcher) collect(text []byte, line, shift int32) {
	for _, f := range m.found {
		if m.index.isWord[f.literal] && insideName(text, int(f.at), len(m.index.filter.literals[f.literal])) {
			continue
		}
		for _, signal := range m.index.byLiteral[f.literal] {
			if !slices.ContainsFunc(m.hits, func(h Hit) bool { return h.Signal == signal }) {
				m.hits = append(m.hits, Hit{Signal: signal, Line: line, At: f.at + shift})
			}
		}
	}
}

// insideName reports whether a one-word literal is only part of a longer name, such as a
// topic called "dlq-RecordTooLargeException" or its partition "…Exception-0".
func insideName(text []byte, at, length int) bool {
	end := at + length
	return at > 0 && isNameByte(text[at-1]) || end < len(text) && isNameByte(text[end])
}

func isNameByte(c byte) bool { return c == '-' || c == '_' || c-'0' <= 9 || (c|0x20)-'a' < 26 }

func isOneWord(literal string) bool {
	for i := range len(literal) {
		if !isNameByte(literal[i]) {
			return false
		}
	}
	return true
}

// maxJoined bounds the work on a record that is a long listing and not a wrapped message.
const maxJoined = 16 << 10

// matchJoined searches a hard-wrapped record again. A break may have cut a word or replaced
// a space, so the lines are joined in both ways.
func (m *Matcher) matchJoined(r *parse.Record) {
	for _, gap := range [...]string{" ", ""} {
		for i := range r.Lines {
			if line := &r.Lines[i]; isMessage(line) && len(m.joined)+len(line.Text) < maxJoined {
				text := line.Text
				if gap != "" {
					text = bytes.TrimSpace(text)
				}
				m.joined = append(append(m.joined, text...), gap...)
			}
		}
		m.joined = append(m.joined, '\n')
	}
	before := len(m.hits)
	m.find(m.joined)
	m.collect(m.joined, 0, 0)
	for i := before; i < len(m.hits); i++ {
		m.hits[i].At = 0
	}
}

func (m *Matcher) holds(h Hit, r *parse.Record) bool {
	s := h.Signal.compiled()
	switch {
	case s.with != nil && !m.inMessage(r, s.with),
		s.frames != nil && !m.inFrames(r, s.frames),
		s.none != nil && m.inMessage(r, s.none),
		s.notFrames != nil && m.inFrames(r, s.notFrames),
		s.mentions != nil && !mentions(r, s.mentions),
		s.thrownIn != nil && !s.thrownIn.In(Thrower(r)),
		s.thrownOutside != nil && !isThrownOutside(r, s.thrownOutside):
		return false
	case s.match == nil:
		return true
	}
	return len(m.joined) > 0 && s.match.matches(m.joined) || slices.ContainsFunc(r.Lines, func(line parse.Line) bool {
		return isMessage(&line) && s.match.matches(clip(line.Text))
	})
}

func (m *Matcher) inMessage(r *parse.Record, words *Words) bool {
	for i := range r.Lines {
		if isMessage(&r.Lines[i]) && words.In(r.Lines[i].Text) {
			return true
		}
	}
	return words.In(m.joined)
}
