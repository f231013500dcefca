package parse

import (
	"bytes"
	"slices"
)

// This file puts the lines of a chunk together into records.

// openRecord is the latest record of one of the streams that a wrapper interleaves.
type openRecord struct {
	index    int
	lastLine int
}

// streamReach is how many lines of other streams may stand between two lines of one record.
const streamReach = 16

// place adds each piece to the record that it continues, or starts a record with it.
func (c *Chunk) place(pieces []piece, number int) {
	for i := range pieces {
		p := &pieces[i]
		c.seen++
		if p.kind == Header {
			c.placeHeader(p, number)
			continue
		}
		p.marks = marksOf(p.text)
		c.placeOther(p, number)
	}
}

func (c *Chunk) placeHeader(p *piece, number int) {
	if p.head.stamp.Detail < p.stamp.Detail {
		p.head.stamp = p.stamp
	}
	c.open(p.text, number, Header, &p.head, p.stream)
	// GC and kernel lines have a time, and no level or a lower-case one.
	if p.head.level == NoLevel || isGCTag(p.text[p.head.body:]) {
		c.markLoose(len(c.Records)-1, cues.find(p.text, Header, marksOf(p.text)))
	}
}

// lineRun is consecutive lines of the input.
type lineRun struct{ count, last int }

// placeFreeText is placeOther, with a short way for syslog. A message that is not indented continues
// no message, so among them it needs no search for its stream's record.
func (c *Chunk) placeFreeText(p *piece, number int) {
	isMessage := p.kind == Text && p.bond == byContext && len(p.stream) > 0 && p.stamp.Detail != NoTime &&
		len(p.text) > 0 && !isBlank(p.text[0]) && !hasPrefix(p.text, tracebackTitle)
	if c.alone.last != number-1 {
		c.alone.count = 0
	}
	records := len(c.Records)
	if isMessage && c.alone.count >= streamReach {
		c.openOther(p, number)
		c.markLoose(records, cues.find(p.text, Text, p.marks))
	} else {
		c.placeOther(p, number)
	}
	if isMessage && len(c.Records) > records {
		c.alone = lineRun{c.alone.count + 1, number}
	}
}

func (c *Chunk) placeOther(p *piece, number int) {
	if skipBlanks(p.text, 0) == len(p.text) {
		c.lastBlank = c.seen
		return
	}
	index := c.openFor(p.stream, number)
	var mayBeOutput bool
	if index >= 0 && continues(c.linesOf(index), p, c.lastBlank == c.seen-1) {
		c.extend(index, p, number)
		mayBeOutput = p.kind == Text || p.kind == Setting || p.kind == Exception && c.Records[index].loose
	} else {
		c.openOther(p, number)
		index = len(c.Records) - 1
		mayBeOutput = p.kind != Frame || p.bond == opensRecord
	}
	if mayBeOutput {
		c.markLoose(index, cues.find(p.text, p.kind, p.marks))
	}
}

func (c *Chunk) openOther(p *piece, number int) {
	p.head.level, p.head.body = NoLevel, 0
	p.head.stamp.set(&p.stamp)
	c.open(p.text, number, p.kind, &p.head, p.stream)
	c.Lines[len(c.Lines)-1].lacks = ^p.marks
}

func (c *Chunk) open(text []byte, number int, kind LineKind, h *header, stream []byte) {
	r := grow(&c.Records)
	r.Stream, r.Level, r.loose, r.cued = stream, h.level, false, false
	r.Stamp.set(&h.stamp)
	r.first, r.count, r.body = int32(len(c.Lines)), 1, int32(h.body)
	grow(&c.Lines).set(text, number, kind)
	if len(stream) > 0 {
		c.recent = append(c.recent, openRecord{index: len(c.Records) - 1, lastLine: number})
	}
}

// grow lengthens a list by one, for the caller to fill in place. Appending a struct would build
// it on the stack and copy it, which costs as much as reading the header.
func grow[T any](list *[]T) *T {
	n := len(*list)
	*list = slices.Grow(*list, 1)[:n+1]
	return &(*list)[n]
}

// openFor returns the index of the record that a line of this stream may continue, or -1.
func (c *Chunk) openFor(stream []byte, number int) int {
	if len(stream) == 0 {
		return len(c.Records) - 1
	}
	for i := len(c.recent) - 1; i >= max(0, len(c.recent)-streamReach); i-- {
		if open := &c.recent[i]; bytes.Equal(c.Records[open.index].Stream, stream) {
			if number-open.lastLine > streamReach {
				return -1
			}
			open.lastLine = number
			return open.index
		}
	}
	return -1
}

func (c *Chunk) linesOf(index int) []Line {
	r := &c.Records[index]
	return c.Lines[r.first : r.first+r.count]
}

func (c *Chunk) extend(index int, p *piece, number int) {
	r := &c.Records[index]
	end := int(r.first + r.count)
	if p.kind == Frame && c.Lines[end-1].Kind == Text && hasPrefix(trimBlanks(p.text), "at ") {
		markException(c.linesOf(index))
	}
	grow(&c.Lines)
	if index < len(c.Records)-1 { // Another stream's lines came between.
		copy(c.Lines[end+1:], c.Lines[end:])
		for i := index + 1; i < len(c.Records); i++ {
			c.Records[i].first++
		}
	}
	c.Lines[end].set(p.text, number, p.kind)
	r.count++
}

// markLoose notes that the last line of a record may be command output, and which formats may want it.
func (c *Chunk) markLoose(index int, wanted formatSet) {
	r := &c.Records[index]
	c.Lines[r.first+r.count-1].cues = wanted
	r.loose = true
	r.cued = r.cued || wanted != 0
}
