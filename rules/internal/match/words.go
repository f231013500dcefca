package match

import (
	"bytes"
	"encoding/binary"
	"math"
)

// Words finds any of a few short texts in one pass. It probes four bytes at a time, in steps so
// long that each word still holds a whole probe wherever it stands.
type Words struct {
	plain   [][]byte // those that cannot be probed for
	step    int
	fold    uint32                  // makes the letters of a probe small; 0 if their case counts
	latest  *[1 << probeBits]uint16 // for each slot, its last probe; 0 for none
	probes  []probe                 // from index 1
	triples triples                 // of the words that have probes
}

// probe is four bytes of a word.
type probe struct {
	word     string
	offset   int
	previous uint16 // the probe before it in the same slot
}

const probeLen, probeBits, maxStep = 4, 11, 16

// NewWords returns a search for any of the words.
func NewWords(words ...string) *Words { return newWords(words, 0) }

// NewFoldedWords is like [NewWords] for any case. The words have four bytes or more, all ASCII and none a capital.
func NewFoldedWords(words ...string) *Words { return newWords(words, 0x20202020) }

func newWords(words []string, fold uint32) *Words {
	w := &Words{step: maxStep, fold: fold}
	for _, word := range words {
		if len(word) >= probeLen {
			w.step = min(w.step, len(word)-probeLen+1)
		}
	}
	for number, word := range words {
		w.add(word, number)
	}
	return w
}

func (w *Words) add(word string, number int) {
	if len(word) < probeLen || len(w.probes)+maxStep > math.MaxUint16 {
		w.plain = append(w.plain, []byte(word))
		return
	}
	if w.latest == nil {
		w.latest, w.probes = new([1 << probeBits]uint16), make([]probe, 1)
	}
	w.triples.add(word, number, byte(w.fold))
	// The end of a word is rarer than its start, which is often a package's name.
	for offset := len(word) - probeLen - w.step + 1; offset+probeLen <= len(word); offset++ {
		four := binary.LittleEndian.Uint32([]byte(word[offset : offset+probeLen]))
		slot := &w.latest[probeSlot(four|w.fold)]
		w.probes = append(w.probes, probe{word: word, offset: offset, previous: *slot})
		*slot = uint16(len(w.probes) - 1)
	}
}

func probeSlot(four uint32) uint32 { return four * 0x9e3779b1 >> (32 - probeBits) }

// In reports whether text holds one of the words.
func (w *Words) In(text []byte) bool {
	isRuledOut := hasVectors && len(text) >= shortestTripleText && !triplesVector(&w.triples, text)
	if !isRuledOut && w.probe(text) {
		return true
	}
	for _, word := range w.plain {
		if bytes.Contains(text, word) {
			return true
		}
	}
	return false
}

func (w *Words) probe(text []byte) bool {
	for at, next := w.skip(text, 0); next != 0; at, next = w.skip(text, at+w.step) {
		for ; next != 0; next = w.probes[next].previous {
			p := &w.probes[next]
			if at >= p.offset && w.opens(text[at-p.offset:], p.word) {
				return true
			}
		}
	}
	return false
}

// skip returns the next position whose slot has a probe, and that probe or 0. Its loop makes no call.
func (w *Words) skip(text []byte, at int) (int, uint16) {
	latest, step, fold := w.latest, w.step, w.fold
	if latest == nil {
		return at, 0
	}
	for ; at+probeLen <= len(text); at += step {
		next := latest[probeSlot(binary.LittleEndian.Uint32(text[at:at+probeLen])|fold)]
		if next != 0 {
			return at, next
		}
	}
	return at, 0
}

func (w *Words) opens(text []byte, word string) bool {
	if w.fold == 0 {
		return hasPrefix(text, word)
	}
	return len(text) >= len(word) && bytes.EqualFold(text[:len(word)], []byte(word))
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}
