package parse

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestCellStartsAreTheSameWithAndWithoutVectors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		text := make([]byte, random.IntN(2*maskedBytes))
		var want uint64
		for i := range text {
			text[i] = []byte{' ', byte(random.Uint32())}[random.IntN(2)]
			if i < maskedBytes && !isCellSeparator[text[i]] && (i == 0 || isCellSeparator[text[i-1]]) {
				want |= 1 << i
			}
		}
		inCell := cellMaskPortable(text[:min(len(text), maskedBytes)])
		if got, portable := cellStarts(text), inCell&^(inCell<<1); got != want || portable != want {
			t.Fatalf("in %q: got %b, and %b from the portable code, want %b", text, got, portable, want)
		}
	}
}

func TestARowWithoutItsHeaderIsKnownHoweverItsCellsAreParted(t *testing.T) {
	for _, row := range []string{"billing orders 0 5 9 4", "orders 0 unknown 9 unknown c-1", "orders 0 – 9 n/a c-1"} {
		for _, separator := range []string{" ", ",", "\t", " | ", " │ ", `","`} {
			for width := range maskedBytes + 8 {
				text := strings.ReplaceAll(row, " ", separator+strings.Repeat(" ", width))
				if !isHeadlessRow([]byte(text)) {
					t.Fatalf("%q is not taken for a row", text)
				}
			}
		}
	}
}
