package parse

import (
	"math/rand/v2"
	"testing"
)

func TestTwoSpacesAreFoundAsASearchFindsThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		text := make([]byte, random.IntN(30))
		for i := range text {
			text[i] = " !a\x00\xa0\x1f"[random.IntN(6)]
		}
		if want := contains(text, "  "); hasTwoSpaces(text) != want {
			t.Fatalf("in %q: want %t", text, want)
		}
	}
}
