// Package scan reads inputs on every core and folds what they hold into bursts, logs and dumps: which
// signals matched, when and in whose log. Its memory is capped for each signal, so a flood cannot
// evict the one fatal line, and the number of workers never changes the result.
package scan

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/history"
)

// Facts is all that was read.
type Facts struct {
	History *history.History
	Files   []File // the first maxListedFiles of each outcome
	Totals  Totals
	Caps    []Cap
	Assumed []Assumption
	Zones   []string // each Input.Zone by which stamps were read
	// FirstRecord is the first log record, for an input in which nothing speaks of Kafka.
	FirstRecord *history.Quote
	Remark      Remark // the most telling of all files

	hindsight *hindsight
}

// Totals sums up all files.
type Totals struct {
	Files, Skipped int
	Bytes, Records int64
	Dumps          int
	Kafka          bool // something in the input speaks of Kafka
	Clocks         Clocks

	Outside      int64 // records outside --since and --until
	DumpsOutside int

	// Each WARN, ERROR and FATAL record is a copy, was dropped at a cap, or is in a burst.
	Problems, Copies, Dropped int64
}

// Clocks says which kinds of stamp were seen.
type Clocks struct {
	Zoned, Zoneless, Converted bool
	NoYear, NoDate             bool
	YearGiven                  bool // stamps without a year took that of the dated ones
	RepeatedHour               bool
}

func (c Clocks) with(other Clocks) Clocks {
	return Clocks{
		Zoned: c.Zoned || other.Zoned, Zoneless: c.Zoneless || other.Zoneless, Converted: c.Converted || other.Converted,
		NoYear: c.NoYear || other.NoYear, NoDate: c.NoDate || other.NoDate,
	}
}

// File is the outcome of reading one input.
type File struct {
	Name    string
	Bytes   int64
	Records int64
	Dumps   int
	Skipped bool
	Problem string
}

// MetLimit reports whether a limit that the user can raise kept part of the input from being read.
func (f *Facts) MetLimit() bool {
	return slices.ContainsFunc(f.Files, func(file File) bool { return strings.Contains(file.Problem, "--max-") })
}

// Assumption is a broker id that came from a path.
type Assumption struct {
	Path string
	Node int
}

// Cap is a bound on memory that was reached.
type Cap struct {
	Kind CapKind
	Rule string // for SubjectsCap and TimesCap; "" for unknown messages
}

// CapKind says what a cap bounds.
type CapKind uint8

// The caps.
const (
	SubjectsCap CapKind = iota // groups, peers or kinds of message, for one signal
	TimesCap                   // older bursts were joined across long silences
	ActivityCap                // the same for when a process logged
	StreamsCap                 // containers or hosts in one file
	PlacesCap                  // folders whose logs give no broker id
	ProcessesCap
	RowsCap
	DumpsCap
)
