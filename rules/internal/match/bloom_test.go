package match

import (
	"bytes"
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
	var s sieve
	for length := range 10 * groupStride {
		for range 20 {
			part := text[random.IntN(len(text)-length):][:length]
			s.fill(filter, part)
			want := make([]byte, len(s.passed))
			filter.test(part, want)
			if !bytes.Equal(s.passed, want) {
				t.Fatalf("in %x: got %b, want %b", part, s.passed, want)
			}
		}
	}
}

func BenchmarkBloom(b *testing.B) {
	filter := &catalogue(b).filter.bloom
	text := []byte(everydayWords)
	passed := make([]byte, len(text)/groupStride-1)
	for name, test := range map[string]func(*bloom, []byte, []byte){"portable": (*bloom).test, "vector": testVector} {
		b.Run(name, func(b *testing.B) {
			if name == "vector" && !hasVectors {
				b.Skip("this processor runs only the portable code")
			}
			b.SetBytes(int64(len(passed) * groupStride))
			for b.Loop() {
				test(filter, text, passed)
			}
		})
	}
}
