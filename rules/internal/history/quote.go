package history

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

// Quote is a copy of the lines of a record that prove something.
type Quote struct {
	File  string
	Head  Line // the record's first line
	Match Line // the line that matched, which may be Head
	Cause Line // the deepest exception; zero if there is none
	// Sequel is how the deepest exception's message, or else Match, goes on in the lines below.
	Sequel  string
	Thrower string // the deepest exception's first frame outside the JDK
	Body    int    // where the message starts in Head
	Before  []Line
	After   []Line
	Trace   string // the outermost of Kafka's frames, which name the program and often its jar
	Values  []match.Value
	Level   parse.Level
	Time    Time // of its record or its dump; unknown if that has none of its own
	// Output is set for a line of command output or of a settings dump, whose columns matter.
	Output bool
	// Borrowed is set when the record had no time, and took that of the record before it.
	Borrowed bool
}

// Line is a line of input, cut to a length that a report can show.
type Line struct {
	Number int
	Text   string
}

// Value returns what the record gives for a name: by its signal's captures, or else in one of the
// ways in which Kafka names such a thing everywhere. It is "" if there is none.
func (q *Quote) Value(name string) string {
	for _, v := range q.Values {
		if v.Name == name {
			return v.Text
		}
	}
	return match.CommonValue(name, q.Head.Text, q.Match.Text, q.Cause.Text)
}

// Shows is like Value, for what is true of a whole process, such as its platform. The record's
// frames and the lines around it count too.
func (q *Quote) Shows(name string) string {
	lines := []string{q.Head.Text, q.Match.Text, q.Cause.Text, q.Trace}
	for _, line := range slices.Concat(q.Before, q.After) {
		lines = append(lines, line.Text)
	}
	return match.CommonValue(name, lines...)
}

// FirstShown returns what the first of some quotes shows for a name, or "".
func FirstShown(quotes []*Quote, name string) string {
	for _, q := range quotes {
		if value := q.Shows(name); value != "" {
			return value
		}
	}
	return ""
}

// Compare orders quotes by file and line.
func (q *Quote) Compare(other *Quote) int {
	return cmp.Or(cmp.Compare(q.File, other.File), cmp.Compare(q.Match.Number, other.Match.Number))
}

// RecordID tells a record from all others.
type RecordID struct {
	File string
	Line int
}

// Record returns the record that q is from.
func (q *Quote) Record() RecordID { return RecordID{q.File, q.Head.Number} }

// maxQuoted is the bytes of one line that fit in six rows of a terminal.
const maxQuoted = 480

// CopyLine copies a line. Of a long one it keeps the start, and the part from the byte at on.
func CopyLine(number int, text []byte, at int) Line {
	if len(text) <= maxQuoted {
		return Line{number, string(text)}
	}
	if at < maxQuoted*2/3 {
		return Line{number, prefix(text, maxQuoted) + "…"}
	}
	rest := prefix(text[at:], maxQuoted/2)
	if at+len(rest) < len(text) {
		rest += "…"
	}
	return Line{number, prefix(text, maxQuoted/2) + " … " + rest}
}

// cutLine is like CopyLine from the start of a string, which needs no copy.
func cutLine(number int, text string) Line {
	if len(text) <= maxQuoted {
		return Line{number, text}
	}
	return CopyLine(number, []byte(text), 0)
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
