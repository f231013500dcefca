package scan

import (
	"slices"
	"unicode/utf8"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

const (
	maxQuoted    = 480 // bytes of one line
	contextLines = 2   // on each side of a quoted line
)

// excerpt copies a line. Of a long one it keeps the start, and the part from the match on.
func excerpt(text []byte, at int) string {
	if len(text) <= maxQuoted {
		return string(text)
	}
	if at < maxQuoted*2/3 {
		return prefix(text, maxQuoted) + "…"
	}
	rest := prefix(text[at:], maxQuoted/2)
	if at+len(rest) < len(text) {
		rest += "…"
	}
	return prefix(text, maxQuoted/2) + " … " + rest
}

func prefix(text []byte, n int) string {
	if n >= len(text) {
		return string(text)
	}
	for back := 0; back < utf8.UTFMax && !utf8.RuneStart(text[n]); back++ {
		n--
	}
	return string(text[:n])
}

func copyLine(line *parse.Line, at int) Line {
	return Line{Number: line.Number, Text: excerpt(line.Text, at)}
}

// quote copies the telling lines of r. matched indexes r.Lines, and first is r's place in the chunk.
func (f *fileFold) quote(r *parse.Record, matched, at, first int) *Quote {
	q := &Quote{File: f.file.Name, Match: copyLine(&r.Lines[matched], at), Borrowed: r.Stamp.Detail == parse.NoTime}
	if q.Head = q.Match; matched > 0 {
		q.Head = copyLine(&r.Lines[0], 0)
	}
	if deepest := match.DeepestException(r); deepest == matched {
		q.Cause = q.Match
	} else if deepest >= 0 {
		q.Cause = copyLine(&r.Lines[deepest], 0)
	}
	f.context.around(first+matched, &q.Before, &q.After)
	return q
}

// contextKeeper copies the lines around a quote. It carries them over the ends of chunks,
// so that the chunk size does not show in a report.
type contextKeeper struct {
	lines   []parse.Line // of the open chunk
	tail    []Line       // the last lines before it
	waiting []*[]Line    // lists that want lines from the next chunk
}

func (c *contextKeeper) open(lines []parse.Line) {
	c.lines = lines
	c.waiting = slices.DeleteFunc(c.waiting, func(after *[]Line) bool { return c.fill(after, 0) })
}

func (c *contextKeeper) fill(after *[]Line, from int) (full bool) {
	for i := from; i < len(c.lines) && len(*after) < contextLines; i++ {
		*after = append(*after, copyLine(&c.lines[i], 0))
	}
	return len(*after) == contextLines
}

func (c *contextKeeper) around(index int, before, after *[]Line) {
	*before, *after = c.before(index), make([]Line, 0, contextLines)
	if !c.fill(after, index+1) {
		c.waiting = append(c.waiting, after)
	}
}

func (c *contextKeeper) before(index int) []Line {
	lines := make([]Line, 0, contextLines)
	lines = append(lines, c.tail[max(0, len(c.tail)-max(0, contextLines-index)):]...)
	for i := max(0, index-contextLines); i < index; i++ {
		lines = append(lines, copyLine(&c.lines[i], 0))
	}
	return lines
}

func (c *contextKeeper) close() { c.tail, c.lines = c.before(len(c.lines)), nil }

func (c *contextKeeper) lastLine() int {
	if len(c.tail) == 0 {
		return 0
	}
	return c.tail[len(c.tail)-1].Number
}
