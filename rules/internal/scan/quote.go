package scan

import (
	"bytes"
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
)

// contextLines is how many lines are kept on each side of a quoted one.
const contextLines = 2

// sample is the quote of a burst's first record.
type sample struct {
	history.Quote
	at   int64
	node int // the broker that wrote it, if a later record showed that; else noNode
}

// dropContext leaves the lists empty and without room, so that no later line is added to them.
func (s *sample) dropContext() { s.Before, s.After = nil, nil }

func copyLine(line *parse.Line, at int) history.Line {
	return history.CopyLine(line.Number, line.Text, at)
}

// quote copies the telling lines of a record, and those around it.
func (f *fileFold) quote(e *entry, h match.Hit) *sample {
	q := f.quoteAlone(e, h)
	f.context.around(e.line+int(h.Line), &q.Before, &q.After)
	return q
}

func (f *fileFold) quoteAlone(e *entry, h match.Hit) *sample {
	q := &sample{at: e.at.millis, node: noNode}
	q.File, q.Level, q.Borrowed = f.file.Name, e.level, e.Stamp.Detail == parse.NoTime
	q.Match = copyLine(&e.Lines[h.Line], int(h.At))
	q.Head = q.Match
	if h.Line > 0 {
		q.Head = copyLine(&e.Lines[0], 0)
	}
	addReason(&q.Quote, e.Record, int(h.Line))
	q.Trace = outerFrames(e.Lines)
	return q
}

// outerFrames joins the last frames of Kafka's in a record. It takes three to get from main to the kind of server.
func outerFrames(lines []parse.Line) string {
	const kept = 3
	var frames []string
	for i := len(lines) - 1; i > 0 && len(frames) < kept; i-- {
		if lines[i].Kind == parse.Frame && bytes.Contains(lines[i].Text, []byte("kafka")) {
			frames = append(frames, copyLine(&lines[i], 0).Text)
		}
	}
	return strings.Join(frames, "\n")
}

// contextKeeper copies the lines around a quote. It carries them over the ends of chunks,
// so that the chunk size does not show in a report.
type contextKeeper struct {
	lines   []parse.Line      // of the open chunk
	tail    []history.Line    // the last lines before it
	waiting []*[]history.Line // lists that want lines from the next chunk
}

func (c *contextKeeper) open(lines []parse.Line) {
	c.lines = lines
	c.waiting = slices.DeleteFunc(c.waiting, func(after *[]history.Line) bool { return c.fill(after, 0) })
}

func (c *contextKeeper) fill(after *[]history.Line, from int) (full bool) {
	for i := from; i < len(c.lines) && len(*after) < cap(*after); i++ {
		*after = append(*after, copyLine(&c.lines[i], 0))
	}
	return len(*after) == cap(*after)
}

func (c *contextKeeper) around(index int, before, after *[]history.Line) {
	both := new([2 * contextLines]history.Line)
	*before, *after = c.appendBefore(both[:0:contextLines], index), both[contextLines:contextLines]
	if !c.fill(after, index+1) {
		c.waiting = append(c.waiting, after)
	}
}

func (c *contextKeeper) appendBefore(lines []history.Line, index int) []history.Line {
	lines = append(lines, c.tail[max(0, len(c.tail)-max(0, contextLines-index)):]...)
	for i := max(0, index-contextLines); i < index; i++ {
		lines = append(lines, copyLine(&c.lines[i], 0))
	}
	return lines
}

func (c *contextKeeper) close() { c.tail, c.lines = c.appendBefore(nil, len(c.lines)), nil }

func (c *contextKeeper) lastLine() int {
	if len(c.tail) == 0 {
		return 0
	}
	return c.tail[len(c.tail)-1].Number
}
