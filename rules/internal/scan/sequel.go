package scan

import (
	"bytes"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
)

// maxSequel is the bytes kept of a message that goes on below its line.
const maxSequel = 300

// addReason copies what it takes to quote the record's deepest reason whole.
func addReason(q *history.Quote, r *parse.Record, matched int) {
	q.Body = len(r.Lines[0].Text) - len(r.Message())
	deepest := match.DeepestException(r)
	if deepest < 0 {
		q.Sequel = sequelOf(r.Lines[matched+1:])
		return
	}
	line := &r.Lines[deepest]
	// A trace whose line breaks were lost has its reason far into the line.
	lastCause := bytes.LastIndex(line.Text, []byte("Caused by: "))
	q.Cause = q.Match
	if deepest != matched || lastCause > 0 {
		q.Cause = copyLine(line, max(lastCause, 0))
	}
	q.Sequel = sequelOf(r.Lines[deepest+1:])
	frame := match.Thrower(r)
	q.Thrower = string(frame[:min(len(frame), maxSequel)])
}

// sequelOf joins the lines of text that a list begins with.
func sequelOf(lines []parse.Line) string {
	var joined []byte
	for _, line := range lines {
		text := bytes.TrimSpace(line.Text)
		if line.Kind != parse.Text || len(joined)+len(text) > maxSequel {
			break
		}
		joined = append(append(joined, ' '), text...)
	}
	return string(joined)
}
