package match

import (
	_ "embed"
	"encoding/binary"
	"math"
	"math/bits"
	"strings"
)

// filter finds thousands of literals in a text at about a nanosecond for four bytes.
//
// It reads an 8-byte window at every fourth byte. Wherever a literal stands, one of any four
// windows that start at different offsets modulo 4 inside it is read, so four windows of each
// literal go into a Bloom filter. A window that passes is then looked up and verified.
type filter struct {
	bloom    bloom
	latest   [1 << bloomBits]int32 // for each word of bloom, its last window; 0 for none
	windows  []window              // from index 1
	literals []string
}

// window is where eight bytes stand in a literal.
type window struct {
	word            uint64
	literal, offset int32
	previous        int32 // the window before it in the same word of the filter
}

// found is a literal at a position in a text.
type found struct{ literal, at int32 }

const (
	windowLen = 8
	stride    = 4
	bloomBits = 13
)

// everydayWords is what Kafka logs all day. A window from it would pass the filter on most lines,
// so another part of the literal is chosen where there is one. It changes no result.
//
//go:embed everyday.txt
var everydayWords string

func newFilter(literals []string) *filter {
	f := &filter{windows: make([]window, 1, 1+stride*len(literals)), literals: literals}
	everyday := new(bloom)
	for i := range len(everydayWords) - windowLen + 1 {
		everyday.add(wordAt(everydayWords, i))
	}
	for index, literal := range literals {
		for residue := range stride {
			offset := f.rarestWindow(literal, residue, everyday)
			word := wordAt(literal, offset)
			slot, _ := hash(word)
			f.bloom.add(word)
			f.windows = append(f.windows, window{word: word, literal: int32(index), offset: int32(offset), previous: f.latest[slot]})
			f.latest[slot] = int32(len(f.windows) - 1)
		}
	}
	return f
}

// rarestWindow returns the offset, among every fourth from first, whose window will pass least often.
func (f *filter) rarestWindow(literal string, first int, everyday *bloom) int {
	best, bestCost := first, math.MaxInt
	for offset := first; offset+windowLen <= len(literal) && bestCost > 0; offset += stride {
		word := wordAt(literal, offset)
		slot, _ := hash(word)
		cost := bits.OnesCount32(f.bloom[slot]) // A fuller slot passes more by chance.
		if everyday.mayHold(word) {
			cost += 100
		}
		if strings.IndexByte(literal[offset+2:offset+windowLen-2], ' ') < 0 { // Windows across two words are rarer.
			cost++
		}
		if cost < bestCost {
			best, bestCost = offset, cost
		}
	}
	return best
}

func wordAt(s string, i int) uint64 { return binary.LittleEndian.Uint64([]byte(s[i : i+windowLen])) }

// hash picks one word of the Bloom filter and about half of its bits, so that a test is one
// multiplication and one load. Most words hold one window or none, so few tests pass by chance.
func hash(word uint64) (slot uint64, mask uint32) {
	h := word * 0x9e3779b97f4a7c15
	return h >> (64 - bloomBits), uint32(h >> 19)
}

// bloom is a Bloom filter of 32 KiB, which stays in the first-level cache.
type bloom [1 << bloomBits]uint32

func (b *bloom) add(word uint64) {
	slot, mask := hash(word)
	b[slot] |= mask
}

func (b *bloom) mayHold(word uint64) bool {
	slot, mask := hash(word)
	return b[slot]&mask == mask
}

func (f *filter) passes(window []byte) bool {
	return f.bloom.mayHold(binary.LittleEndian.Uint64(window))
}

// find appends every occurrence of a literal in text.
func (f *filter) find(text []byte, hits []found) []found {
	for i := f.skip(text, 0); i >= 0; i = f.skip(text, i+stride) {
		word := binary.LittleEndian.Uint64(text[i:])
		slot, _ := hash(word)
		for next := f.latest[slot]; next != 0; next = f.windows[next].previous {
			w := &f.windows[next]
			if w.word != word {
				continue
			}
			literal, start := f.literals[w.literal], i-int(w.offset)
			if start >= 0 && start+len(literal) <= len(text) && string(text[start:start+len(literal)]) == literal {
				hits = append(hits, found{w.literal, int32(start)})
			}
		}
	}
	return hits
}

// skip returns the next position from i whose window passes the Bloom filter, or -1.
// Four windows to a round share one bounds check, and the loop makes no call.
func (f *filter) skip(text []byte, i int) int {
	const round = 3*stride + windowLen
	for ; i+round <= len(text); i += 4 * stride {
		b := (*[round]byte)(text[i:])
		if f.passes(b[0:]) || f.passes(b[stride:]) || f.passes(b[2*stride:]) || f.passes(b[3*stride:]) {
			break
		}
	}
	for ; i+windowLen <= len(text); i += stride {
		if f.passes(text[i:]) {
			return i
		}
	}
	return -1
}
