package match

import (
	"slices"
	"sync"

	"kafka-rca/rules/internal/spec"
)

// Signal is a signal of the index. It is compiled when a record first has one of its literals.
type Signal struct {
	*spec.Signal
	compiled func() *compiledSignal
}

type compiledSignal struct {
	with, none, frames, notFrames     *Words
	mentions, thrownIn, thrownOutside *Words
	match                             *pattern // may be nil
	captures                          []*capture
	subjects                          []*capture // those that name a peer, the subject or a key
}

func newSignal(s *spec.Signal) *Signal {
	signal := &Signal{Signal: s}
	signal.compiled = sync.OnceValue(signal.compile)
	return signal
}

func (s *Signal) compile() *compiledSignal {
	compiled := &compiledSignal{
		with: NewWords(s.With...), none: NewWords(s.None...), frames: NewWords(s.Frames...), notFrames: NewWords(s.NotFrames...),
		mentions: NewWords(s.Mentions...), thrownIn: NewWords(s.ThrownIn...), thrownOutside: NewWords(s.ThrownOutside...),
	}
	if s.Match != "" {
		compiled.match = newPattern(s.Match)
	}
	for _, source := range slices.Concat(s.Capture, s.Condition.Capture) {
		c := newCapture(source)
		compiled.captures = append(compiled.captures, c)
		if c.gives("peer") || s.givesName(c) {
			compiled.subjects = append(compiled.subjects, c)
		}
	}
	return compiled
}
