package match

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// filter finds thousands of literals in one pass over a text.
//
// It reads an 8-byte window at every fourth byte. Wherever a literal stands, one of any four
// windows that start at different offsets modulo 4 inside it is read, so four windows of each
// literal go into a Bloom filter. A window that passes is then looked up and verified.
type filter struct {
	bloom    bloom
	latest   [1 << bucketBits]int32 // for each bucket, its last window; 0 for none
	windows  []window               // from index 1
	literals []string
}

// Most buckets are empty, so a window that passed by chance ends at the first look.
const bucketBits = 15

func bucketOf(word uint64) uint64 { return word * 0x9e3779b97f4a7c15 >> (64 - bucketBits) }

// window is where eight bytes stand in a literal.
type window struct {
	word            uint64
	literal, offset int32
	previous        int32 // the window before it in the same bucket
	// Many literals share a word, and the bytes at their far end tell them apart without a visit.
	farOffset int32
	farWord   uint64
}

// found is a literal at a position in a text.
type found struct{ literal, at int32 }

// everydayWords is what Kafka logs all day. A window from it would pass the filter on most lines,
// so another part of the literal is chosen where there is one. It changes no result.
//
//go:embed everyday.txt
var everydayWords string

// commonness guesses how often a log has a window, from 0 to 255.
type commonness [1 << 17]uint8

func (c *commonness) of(word uint64) *uint8 { return &c[word*0x9e3779b97f4a7c15>>(64-17)] }

func (c *commonness) add(text string, weight int) {
	for i := range len(text) - windowLen + 1 {
		count := c.of(wordAt(text, i))
		*count = uint8(min(int(*count)+weight, math.MaxUint8))
	}
}

func newFilter(literals []string) *filter {
	f := &filter{windows: make([]window, 1, 1+stride*len(literals)), literals: literals}
	common := new(commonness)
	common.add(everydayWords, 100)
	for _, literal := range literals {
		common.add(literal, 8) // What many literals say, many other messages say too.
	}
	for index, literal := range literals {
		for residue := range stride {
			f.add(index, f.rarestWindow(literal, residue, common))
		}
	}
	return f
}

func (f *filter) add(index, offset int) {
	literal := f.literals[index]
	far := len(literal) - windowLen
	if offset > far/2 {
		far = 0
	}
	word := wordAt(literal, offset)
	bucket := bucketOf(word)
	f.bloom.add(word)
	f.windows = append(f.windows, window{
		word: word, literal: int32(index), offset: int32(offset), previous: f.latest[bucket],
		farOffset: int32(far), farWord: wordAt(literal, far),
	})
	f.latest[bucket] = int32(len(f.windows) - 1)
}

// rarestWindow returns the offset, among every fourth from first, whose window will pass least often.
func (f *filter) rarestWindow(literal string, first int, common *commonness) int {
	best, bestCost := first, math.MaxInt
	for offset := first; offset+windowLen <= len(literal); offset += stride {
		word := wordAt(literal, offset)
		slot, _ := hash(word)
		cost := int(*common.of(word)) + bits.OnesCount32(f.bloom[slot]) // A fuller slot passes more by chance.
		if cost < bestCost {
			best, bestCost = offset, cost
		}
	}
	return best
}

func wordAt(s string, i int) uint64 { return binary.LittleEndian.Uint64([]byte(s[i : i+windowLen])) }

// find appends every occurrence of a literal in text, which stands at an offset in the text of s.
func (f *filter) find(text []byte, s *sieve, offset int, hits []found) []found {
	last := offset + len(text) - windowLen
	for at := s.next(offset, last); at <= last; at = s.next(at+stride, last) {
		hits = f.verify(text, at-offset, hits)
	}
	if len(hits) > 2 || len(hits) == 2 && hits[0].at >= hits[1].at { // Which window finds a literal depends on the offset, and that must not show.
		slices.SortFunc(hits, compareFound)
	}
	return hits
}

func compareFound(a, b found) int {
	return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.literal, b.literal))
}

// verify appends the literals that have the window at a position.
func (f *filter) verify(text []byte, at int, hits []found) []found {
	word := binary.LittleEndian.Uint64(text[at:])
	for next := f.latest[bucketOf(word)]; next != 0; next = f.windows[next].previous {
		w := &f.windows[next]
		start := at - int(w.offset)
		far := start + int(w.farOffset)
		if w.word != word || start < 0 || far+windowLen > len(text) || binary.LittleEndian.Uint64(text[far:]) != w.farWord {
			continue
		}
		if hasPrefix(text[start:], f.literals[w.literal]) {
			hits = append(hits, found{w.literal, int32(start)})
		}
	}
	return hits
}
