package parse

import "bytes"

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
	alone     lineRun // the latest lines, if each was a record of plain text under a wrapper
}

// Size returns the number of input bytes in the chunk.
func (c *Chunk) Size() int { return len(c.data) }

// Bytes returns the input that the chunk holds. It is valid until the chunk is filled again, and must not be changed.
func (c *Chunk) Bytes() []byte { return c.data }

// Parse fills Records and Lines. Different chunks can be parsed at the same time.
func (c *Chunk) Parse() {
	c.Records, c.Lines, c.recent, c.Cut = c.Records[:0], c.Lines[:0], c.recent[:0], 0
	c.seen, c.lastBlank, c.alone = 0, -1, lineRun{}
	c.unwrapper.arena = c.unwrapper.arena[:0]
	var head header
	var gc lastGCHeader
	for data, number := c.data, c.firstLine; len(data) > 0; number++ {
		var line []byte
		line, data = nextLine(data)
		if len(line) > c.maxLine {
			line = line[:c.maxLine]
			c.Cut++
		}
		switch {
		case len(c.split) > 0:
			c.addWrapped(line, number)
		case stockHeader(line, &head) && (head.level < Warn || bytes.IndexByte(line, '\\') < 0):
			c.seen++
			c.open(line, number, Header, &head, nil)
		case !opensSyslogLine(line) && c.addPlain(line, number, &gc):
			c.seen++
		case !c.endsInHeader() && c.freeText.read(line):
			c.seen++
			c.placeFreeText(&c.freeText.piece, number)
		default:
			c.addWrapped(line, number)
		}
	}
	c.placeAllSplit()
	for i := range c.Records {
		r := &c.Records[i]
		r.Lines = c.Lines[r.first : r.first+r.count : r.first+r.count]
	}
}

// addPlain is the short way for the commonest lines after the stock layout's: frames, and those of a GC log.
func (c *Chunk) addPlain(line []byte, number int, gc *lastGCHeader) bool {
	switch {
	case hasPrefix(line, "\tat ") && len(c.Lines) > 0 && c.Lines[len(c.Lines)-1].Kind != Text && isJavaFrame(line[1:]):
		c.extendPlain(line, number, Frame)
	case gc.read(line):
		c.open(line, number, Header, &gc.header, nil)
		c.markLoose(len(c.Records)-1, gcCues(line[gc.body:]))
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
