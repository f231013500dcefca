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

// addUnwrapped places the pieces of one line of the input, unless the line is only a part.
func (c *Chunk) addUnwrapped(pieces []piece, number int) {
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
	// Only now may the pieces be overwritten.
	if i := slices.IndexFunc(c.split, func(s splitLine) bool { return number-s.lastNumber >= streamReach }); i >= 0 {
		c.placeSplit(i) // Its end was lost.
	}
}

func (c *Chunk) placeSplit(i int) {
	line := c.split[i]
	c.split = slices.Delete(c.split, i, i+1)
	line.partial = false
	c.place(c.unwrapper.unwrapJoined(line.text, line.envelope), line.number)
}
