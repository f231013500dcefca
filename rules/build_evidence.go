package rules

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/history"
)

// evidenceOf lists the lines of a quote. withCause adds the deepest exception, for a failure whose reason no rule knows.
func evidenceOf(q *history.Quote, withCause bool) []Evidence {
	lines := []history.Line{q.Head, q.Match}
	if withCause && q.Cause.Text != "" {
		lines = append(lines, q.Cause)
	}
	var all []Evidence
	for _, line := range slices.Compact(lines) {
		text := strings.TrimSpace(line.Text)
		if last := len(all) - 1; last >= 0 && all[last].Line == line.Number { // A JSON event is one line, trace and all.
			all[last].Text += "\n" + text
		} else {
			all = append(all, Evidence{File: q.File, Line: line.Number, Text: text, Context: []ContextLine{}})
		}
		if line == q.Match && len(q.Before)+len(q.After) > 0 {
			all[len(all)-1].Context = each(slices.Concat(q.Before, []history.Line{line}, q.After), func(l history.Line) ContextLine {
				return ContextLine{Line: l.Number, Text: strings.TrimRight(l.Text, " ")}
			})
		}
	}
	return all
}

// evidenceOfAll lists the lines of several quotes, each line once.
func evidenceOfAll(quotes []*history.Quote, withCause bool) []Evidence {
	const maxQuotes = 4
	all := []Evidence{}
	for _, q := range quotes[:min(len(quotes), maxQuotes)] {
		for _, e := range evidenceOf(q, withCause) {
			// A line is quoted once, and so is the header that several snapshots repeat.
			isHeader := e.Line == q.Head.Number && q.Head != q.Match && q.Cause.Text == ""
			if !slices.ContainsFunc(all, func(other Evidence) bool {
				return other.File == e.File && other.Line == e.Line || isHeader && slices.Equal(strings.Fields(other.Text), strings.Fields(e.Text))
			}) {
				all = append(all, e)
			}
		}
	}
	return all
}

func matchedLine(q *history.Quote) Evidence {
	all := evidenceOf(q, false)
	return all[len(all)-1]
}
