package rules

import (
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/ask"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
)

// Selection says which records to read. The zero value selects every log entry.
type Selection struct {
	Question
	// Incident is a place, from 1, in the report for the same Question. All its records are selected,
	// whomever they name.
	Incident  int
	SetAside  bool   // only the warnings and errors that were set aside
	Unknown   bool   // only those that no rule accounts for
	Condition string // only the records that show the rule with this id
	Context   int    // records to add before and after each, from its own file
}

// Record is a log entry with its trace, or a line of other text.
type Record struct {
	File     string        `json:"file"`
	Time     string        `json:"time"` // that of the record before it, if it has none
	Writer   Subject       `json:"writer"`
	Lines    []ContextLine `json:"lines"`     // less any wrapper
	Context  bool          `json:"context"`   // it only stands near a selected record
	SetAside string        `json:"set_aside"` // why, under [Selection.SetAside]
	// Order sorts by time, where Time as text does not. Records without a time have the highest.
	Order int64 `json:"-"`
}

// Records diagnoses the inputs, reads them again, and calls visit with each selected record. inputs must give
// the same streams each time. A file's records come in order, and those of several files in any; the calls
// never overlap. An error from visit ends the reading.
func (s *Set) Records(ctx context.Context, inputs iter.Seq[Input], options Options, selection Selection, visit func(Record) error) error {
	if selection.Condition != "" {
		if _, err := s.Rule(selection.Condition); err != nil {
			return err
		}
	}
	q, err := s.inquire(ctx, inputs, options, selection.Question)
	if err != nil {
		return err
	}
	wanted, err := q.filter(ctx, selection)
	if err != nil {
		return err
	}
	found := false
	err = q.visit(ctx, selection, wanted, func(r Record) error {
		found = true
		return visit(r)
	})
	if err != nil || found || selection.Incident != 0 {
		return err
	}
	return q.follow(ctx) // Only that tells a name which the input lacks from one whose records do not fit.
}

func (q *inquiry) visit(ctx context.Context, selection Selection, wanted ask.Filter, visit func(Record) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var turn sync.Mutex
	emit := func(r Record) {
		turn.Lock()
		defer turn.Unlock()
		if ctx.Err() != nil {
			return
		}
		if err := visit(r); err != nil {
			stop(err)
		}
	}
	_ = q.replay(ctx, func() scan.Reader { // It fails only when ctx ends.
		return (&excerpt{inquiry: q, selection: selection, wanted: wanted, emit: emit}).read
	})
	return context.Cause(ctx)
}

func (q *inquiry) filter(ctx context.Context, selection Selection) (ask.Filter, error) {
	if selection.Incident != 0 {
		if err := q.follow(ctx); err != nil {
			return nil, err
		}
		i, err := q.incidentAt(selection.Incident)
		if err != nil {
			return nil, err
		}
		return q.OfIncident(i, selection.Condition), nil
	}
	return func(r *scan.Seen) bool {
		return (selection.Condition == "" || ask.Matches(r, selection.Condition)) &&
			(!selection.SetAside || q.IsSetAside(r)) && (!selection.Unknown || q.IsUnknown(r)) && q.Fits(r)
	}, nil
}

// incidentAt counts as a report does: those with a story, and then the unlisted ones.
func (q *inquiry) incidentAt(number int) (*incident.Incident, error) {
	b := q.narrowed(q.Incidents())
	listed := b.listed()
	all := append(listed, history.Filter(b.Incidents, func(i *incident.Incident) bool { return !slices.Contains(listed, i) })...)
	if number < 1 || number > len(all) {
		return nil, fmt.Errorf("there is no incident %d; the report has %s", number, phrase.Count(len(all), "incident"))
	}
	return all[number-1], nil
}

// excerpt picks the records of one file.
type excerpt struct {
	*inquiry
	selection Selection
	wanted    ask.Filter
	emit      func(Record)

	file    string   // its name, masked
	before  []Record // the latest that were not selected
	after   int      // how many more follow a selected one
	secrets scrub.Sequence
}

func (e *excerpt) read(r *scan.Seen) {
	selected := e.wanted(r)
	// Outside a log, a secret may stand on the line after its key, and so in the next record.
	if !selected && e.selection.Context == 0 && r.IsEntry {
		return
	}
	record := e.copyOf(r)
	record.Context = !selected
	switch {
	case selected:
		for _, earlier := range e.before {
			e.emit(earlier)
		}
		if fate, _ := e.FateOf(r); e.selection.SetAside {
			record.SetAside = narrate.SetAside[fate.Reason].Text
		}
		e.emit(record)
		e.before, e.after = e.before[:0], e.selection.Context
	case e.after > 0:
		e.emit(record)
		e.after--
	default:
		e.before = append(e.before, record)
		e.before = e.before[max(0, len(e.before)-e.selection.Context):]
	}
}

func (e *excerpt) copyOf(r *scan.Seen) Record {
	at := e.TimeOf(r)
	if e.file == "" {
		e.file = scrub.Text(r.File)
	}
	record := Record{File: e.file, Time: at.Exact(), Writer: builder{e.diagnosis}.subject(r.Writer), Order: orderOf(at)}
	record.Lines = each(r.Lines, func(line parse.Line) ContextLine {
		text := strings.ReplaceAll(strings.TrimRight(e.secrets.Mask(string(line.Text)), " \t"), "\t", "    ")
		return ContextLine{Line: line.Number, Text: scrub.Controls(text)}
	})
	return record
}

// orderOf puts the most detailed times first, as they cannot be compared with the others.
func orderOf(t history.Time) int64 {
	if !t.Known() {
		return math.MaxInt64
	}
	return int64(parse.FullDate-t.Detail)<<56 + t.Millis
}
