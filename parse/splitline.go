package parse

import (
	"bytes"
	"slices"
)

// splitLine is a line that a container runtime cut into parts, as far as they have come.
// A line of the other pipe, stdout or stderr, can stand between two parts.
type splitLine struct {
	envelope
	text       []byte
	number     int // of its first part
	lastNumber int
}

// samePipe reports whether two lines can be parts of one.
func (e *envelope) samePipe(other *envelope) bool {
	return e.runtime == other.runtime && e.stderr == other.stderr && bytes.Equal(e.stream, other.stream)
}

// addWrapped unwraps and places one line of the input, unless it is only a part.
func (c *Chunk) addWrapped(line []byte, number int) {
	pieces := c.unwrapper.unwrap(line)
	if len(c.split) > 0 && !pieces[0].runtime { // The runtime's log has ended.
		c.placeAllSplit()
		pieces = c.unwrapper.unwrap(line)
	}
	if len(c.split) == 0 && !pieces[0].partial {
		c.place(pieces, number)
		return
	}
	e, payload := pieces[0].envelope, c.unwrapper.payload
	i := slices.IndexFunc(c.split, func(s splitLine) bool { return s.samePipe(&e) })
	switch {
	case i >= 0:
		c.split[i].text = append(c.split[i].text, payload...)
		c.split[i].lastNumber = number
		if !e.partial {
			c.placeSplit(i)
		}
	case e.partial:
		c.split = append(c.split, splitLine{envelope: e, text: slices.Clone(payload), number: number, lastNumber: number})
	default:
		c.place(pieces, number)
	}
	hasLostItsEnd := func(s splitLine) bool { return number-s.lastNumber >= streamReach }
	if i := slices.IndexFunc(c.split, hasLostItsEnd); i >= 0 {
		c.placeSplit(i)
	}
}

func (c *Chunk) placeAllSplit() {
	for len(c.split) > 0 {
		c.placeSplit(0)
	}
}

func (c *Chunk) placeSplit(i int) {
	line := c.split[i]
	c.split = slices.Delete(c.split, i, i+1)
	line.partial = false
	c.place(c.unwrapper.unwrapJoined(line.text, line.envelope), line.number)
}
