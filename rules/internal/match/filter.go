package match

import (
	_ "embed"
	"encoding/binary"
	"strings"
)

// filter finds a thousand literals in a text at about a nanosecond for four bytes.
//
// It reads an 8-byte window at every fourth byte. Wherever a literal stands, one of any four
// windows that start at different offsets modulo 4 inside it is read, so four windows of each
// literal go into a Bloom filter. A window that passes is then looked up and verified.
type filter struct {
	bloom    [1 << bloomBits]uint32 // 32 KiB, to stay in the first-level cache
	latest   [1 << bloomBits]int32  // for each word of bloom, its last window; 0 for none
	windows  []window               // from index 1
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
	everyday := make(map[uint64]bool, len(everydayWords))
	for i := range len(everydayWords) - windowLen + 1 {
		everyday[wordAt(everydayWords, i)] = true
	}
	for index, literal := range literals {
		for residue := range stride {
			best, bestCost := residue, 0
			for offset := residue; offset+windowLen <= len(literal); offset += stride {
				// Windows across two words are rarer than windows inside one.
				word := wordAt(literal, offset)
				cost := 0
				if slot, _ := hash(word); f.latest[slot] != 0 {
					cost += 2 // A shared word passes more by chance.
				}
				if everyday[word] {
					cost += 100
				}
				if !strings.Contains(literal[offset+2:offset+windowLen-2], " ") {
					cost++
				}
				if offset == residue || cost < bestCost {
					best, bestCost = offset, cost
				}
			}
			word := wordAt(literal, best)
			slot, bits := hash(word)
			f.bloom[slot] |= bits
			f.windows = append(f.windows, window{word: word, literal: int32(index), offset: int32(best), previous: f.latest[slot]})
			f.latest[slot] = int32(len(f.windows) - 1)
		}
	}
	return f
}

func wordAt(s string, i int) uint64 { return binary.LittleEndian.Uint64([]byte(s[i : i+windowLen])) }

// hash picks one word of the Bloom filter and about half of its bits, so that a test is one
// multiplication and one load. Most words hold one window or none, so few tests pass by chance.
func hash(word uint64) (slot uint64, bits uint32) {
	h := word * 0x9e3779b97f4a7c15
	return h >> (64 - bloomBits), uint32(h >> 19)
}

func (f *filter) passes(window []byte) bool {
	slot, bits := hash(binary.LittleEndian.Uint64(window))
	return f.bloom[slot]&bits == bits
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
