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

func BenchmarkBloom(b *testing.B) {
	filter := &catalogue(b).filter.bloom
	text := []byte(everydayWords)
	for name, passing := range map[string]func(*bloom, []byte) uint64{"portable": (*bloom).passing, "vector": passingVector} {
		b.Run(name, func(b *testing.B) {
			if name == "vector" && !hasVectors {
				b.Skip("this processor runs only the portable code")
			}
			b.SetBytes(int64(len(text) / blockLen * blockLen))
			for b.Loop() {
				for at := 0; at+blockLen <= len(text); at += blockLen {
					passing(filter, text[at:at+blockLen])
				}
			}
		})
	}
}
