// Package scan reads inputs on every core and folds what they hold into Facts: which signals
// matched, when and on whose log, and the dumps. Its memory is capped for each signal, so a
// flood cannot evict the one fatal line, and the number of workers never changes the result.
package scan

import (
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/series"
)

// NoNode stands where no broker id is known.
const NoNode = match.NoPeer

// Facts is all that the diagnosis knows of the input.
type Facts struct {
	Tracks   []*Track // in a fixed order
	Activity []*Activity
	Dumps    []Dump
	Files    []File // the first maxListedFiles of each outcome
	Totals   Totals
	Caps     []string // what was dropped to bound memory
	Assumed  []string // node ids that came from a path
	Zones    []string // each Input.Zone by which stamps were read
	// FirstRecord is the first log record, for an input in which nothing speaks of Kafka.
	FirstRecord *Quote
}

// Totals sums up all files.
type Totals struct {
	Files, Skipped int
	Bytes, Records int64
	Outside        int64 // records outside --since and --until
	Dumps          int
	Kafka          bool // something in the input speaks of Kafka
	Clocks         Clocks
}

// Clocks says which kinds of stamp were seen.
type Clocks struct{ Zoned, Zoneless, Converted, NoYear, NoDate bool }

// File is the outcome of reading one input.
type File struct {
	Name    string
	Bytes   int64
	Records int64
	Dumps   int
	Skipped bool
	Problem string
}

// Writer is the process that wrote a record.
type Writer struct {
	Node   int    // its broker id, or NoNode
	Place  string // where its log lies, when it has no id
	Client bool
}

// Time is a moment on the input's one timeline. With no stamp at all, Millis is a line number.
type Time struct {
	Millis int64
	Detail parse.Detail
}

// TrackKey is what the occurrences of one track share.
type TrackKey struct {
	Signal *match.Signal // nil for a record that no rule knows
	Level  parse.Level   // of an unknown record
	Writer Writer
	Peer   int
	Name   string // the group or key, or an unknown record's template
	Detail parse.Detail
	File   string // set when there are no times, as line numbers order one file only
}

// Track is the occurrences of one signal on one subject.
type Track struct {
	TrackKey
	Series series.Series[*Quote]
	Values []match.Value // distinct, from the first occurrences
	count  int64
	shelf  *shelf
}

// Activity is when one writer logged anything. Warnings and errors are marked.
type Activity struct {
	Writer Writer
	Detail parse.Detail
	Series series.Series[struct{}]
}

// Quote is a copy of the lines of a record that prove something.
type Quote struct {
	File   string
	Head   Line // the record's first line
	Match  Line // the line that matched, which may be Head
	Cause  Line // the deepest exception; zero if there is none
	Before []Line
	After  []Line
	Values []match.Value
	// Borrowed is set when the record had no time, and took that of the record before it.
	Borrowed bool
}

// Line is a line of input, cut to a length that a report can show.
type Line struct {
	Number int
	Text   string
}

// Value returns the captured value with this name, or "".
func (q *Quote) Value(name string) string {
	for _, v := range q.Values {
		if v.Name == name {
			return v.Text
		}
	}
	return ""
}

// Dump is command output, with where it was found.
type Dump struct {
	parse.Dump
	File          string
	Writer        Writer
	Time          Time
	Before, After []Line         // around the dump's own line, when it is one line long
	zone          *time.Location // Input.Zone
}

// Quote quotes one line of the dump's file.
func (d Dump) Quote(number int, text string) *Quote {
	line := Line{Number: number, Text: excerpt([]byte(text), 0)}
	q := &Quote{File: d.File, Head: line, Match: line}
	if number == d.Where().Line {
		q.Before, q.After = d.Before, d.After
	}
	return q
}

// QuoteSource quotes the dump's own line.
func (d Dump) QuoteSource() *Quote { return d.Quote(d.Where().Line, d.Where().Text) }
