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

func windowOf(text string) int { return int(text[0]&31)<<10 | int(text[1]&31)<<5 | int(text[2]&31) }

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
	window := windowOf(h.text)
	if t.bucket[window] == 0 {
		t.bucket[window] = uint8(len(t.buckets))
		t.buckets = append(t.buckets, nil)
	}
	t.buckets[t.bucket[window]] = append(t.buckets[t.bucket[window]], h)
}

// hasHint reports whether a line may hold a secret. It reads each byte once, as whole bundles pass through it.
func hasHint(line string) bool {
	table := hints()
	for start := table.next(line, 0); start >= 0; start = table.next(line, start+1) {
		if holdsAt(line, start, table.buckets[table.bucket[windowOf(line[start:])]]) {
			return true
		}
	}
	return mayHoldPEM(line)
}

// next returns the next place at which a hint may start, or -1. It has no call in its loop, for speed.
func (t *hintTable) next(line string, from int) int {
	var window uint
	for i := from; i < len(line); i++ {
		window = window<<5 + uint(line[i]&31)
		if t.bucket[window%uint(len(t.bucket))] != 0 && i >= from+2 {
			return i - 2
		}
	}
	return -1
}

func holdsAt(line string, start int, hints []hint) bool {
	text := line[start:]
	for _, h := range hints {
		n := len(h.text)
		if len(text) >= n && strings.EqualFold(text[:n], h.text) && (!h.isKeyEnd || mayHaveValue(line, start+n)) {
			return true
		}
	}
	return false
}

// mayHaveValue reports whether a key ends at line[end], and is not just a word of a sentence.
func mayHaveValue(line string, end int) bool {
	if !endsKey(line[end:]) {
		return false
	}
	next := strings.TrimLeft(line[end:], " \t")
	if next == "" || strings.IndexByte(`=:->,"'\`, next[0]) >= 0 || strings.HasPrefix(next, "value") {
		return true
	}
	start := end
	for start > 0 && !endsKey(line[start-1:]) {
		start--
	}
	return line[start] == '-' || start > 0 && line[start-1] == '=' // a flag, or the name of a ConfigEntry
}

// pemLine is the length of a full line of a PEM block.
const pemLine = 64

// mayHoldPEM looks for a full line of a PEM block, or a last one with its padding.
func mayHoldPEM(line string) bool {
	const longestEnd = len(`=\n\`)
	if strings.Contains(line[max(0, len(line)-longestEnd):], "=") {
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
