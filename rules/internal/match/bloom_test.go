package match

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"
)

func TestVectorCodeAgreesWithItsPortableTwin(t *testing.T) {
	if !hasVectors {
		t.Skip("this processor runs only the portable code")
	}
	random := rand.New(rand.NewPCG(5, 6))
	text, filter := make([]byte, 4096), new(bloom)
	for i := range text {
		text[i] = byte(random.Uint32())
	}
	for range len(text) / 2 {
		filter.add(binary.LittleEndian.Uint64(text[random.IntN(len(text)-windowLen):]))
	}
	for length := windowLen; length <= blockLen; length++ {
		for range 20 {
			block := text[random.IntN(len(text)-length):][:length]
			if got, want := passingVector(filter, block), filter.passing(block); got != want {
				t.Fatalf("in %x: got %b, want %b", block, got, want)
			}
		}
	}
}
