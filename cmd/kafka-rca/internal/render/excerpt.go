package render

import (
	"cmp"
	"slices"

	"kafka-rca/rules"
)

// excerpt is a run of neighbouring lines of one file.
type excerpt struct {
	File  string
	Lines []excerptLine
}

type excerptLine struct {
	Number int
	Text   string
	Quoted bool // it is evidence, and not merely near some
}

// Location names the first quoted line.
func (e excerpt) Location() string {
	first := slices.IndexFunc(e.Lines, func(l excerptLine) bool { return l.Quoted })
	return location(rules.Evidence{File: e.File, Line: e.Lines[first].Number})
}

// excerpts joins evidence that touches or overlaps, so that a record's head and its
// exception are shown once and together.
func excerpts(evidence []rules.Evidence) []excerpt {
	var all []excerpt
	for _, e := range evidence {
		lines := []excerptLine{{Number: e.Line, Text: e.Text, Quoted: true}}
		for _, near := range e.Context {
			lines = append(lines, excerptLine{Number: near.Line, Text: near.Text})
		}
		lines = inLineOrder(lines)
		place := slices.IndexFunc(all, func(x excerpt) bool {
			return x.File == e.File && lines[0].Number <= x.Lines[len(x.Lines)-1].Number+1 && x.Lines[0].Number <= lines[len(lines)-1].Number+1
		})
		if place < 0 {
			all = append(all, excerpt{File: e.File, Lines: lines})
		} else {
			all[place].Lines = inLineOrder(append(all[place].Lines, lines...))
		}
	}
	return all
}

// inLineOrder sorts lines and keeps one of each number, the quoted one if there is one.
func inLineOrder(lines []excerptLine) []excerptLine {
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(lines, func(a, b excerptLine) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), rank[a.Quoted]-rank[b.Quoted])
	})
	return slices.CompactFunc(lines, func(a, b excerptLine) bool { return a.Number == b.Number })
}
