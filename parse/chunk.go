package parse

import (
	"bytes"
	"slices"
)

// Chunk is a run of whole records from one stream. The zero value is ready for
// [Chunker.Next], and using one Chunk again and again avoids allocation.
type Chunk struct {
	Records []Record // set by Parse
	Lines   []Line   // the lines of all Records, in their order
	Cut     int      // how many lines were longer than the limit, and lost their end

	data      []byte
	firstLine int
	maxLine   int
	unwrapper unwrapper
	freeText  freeText
	recent    []openRecord
	split     []splitLine
	seen      int // pieces so far, blank ones included
	lastBlank int
}

// openRecord is the latest record of one of the streams that a wrapper interleaves.
type openRecord struct {
	index    int
	lastLine int
}

// streamReach is how many lines of other streams may stand between two lines of one record.
const streamReach = 16

// Size returns the number of input bytes in the chunk.
func (c *Chunk) Size() int { return len(c.data) }

// Bytes returns the input that the chunk holds. It is valid until the chunk is filled again, and must not be changed.
func (c *Chunk) Bytes() []byte { return c.data }

// Parse fills Records and Lines. Different chunks can be parsed at the same time.
func (c *Chunk) Parse() {
	c.Records, c.Lines, c.recent, c.Cut = c.Records[:0], c.Lines[:0], c.recent[:0], 0
	c.seen, c.lastBlank = 0, -1
	c.unwrapper.arena = c.unwrapper.arena[:0]
	var head header
	for data, number := c.data, c.firstLine; len(data) > 0; number++ {
		var line []byte
		line, data = nextLine(data)
		if len(line) > c.maxLine {
			line = line[:c.maxLine]
			c.Cut++
		}
		if len(c.split) == 0 && stockHeader(line, &head) && (head.level < Warn || bytes.IndexByte(line, '\\') < 0) {
			c.seen++
			c.open(line, number, Header, &head, nil)
			continue
		}
		if len(c.split) == 0 && c.addPlain(line, number, &head) {
			c.seen++
			continue
		}
		if len(c.split) == 0 && !c.endsInHeader() && c.freeText.read(line) {
			c.seen++
			c.placeOther(&c.freeText.piece, number)
			continue
		}
		c.addWrapped(line, number)
	}
	c.placeAllSplit()
	for i := range c.Records {
		r := &c.Records[i]
		r.Lines = c.Lines[r.first : r.first+r.count : r.first+r.count]
	}
}

// addPlain is the short way for the commonest lines after the stock layout's: frames, and those of a GC log.
func (c *Chunk) addPlain(line []byte, number int, head *header) bool {
	switch {
	case hasPrefix(line, "\tat ") && len(c.Lines) > 0 && c.Lines[len(c.Lines)-1].Kind != Text && isJavaFrame(line[1:]):
		c.extendPlain(line, number, Frame)
	case gcHeader(line, head):
		c.open(line, number, Header, head, nil)
		c.markLoose(len(c.Records)-1, gcCues(line[head.body:]))
	case c.inGCEntry() && isGCDetail(line):
		c.extendPlain(line, number, Setting)
		if hasSuffix(trimBlanks(line), " secs]") { // The others give no time of a whole pause.
			c.markLoose(len(c.Records)-1, gcCues(line))
		}
	default:
		return false
	}
	return true
}

// endsInHeader reports whether the last line opened an entry. Then the next is likely to do so too.
func (c *Chunk) endsInHeader() bool {
	return len(c.Lines) > 0 && c.Lines[len(c.Lines)-1].Kind == Header
}

// inGCEntry reports whether the last record may be an entry of a GC log, which has no level.
func (c *Chunk) inGCEntry() bool {
	if len(c.Records) == 0 {
		return false
	}
	r := &c.Records[len(c.Records)-1]
	return r.Level == NoLevel && c.Lines[r.first].Kind == Header
}

// extendPlain adds a line to the last record.
func (c *Chunk) extendPlain(text []byte, number int, kind LineKind) {
	grow(&c.Lines).set(text, number, kind)
	c.Records[len(c.Records)-1].count++
}

func nextLine(data []byte) (line, rest []byte) {
	line = data
	if n := bytes.IndexByte(data, '\n'); n >= 0 {
		line, rest = data[:n], data[n+1:]
	}
	for len(line) > 0 && line[len(line)-1] == '\r' {
		line = line[:len(line)-1]
	}
	return line, rest
}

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
		p.head.level, p.head.body = NoLevel, 0
		p.head.stamp.set(&p.stamp)
		c.open(p.text, number, p.kind, &p.head, p.stream)
		index = len(c.Records) - 1
		c.Lines[len(c.Lines)-1].lacks = ^p.marks
		mayBeOutput = p.kind != Frame || p.bond == opensRecord
	}
	if mayBeOutput {
		c.markLoose(index, cues.find(p.text, p.kind, p.marks))
	}
}

func (c *Chunk) open(text []byte, number int, kind LineKind, h *header, stream []byte) {
	r := grow(&c.Records)
	r.Stream, r.Level, r.loose, r.cued = stream, h.level, false, false
	r.Stamp.set(&h.stamp)
	r.first, r.count, r.body = int32(len(c.Lines)), 1, int32(h.body)
	grow(&c.Lines).set(text, number, kind)
	if len(stream) == 0 {
		return
	}
	if len(c.recent) >= 2*streamReach {
		c.recent = slices.Delete(c.recent, 0, streamReach)
	}
	c.recent = append(c.recent, openRecord{index: len(c.Records) - 1, lastLine: number})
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
