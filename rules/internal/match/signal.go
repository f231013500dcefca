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

// compiledSignal has nil for each test that the signal lacks.
type compiledSignal struct {
	with, none, frames, notFrames     *Words
	mentions, thrownIn, thrownOutside *Words
	match                             *pattern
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
		with: wordsOrNil(s.With), none: wordsOrNil(s.None), frames: wordsOrNil(s.Frames), notFrames: wordsOrNil(s.NotFrames),
		mentions: wordsOrNil(s.Mentions), thrownIn: wordsOrNil(s.ThrownIn), thrownOutside: wordsOrNil(s.ThrownOutside),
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

func wordsOrNil(words []string) *Words {
	if len(words) == 0 {
		return nil
	}
	return NewWords(words...)
}
