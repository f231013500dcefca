package parse

import "encoding/binary"

const (
	// A line is probed for words at every second byte, four bytes at a time.
	probeBytes, probeStride = 4, 2
	// minCueWord is the shortest word that holds a whole probe wherever it stands.
	minCueWord = probeBytes + probeStride - 1
	// probeBits gives a table that stays in the fastest cache, and has room for some 200 probes.
	probeBits = 12
)

// cueWords finds the words of all formats in one pass. No two probes share a slot, so a line that
// holds none never leaves that pass.
type cueWords struct {
	multiplier uint32
	slots      [1 << probeBits]uint32 // the probe whose hash this is
	byProbe    map[uint32][]cueWord
}

type cueWord struct {
	cue
	offset int // of the probe in the text
}

func (w *cueWords) add(word cue) {
	if w.byProbe == nil {
		w.byProbe = map[uint32][]cueWord{}
	}
	for offset := range probeStride {
		probe := binary.LittleEndian.Uint32([]byte(word.text[offset:]))
		w.byProbe[probe] = append(w.byProbe[probe], cueWord{word, offset})
	}
}

// place tries multipliers until one gives each probe a slot of its own. That takes some dozens.
func (w *cueWords) place() {
	const goldenRatio = 0x9e3779b1
	for w.multiplier = goldenRatio; !w.tryPlacing(); {
		w.multiplier *= goldenRatio
	}
}

func (w *cueWords) tryPlacing() bool {
	clear(w.slots[:])
	for probe := range w.byProbe {
		slot := &w.slots[probe*w.multiplier>>(32-probeBits)]
		if *slot != 0 {
			return false
		}
		*slot = probe
	}
	return true
}

func (w *cueWords) isProbe(b []byte, multiplier uint32) bool {
	probe := binary.LittleEndian.Uint32(b)
	return w.slots[probe*multiplier>>(32-probeBits)] == probe
}

// find returns the formats that have a word in text.
func (w *cueWords) find(text []byte) (found formatSet) {
	for i := w.skip(text); i+probeBytes <= len(text); i += probeStride {
		if !w.isProbe(text[i:], w.multiplier) {
			continue
		}
		for _, word := range w.byProbe[binary.LittleEndian.Uint32(text[i:])] {
			if i >= word.offset && hasPrefix(text[i-word.offset:], word.text) {
				found |= word.format
			}
		}
	}
	return found
}

// skip passes over the start of text as far as it has no probe. That is all of nearly every line.
func (w *cueWords) skip(text []byte) int {
	const fourProbes = 3*probeStride + probeBytes
	last, m := len(text)-fourProbes, w.multiplier
	if last < 0 {
		return 0
	}
	for i := 0; ; i += 4 * probeStride {
		at := min(i, last) // The last four may overlap those before them.
		b := (*[fourProbes]byte)(text[at : at+fourProbes])
		if w.isProbe(b[:], m) || w.isProbe(b[probeStride:], m) || w.isProbe(b[2*probeStride:], m) || w.isProbe(b[3*probeStride:], m) {
			return at
		}
		if i >= last {
			return len(text)
		}
	}
}
