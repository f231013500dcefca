package render

import (
	"cmp"
	"slices"

	"kafka-rca/rules"
)

// excerpt is a run of neighbouring lines of a log, or lines of one command's output.
type excerpt struct {
	File   string
	Output bool   // its columns must hold
	Taken  string // when command output was taken, if that is known; a log's lines have their own times
	Lines  []excerptLine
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

// Caption is the location, and the time of command output.
func (e excerpt) Caption() string { return e.Location() + e.takenText() }

func (e excerpt) takenText() string {
	if e.Taken == "" {
		return ""
	}
	return ", as of " + e.Taken
}

func (e excerpt) texts() (all []string) {
	for _, line := range e.Lines {
		all = append(all, line.Text)
	}
	return all
}

// joins reports whether two excerpts read as one: a record's head and its exception, or a table's header and its rows.
func (e excerpt) joins(other excerpt) bool {
	if e.File != other.File || e.Output != other.Output || e.Taken != other.Taken {
		return false
	}
	first, last := other.Lines[0].Number, other.Lines[len(other.Lines)-1].Number
	return e.Output || first <= e.Lines[len(e.Lines)-1].Number+1 && e.Lines[0].Number <= last+1
}

// excerpts shows each line of some evidence once, with the lines around it.
func excerpts(evidence []rules.Evidence) []excerpt {
	var all []excerpt
	for _, e := range evidence {
		lines := []excerptLine{{Number: e.Line, Text: e.Text, Quoted: true}}
		for _, near := range e.Context {
			lines = append(lines, excerptLine{Number: near.Line, Text: near.Text})
		}
		added := excerpt{File: e.File, Output: e.Output, Lines: inLineOrder(lines)}
		if e.Output {
			added.Taken = seconds(e.Time)
		}
		place := slices.IndexFunc(all, added.joins)
		if place >= 0 {
			all[place].Lines = inLineOrder(append(all[place].Lines, added.Lines...))
		} else {
			all = append(all, added)
		}
	}
	for _, e := range all {
		if e.Output {
			for i, text := range narrowed(e.texts()) {
				e.Lines[i].Text = text
			}
		}
	}
	return all
}

// bareExcerpts is like [excerpts], without the lines around.
func bareExcerpts(evidence []rules.Evidence) []excerpt {
	evidence = slices.Clone(evidence)
	for i := range evidence {
		evidence[i].Context = nil
	}
	return excerpts(evidence)
}

// inLineOrder sorts lines and keeps one of each number, the quoted one if there is one.
func inLineOrder(lines []excerptLine) []excerptLine {
	rank := map[bool]int{true: 0, false: 1}
	slices.SortStableFunc(lines, func(a, b excerptLine) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), rank[a.Quoted]-rank[b.Quoted])
	})
	return slices.CompactFunc(lines, func(a, b excerptLine) bool { return a.Number == b.Number })
}
