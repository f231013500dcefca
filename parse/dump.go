package parse

import (
	"math"
	"strconv"
)

// Dump is a piece of command output. It is one of the pointer types of this package that
// embed [Source]; later releases may add more.
type Dump interface {
	Where() Source
}

// Source is where a dump, or a row of one, stands in its input.
type Source struct {
	Line   int
	Text   string // that line, less any wrapper; of JSON on one line, the object in question
	Stream string
	Stamp  Stamp // the line's own time, or that of a `date` line above it
}

// Where returns s, so that every type that embeds a Source is a Dump.
func (s Source) Where() Source { return s }

// Number is a cell that may hold no value. Kafka's "-" is unknown, never 0.
type Number struct {
	Value int64
	Known bool
}

// parseNumber reads a whole number or a placeholder, and reports whether cell is one of the two.
func parseNumber(cell string) (Number, bool) {
	if isPlaceholder(cell) {
		return Number{}, true
	}
	if cell == "" || !isDigit(cell[len(cell)-1]) {
		return Number{}, false
	}
	n, err := strconv.ParseInt(cell, 10, 64)
	if err != nil {
		return Number{}, false
	}
	return Number{Value: n, Known: true}, true
}

// placeholders stand in a cell that has no number.
var placeholders = [...]string{"-", "unknown", "N/A", "n/a", "–", "—"}

func isPlaceholder[Text string | []byte](cell Text) bool {
	for _, word := range &placeholders {
		if string(cell) == word {
			return true
		}
	}
	return false
}

// numberIn returns the number in cell, which is unknown if cell holds anything else.
func numberIn(cell string) Number {
	n, _ := parseNumber(cell)
	return n
}

// intIn is for digits that a pattern has matched. Too many of them give 0.
func intIn(cell string) int { return int(numberIn(cell).Value) }

// parseFloat reads a finite number, such as 1.048576E7.
func parseFloat(cell string) (float64, bool) {
	value, err := strconv.ParseFloat(cell, 64)
	return value, err == nil && !math.IsNaN(value) && !math.IsInf(value, 0)
}

// Inexact counts what a [DumpReader] could read only in part. A report should name each count above 0.
type Inexact struct {
	// RoundedRows is how many rows of group tables hold a number that a spreadsheet rounded, such as 9.12E+11.
	RoundedRows int
	// DamagedRows is how many rows of group tables were left out, as a number in them cannot be read.
	DamagedRows int
	// AmbiguousDates is how many `date` lines leave the order of day and month open, as 02/03/2026 does.
	// Only their time of day is used.
	AmbiguousDates int
}
