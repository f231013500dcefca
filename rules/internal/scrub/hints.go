package scrub

import (
	"strings"
	"sync"
)

// hintTable holds the hints by their first three bytes. Five bits of each are enough to pass
// over most text, and are the same in upper and lower case.
type hintTable struct {
	bucket  [1 << 15]uint8 // an index into buckets; 0 for none
	buckets [][]hint
}

type hint struct {
	text     string
	isKeyEnd bool // it counts only at the end of a key
}

func withByte(window int, c byte) int { return (window<<5 | int(c&31)) & (1<<15 - 1) }

var hints = sync.OnceValue(func() *hintTable {
	table := &hintTable{buckets: [][]hint{nil}}
	for _, ending := range keyEndings {
		table.add(hint{ending, true})
	}
	for _, f := range forms {
		for _, text := range f.hints {
			table.add(hint{text, false})
		}
	}
	return table
})

func (t *hintTable) add(h hint) {
	window := withByte(withByte(withByte(0, h.text[0]), h.text[1]), h.text[2])
	if t.bucket[window] == 0 {
		t.bucket[window] = uint8(len(t.buckets))
		t.buckets = append(t.buckets, nil)
	}
	t.buckets[t.bucket[window]] = append(t.buckets[t.bucket[window]], h)
}

// hasHint reports whether a line may hold a secret. It reads each byte once, as whole bundles pass through it.
func hasHint(line string) bool {
	table, window := hints(), 0
	for i := range len(line) {
		window = withByte(window, line[i])
		if bucket := table.bucket[window]; bucket != 0 && i >= 2 && startsWithAny(line[i-2:], table.buckets[bucket]) {
			return true
		}
	}
	return mayHoldPEM(line)
}

func startsWithAny(text string, hints []hint) bool {
	for _, h := range hints {
		n := len(h.text)
		if len(text) >= n && strings.EqualFold(text[:n], h.text) && (!h.isKeyEnd || endsKey(text[n:])) {
			return true
		}
	}
	return false
}

// pemLine is the length of a full line of a PEM block.
const pemLine = 64

// mayHoldPEM looks for a full line of a PEM block, or a last one with its padding.
func mayHoldPEM(line string) bool {
	if strings.HasSuffix(strings.TrimRight(line, `\n `), "=") {
		return true
	}
	for start := 0; start+pemLine <= len(line); {
		other := start + pemLine - 1
		for other >= start && isBase64(line[other]) {
			other--
		}
		if other < start {
			return true
		}
		start = other + 1
	}
	return false
}

func isBase64(c byte) bool { return isLetter(c) || isDigit(c) || c == '+' || c == '/' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
