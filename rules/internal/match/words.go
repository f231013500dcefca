package match

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Words finds any of a few short texts in one pass. It probes four bytes at a time, in steps so
// long that each word still holds a whole probe wherever it stands.
type Words struct {
	all    []string
	short  [][]byte // than a probe
	step   int
	taken  *[1 << probeBits]bool
	probes []probe
}

// probe is four bytes of a word.
type probe struct {
	bytes  uint32
	word   string
	offset int
}

const probeLen, probeBits, maxStep = 4, 11, 8

// NewWords returns a search for any of the words.
func NewWords(words ...string) *Words {
	w := &Words{all: words, step: maxStep}
	for _, word := range words {
		if len(word) >= probeLen {
			w.step = min(w.step, len(word)-probeLen+1)
		}
	}
	for _, word := range words {
		w.add(word)
	}
	return w
}

func (w *Words) add(word string) {
	if len(word) < probeLen {
		w.short = append(w.short, []byte(word))
		return
	}
	if w.taken == nil {
		w.taken = new([1 << probeBits]bool)
	}
	// The end of a word is rarer than its start, which is often a package's name.
	for offset := len(word) - probeLen - w.step + 1; offset+probeLen <= len(word); offset++ {
		four := binary.LittleEndian.Uint32([]byte(word[offset : offset+probeLen]))
		w.taken[probeSlot(four)] = true
		w.probes = append(w.probes, probe{bytes: four, word: word, offset: offset})
	}
}

func probeSlot(four uint32) uint32 { return four * 0x9e3779b1 >> (32 - probeBits) }

func (w *Words) isEmpty() bool { return len(w.all) == 0 }

// In reports whether text holds one of the words.
func (w *Words) In(text []byte) bool {
	taken, step := w.taken, w.step
	for i := 0; taken != nil && i+probeLen <= len(text); i += step {
		four := binary.LittleEndian.Uint32(text[i : i+probeLen])
		if taken[probeSlot(four)] && w.standsAt(text, i, four) {
			return true
		}
	}
	return slices.ContainsFunc(w.short, func(word []byte) bool { return bytes.Contains(text, word) })
}

func (w *Words) standsAt(text []byte, at int, four uint32) bool {
	for i := range w.probes {
		p := &w.probes[i]
		if p.bytes == four && at >= p.offset && hasPrefix(text[at-p.offset:], p.word) {
			return true
		}
	}
	return false
}

func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}
