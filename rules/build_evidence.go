package rules

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/narrate"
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
		if q.Output && q.Head != q.Match { // A row stays under its header.
			text = strings.TrimRight(line.Text, " ")
		}
		if last := len(all) - 1; last >= 0 && all[last].Line == line.Number { // A JSON event is one line, trace and all.
			all[last].Text += "\n" + text
		} else {
			all = append(all, Evidence{
				File: q.File, Line: line.Number, Text: text, Context: []ContextLine{}, Time: q.Time.Exact(), Output: q.Output,
			})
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
		all = appendEvidence(all, q, withCause)
	}
	return all
}

// appendEvidence adds the lines of a quote that are new. A header is not, if a table of the same time has given it.
func appendEvidence(all []Evidence, q *history.Quote, withCause bool) []Evidence {
	for _, e := range evidenceOf(q, withCause) {
		isHeader := q.Output && e.Line == q.Head.Number && q.Head != q.Match
		isQuoted := slices.ContainsFunc(all, func(other Evidence) bool {
			return other.File == e.File && other.Line == e.Line || isHeader && other.Text == e.Text && other.Time == e.Time
		})
		if !isQuoted {
			all = append(all, e)
		}
	}
	return all
}

// proofOf is like evidenceOfAll, and adds the lines from which a story's clause takes its values.
func proofOf(s *narrate.Story, quotes []*history.Quote, withCause bool) []Evidence {
	all := evidenceOfAll(quotes, withCause)
	for _, source := range s.Sources() {
		all = appendEvidence(all, source.Quote, source.InCause)
	}
	return all
}

func matchedLine(q *history.Quote) Evidence {
	all := evidenceOf(q, false)
	return all[len(all)-1]
}
