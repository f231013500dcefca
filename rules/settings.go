package rules

import (
	"context"
	"iter"

	"kafka-rca/rules/internal/drift"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/narrate"
)

// SettingsReport says what differs between nodes, and what changed over time. Its lists are never nil.
type SettingsReport struct {
	Subjects    []Subject    `json:"subjects"` // those whose settings are in the input
	Differences []Difference `json:"differences"`
	LeftOut     []string     `json:"left_out"` // keys that differ, and say only who or where a node is
	Changes     []Change     `json:"changes"`  // in time order
	Input       Coverage     `json:"input"`
}

// Difference is a setting whose last known value is not the same on all nodes of a role.
type Difference struct {
	Role   string  `json:"role"`   // broker, controller or connect
	Key    string  `json:"key"`    // "version" for Kafka's own
	Risk   string  `json:"risk"`   // how it endangers data; "" if it is not known to
	Values []Value `json:"values"` // the most common first
}

// Value is one subject's value of a setting.
type Value struct {
	Subject Subject `json:"subject"`
	Key     string  `json:"key"`
	Value   string  `json:"value"` // "(not set)" where a file leaves it at its default
	File    string  `json:"file"`
	Line    int     `json:"line"`
}

// Change is a setting or a version that has another value than before.
type Change struct {
	Time   string `json:"time"`
	Live   bool   `json:"live"` // it changed while the process ran
	Before Value  `json:"before"`
	After  Value  `json:"after"`
}

// Settings reads all inputs, and compares the settings in them. It fails as [Set.Analyze] does.
func (s *Set) Settings(ctx context.Context, inputs iter.Seq[Input], options Options) (*SettingsReport, error) {
	scanning := scanOptions(options)
	diagnosis, err := s.diagnose(ctx, inputs, scanning)
	if err != nil {
		return nil, err
	}
	b, h := builder{diagnosis}, diagnosis.History
	report := &SettingsReport{Subjects: []Subject{}, Differences: []Difference{}, LeftOut: []string{}, Input: b.coverage(scanning.Clock)}
	for _, same := range history.GroupBy(drift.All(h), func(s drift.Series) history.Subject { return s.Of }) {
		report.Subjects = append(report.Subjects, b.subject(same[0].Of))
	}
	var harmless []Difference
	for _, d := range drift.Differences(h) {
		switch {
		case drift.IsOwn(d.Key):
			report.LeftOut = appendNew(report.LeftOut, d.Key)
		case narrate.Risk(d) != "":
			report.Differences = append(report.Differences, b.difference(d))
		default:
			harmless = append(harmless, b.difference(d))
		}
	}
	report.Differences = append(report.Differences, harmless...)
	// A config outside the time window is kept, as it says what held inside it.
	changes := history.Filter(drift.Changes(h, history.Always), func(c drift.Change) bool { return !scanning.Clock.Excludes(c.At) })
	report.Changes = each(changes, b.change)
	return masked(report), nil
}

func (b builder) difference(d drift.Difference) Difference {
	difference := Difference{Role: d.Role, Key: d.Key, Risk: narrate.Risk(d)}
	for _, same := range d.ByValue() {
		difference.Values = append(difference.Values, each(same, b.value)...)
	}
	return difference
}

func (b builder) value(s history.Setting) Value {
	return Value{Subject: b.subject(s.Of), Key: s.Key, Value: drift.Shown(s), File: s.Quote.File, Line: s.Quote.Match.Number}
}

func (b builder) change(c drift.Change) Change {
	return Change{Time: c.At.Exact(), Live: c.Live, Before: b.value(c.Before), After: b.value(c.After)}
}
