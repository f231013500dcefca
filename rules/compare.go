package rules

import (
	"context"
	"fmt"
	"iter"
	"math"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/compare"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/drift"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/narrate"
)

// Comparison says what became of one input's troubles in a later one. Its lists are never nil.
type Comparison struct {
	Answer   string          `json:"answer"` // fixed, not-fixed, new-fault, cannot-tell or no-fault
	Summary  string          `json:"summary"`
	Faults   []FaultChange   `json:"faults"` // what remains, what is new, what is unknown, and what is gone
	Warnings []WarningChange `json:"warnings"`
	Settings []Change        `json:"settings"` // versions too
	Lags     []LagChange     `json:"lags"`
	Notes    []string        `json:"notes"`
	Before   Coverage        `json:"before"`
	After    Coverage        `json:"after"`
}

// FaultChange is one cause on one subject, with all its incidents on both sides.
type FaultChange struct {
	State    string   `json:"state"` // remains, new, unknown or gone
	Cause    string   `json:"cause"`
	Subject  Subject  `json:"subject"`
	Impact   Impact   `json:"impact"` // the worst in the later input, or else in the earlier
	Summary  string   `json:"summary"`
	Basis    string   `json:"basis"` // what State rests on
	Evidence Evidence `json:"evidence"`
}

// WarningChange is a kind of WARN, ERROR or FATAL record whose rate changed.
type WarningChange struct {
	Trend         string   `json:"trend"` // appeared, more, fewer or vanished
	Template      string   `json:"template"`
	Condition     string   `json:"condition"` // "" if no rule knows it
	Before        int64    `json:"before"`
	After         int64    `json:"after"`
	BeforePerHour *float64 `json:"before_per_hour"` // null for a log without a length
	AfterPerHour  *float64 `json:"after_per_hour"`
	Evidence      Evidence `json:"evidence"`
}

// LagChange is a group's lag in the last table of each input.
type LagChange struct {
	Group  string `json:"group"`
	Before *int64 `json:"before"`
	After  *int64 `json:"after"`
}

// Compare diagnoses two inputs, the earlier first. It fails as [Set.Analyze] does.
func (s *Set) Compare(ctx context.Context, before, after iter.Seq[Input], options Options) (*Comparison, error) {
	scanning := scanOptions(options)
	earlier, err := s.diagnose(ctx, before, scanning)
	if err != nil {
		return nil, fmt.Errorf("BEFORE: %w", err)
	}
	later, err := s.diagnose(ctx, after, scanning)
	if err != nil {
		return nil, fmt.Errorf("AFTER: %w", err)
	}
	pair := compare.New(sideOf(earlier), sideOf(later))
	outcomes := pair.Outcomes()
	warnings, tooRare := pair.Warnings()
	c := &Comparison{
		Warnings: each(warnings, newWarningChange), Lags: each(pair.Lags(), newLagChange),
		Settings: each(drift.Between(earlier.History, later.History), builder{later}.change),
		Notes:    list(narrate.Overlap(pair, tooRare)),
		Before:   builder{earlier}.coverage(scanning.Clock), After: builder{later}.coverage(scanning.Clock),
	}
	c.Answer, c.Summary = narrate.Compared(outcomes)
	c.Faults = each(outcomes, func(o compare.Outcome) FaultChange {
		if len(o.After) > 0 {
			return builder{later}.faultChange(pair, o)
		}
		return builder{earlier}.faultChange(pair, o)
	})
	return masked(c), nil
}

func sideOf(d *diagnose.Diagnosis) compare.Side {
	return compare.Side{History: d.History, Result: d.Result, MetLimit: d.MetLimit()}
}

func (b builder) faultChange(pair *compare.Pair, o compare.Outcome) FaultChange {
	i := o.Shown()
	f := FaultChange{
		State: string(o.State), Cause: i.Cause(), Subject: b.subject(i.Subject), Impact: Impact(i.Impact),
		Summary: narrate.Tell(b.History, i).Clause(), Basis: narrate.Basis(pair, o), Evidence: matchedLine(i.Root.Proof[0]),
	}
	if o.Loss != nil {
		f.Cause, f.Evidence = o.Loss.Condition.ID, matchedLine(o.Loss.Proof[0])
		f.Summary = narrate.TellFinding(b.History, o.Loss, incident.Recovered).Clause()
	}
	for _, other := range o.After {
		if Impact(other.Impact).AtLeast(f.Impact) {
			f.Impact = Impact(other.Impact)
		}
	}
	return f
}

func newWarningChange(w compare.Warning) WarningChange {
	change := WarningChange{
		Trend: string(w.Trend), Template: w.Example.Key, Before: w.Before.Count, After: w.After.Count,
		BeforePerHour: perHour(w.Before), AfterPerHour: perHour(w.After), Evidence: matchedLine(w.Example.Quote),
	}
	if signal := w.Example.Signal; signal != nil {
		change.Condition = signal.Condition.ID
		change.Template = string(match.AppendMasked(nil, []byte(afterLevel(w.Example.Quote))))
	}
	return change
}

// afterLevel returns a quoted line without its stamp and level, which the template of an unknown warning lacks too.
func afterLevel(q *history.Quote) string {
	_, message, hasLevel := strings.Cut(q.Match.Text, " "+levelNames[q.Level]+" ")
	if !hasLevel || q.Level < parse.Warn {
		return q.Match.Text
	}
	return strings.TrimSpace(message)
}

func perHour(r compare.Rate) *float64 {
	rate, known := r.PerHour()
	if !known {
		return nil
	}
	return new(math.Round(rate*100) / 100)
}

func newLagChange(l compare.Lag) LagChange {
	return LagChange{Group: l.Group, Before: number(l.Before), After: number(l.After)}
}
