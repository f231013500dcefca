package match

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// sieve is the Bloom filter's answer for each window of one text. Testing a whole chunk
// in one go is faster than testing its lines, each of which would wait for its own answer.
type sieve struct {
	text   []byte
	passed []byte // bit i is set if the window at i*stride passed
}

// answerBytes is how much of passed is read at once, and answerWindows how many answers that is sure to give.
const answerBytes, answerWindows = 8, 56

func (s *sieve) fill(b *bloom, text []byte) {
	size := len(text)/groupStride + 1 + answerBytes
	s.text = text
	s.passed = slices.Grow(s.passed[:0], size)[:size]
	whole := (len(text) - (windowLen - stride)) / groupStride
	if !hasVectors || whole <= 0 {
		b.test(text, s.passed)
		return
	}
	testVector(b, text, s.passed[:whole])
	b.test(text[whole*groupStride:], s.passed[whole:])
}

// offsetOf returns where a part that is not empty was sliced from the text, or -1.
func (s *sieve) offsetOf(part []byte) int {
	offset := cap(s.text) - cap(part)
	if offset < 0 || offset+len(part) > len(s.text) || &s.text[offset] != &part[0] {
		return -1
	}
	return offset
}

// rulesOut reports whether part is sure to hold no literal.
func (s *sieve) rulesOut(part []byte) bool {
	if len(part) < windowLen {
		return true
	}
	offset := s.offsetOf(part)
	last := offset + len(part) - windowLen
	return offset >= 0 && s.next(offset, last) > last
}

// next returns the first position from start to last at which a window passed, or one after last.
func (s *sieve) next(start, last int) int {
	window := uint(start+stride-1) / stride
	for ; int(window*stride) <= last; window += answerWindows {
		answers := binary.LittleEndian.Uint64(s.passed[window/8:]) >> (window % 8)
		if answers != 0 {
			return int(window*stride) + bits.TrailingZeros64(answers)*stride
		}
	}
	return int(window * stride)
}
