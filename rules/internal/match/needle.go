package match

import (
	"bytes"
	"sync"
)

// needle finds one text by its rarest byte. bytes.Index looks for the first, which is often a common letter.
type needle struct {
	text   string
	rarest int // an index into text
}

var everydayCounts = sync.OnceValue(func() *[256]int {
	var counts [256]int
	for i := range len(everydayWords) {
		counts[everydayWords[i]]++
	}
	for digit := '0'; digit <= '9'; digit++ {
		counts[digit] = len(everydayWords) // That text has few of a log's numbers.
	}
	return &counts
})

// newNeedle takes a text that is not empty.
func newNeedle(text string) needle {
	counts, n := everydayCounts(), needle{text: text}
	for i := range len(text) {
		if counts[text[i]] < counts[text[n.rarest]] {
			n.rarest = i
		}
	}
	return n
}

// index returns the first place of the needle in text, or -1.
func (n needle) index(text []byte) int {
	for at := 0; at+len(n.text) <= len(text); at++ {
		ahead := bytes.IndexByte(text[at+n.rarest:], n.text[n.rarest])
		if ahead < 0 {
			break
		}
		at += ahead
		if hasPrefix(text[at:], n.text) {
			return at
		}
	}
	return -1
}
