package parse

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// formatSet has bit i set for formats[i].
type formatSet uint32

const (
	// A line is probed for words at every second byte, four bytes at a time.
	probeBytes, probeStride = 4, 2
	// minCueWord is the shortest word that holds a whole probe wherever it stands.
	minCueWord = probeBytes + probeStride - 1
	// probeBits gives a table that stays in the fastest cache, and in which about one slot in 200 is taken.
	probeBits = 15
)

// cueIndex tests a line for the cues of all formats in one pass, and allocates nothing.
type cueIndex struct {
	slots    [1 << probeBits]uint8 // for a probe's hash, its place in words; 0 for none
	words    [256][]cue
	openings [256][]cue // by first byte
	shapes   []shapeCue
	// The shapes that may fit a line with these marks, this last byte, and of this kind.
	byMarks, byLast, byKind [256]shapeSet
}

type cue struct {
	text   string
	offset int // of the probe in text
	format formatSet
}

// shapeSet has bit i set for cueIndex.shapes[i].
type shapeSet uint32

type shapeCue struct {
	fits   func([]byte) bool
	format formatSet
}

var cues = newCueIndex(formats[:])

func newCueIndex(all []format) *cueIndex {
	index := &cueIndex{}
	for i, f := range all {
		bit := formatSet(1) << i
		for _, word := range f.words {
			for offset := range probeStride {
				index.addWord(cue{text: word, offset: offset, format: bit})
			}
		}
		for _, opening := range f.openings {
			index.openings[opening[0]] = append(index.openings[opening[0]], cue{text: opening, format: bit})
		}
		for _, s := range f.shapes {
			index.addShape(s, bit)
		}
	}
	return index
}

func (x *cueIndex) addShape(s shape, format formatSet) {
	bit := shapeSet(1) << len(x.shapes)
	x.shapes = append(x.shapes, shapeCue{fits: s.fits, format: format})
	for i := range 256 {
		if s.needs == 0 || marks(i).hasAny(s.needs) {
			x.byMarks[i] |= bit
		}
		if s.endsIn == "" || strings.IndexByte(s.endsIn, byte(i)) >= 0 {
			x.byLast[i] |= bit
		}
		if s.kind == Text || s.kind == LineKind(i) {
			x.byKind[i] |= bit
		}
	}
}

func (x *cueIndex) addWord(word cue) {
	hash := probeHash([]byte(word.text[word.offset:]))
	place := uint8(1 + hash%255) // Words may share one, as each is compared whole.
	x.slots[hash] = place
	x.words[place] = append(x.words[place], word)
}

func probeHash(b []byte) uint32 {
	const goldenRatio = 0x9e3779b1 // spreads similar words over the table
	return binary.LittleEndian.Uint32(b) * goldenRatio >> (32 - probeBits)
}

func (x *cueIndex) slot(probe []byte) uint8 { return x.slots[probeHash(probe)] }

// find returns the formats that may want a line.
func (x *cueIndex) find(text []byte, kind LineKind, held marks) formatSet {
	text = trimBlanks(text)
	if len(text) == 0 {
		return 0
	}
	found := x.findWords(text)
	for _, opening := range x.openings[text[0]] {
		if hasPrefix(text, opening.text) {
			found |= opening.format
		}
	}
	for asked := x.byMarks[held] & x.byLast[text[len(text)-1]] & x.byKind[kind]; asked != 0; asked &= asked - 1 {
		if shape := &x.shapes[bits.TrailingZeros32(uint32(asked))]; shape.fits(text) {
			found |= shape.format
		}
	}
	return found
}

func (x *cueIndex) findWords(text []byte) formatSet {
	var found formatSet
	for i := x.nextProbe(text, 0); i >= 0; i = x.nextProbe(text, i+probeStride) {
		for _, word := range x.words[x.slot(text[i:])] {
			if i >= word.offset && hasPrefix(text[i-word.offset:], word.text) {
				found |= word.format
			}
		}
	}
	return found
}

// nextProbe returns the first position from i whose slot is taken, or -1.
func (x *cueIndex) nextProbe(text []byte, i int) int {
	const fourProbes = 3*probeStride + probeBytes
	for ; i+fourProbes <= len(text); i += 4 * probeStride { // Nearly all slots are free, and one branch does for four.
		b := (*[fourProbes]byte)(text[i : i+fourProbes])
		if x.slot(b[:])|x.slot(b[probeStride:])|x.slot(b[2*probeStride:])|x.slot(b[3*probeStride:]) != 0 {
			break
		}
	}
	for ; i+probeBytes <= len(text); i += probeStride {
		if x.slot(text[i:i+probeBytes]) != 0 {
			return i
		}
	}
	return -1
}
