package parse

import (
	"math/bits"
	"strings"
)

// formatSet has bit i set for formats[i].
type formatSet uint32

// cueIndex tests a line for the cues of all formats in one pass, and allocates nothing.
type cueIndex struct {
	words    cueWords
	openings [256][]cue // by first byte
	shapes   []shapeCue
	// The shapes that may fit a line with these marks, this last byte, and of this kind.
	byMarks, byLast, byKind [256]shapeSet
}

type cue struct {
	text   string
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
			index.words.add(cue{text: word, format: bit})
		}
		for _, opening := range f.openings {
			index.openings[opening[0]] = append(index.openings[opening[0]], cue{text: opening, format: bit})
		}
		for _, s := range f.shapes {
			index.addShape(s, bit)
		}
	}
	index.words.place()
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

// find returns the formats that may want a line.
func (x *cueIndex) find(text []byte, kind LineKind, held marks) formatSet {
	text = trimBlanks(text)
	if len(text) == 0 {
		return 0
	}
	found := x.words.find(text)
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
