package match

import (
	"math"
	"sync"
)

// triples rules out most texts that hold none of a few words, by the three rarest bytes in a row of each.
// For each of the three, and each half of its byte, it has a bit for the words that allow a value there:
// vector code can look up sixteen entries, and not 256. Past eight words, they share bits.
type triples [tripleLen][2][16]uint8

const (
	tripleLen = 3
	// shortestTripleText fills a vector from each of a triple's places.
	shortestTripleText = 32 + tripleLen - 1
)

// add takes a word of at least tripleLen bytes. fold is what a capital lacks of its small letter, or 0 if case counts.
func (t *triples) add(word string, number int, fold byte) {
	start := rarestTriple(word)
	for place := range t {
		for _, c := range [...]byte{word[start+place], word[start+place] &^ fold} {
			t[place][0][c&15] |= 1 << (number % 8)
			t[place][1][c>>4] |= 1 << (number % 8)
		}
	}
}

// everydayTriples counts the triples of everydayWords, by their slot.
var everydayTriples = sync.OnceValue(func() *[1 << probeBits]uint16 {
	var counts [1 << probeBits]uint16
	for i := range len(everydayWords) - tripleLen + 1 {
		counts[tripleSlot(everydayWords[i:])]++
	}
	return &counts
})

func tripleSlot(text string) uint32 {
	return probeSlot(uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16)
}

func rarestTriple(word string) (start int) {
	counts := everydayTriples()
	for i := range len(word) - tripleLen + 1 {
		if counts[tripleSlot(word[i:])] < counts[tripleSlot(word[start:])] {
			start = i
		}
	}
	return start
}

// in reports whether text holds a triple. It is the portable twin of triplesVector, and no quicker than the probes.
func (t *triples) in(text []byte) bool {
	for ; len(text) >= tripleLen; text = text[1:] {
		words := uint8(math.MaxUint8)
		for place, c := range text[:tripleLen] {
			words &= t[place][0][c&15] & t[place][1][c>>4]
		}
		if words != 0 {
			return true
		}
	}
	return false
}
