package parse

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMarksAreFoundAsASearchFindsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := bytes.Repeat([]byte("a"), 1+random.IntN(5*shortestVectorText))
		text[random.IntN(len(text))] = byte(random.Uint32())
		copy(text[random.IntN(len(text)):], "  "[random.IntN(2):])
		want := searchMarks(text)
		if got, portable := marksOf(text), marksPortable(text); got != want || portable != want {
			t.Fatalf("in %q: got %08b, and %08b from the portable code, want %08b", text, got, portable, want)
		}
	}
}

func searchMarks(text []byte) (found marks) {
	for mark, isHeld := range map[marks]bool{
		colonMark:          contains(text, ":"),
		bracketMark:        contains(text, "["),
		percentMark:        contains(text, "%"),
		slashMark:          contains(text, "/"),
		backslashOrBarMark: contains(text, `\`) || contains(text, "|"),
		escapeMark:         contains(text, "\x1b"),
		nonASCIIMark:       slices.Max(text) >= 0x80,
		twoSpacesMark:      contains(text, "  "),
	} {
		if isHeld {
			found |= mark
		}
	}
	return found
}
