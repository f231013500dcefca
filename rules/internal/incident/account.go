package incident

import (
	"cmp"
	"math"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Account says where each burst went, so that no warning vanishes.
type Account struct {
	Fates map[*history.Burst]Fate
	Leads []*Lead // those nearest to the verdict first
}

// Fate is what became of a burst. The zero value means that it is unknown, and among the leads.
type Fate struct {
	Incident *Incident
	Reason   check.Reason // why it was set aside
}

// Lead is a warning or an error that no rule accounts for, with its repeats. It is never a cause, and never hidden.
type Lead struct {
	Bursts   history.Bursts
	Level    parse.Level
	distance time.Duration // from the start of the first incident
}

func account(h *history.History, found *check.Result, result *Result) Account {
	a := Account{Fates: map[*history.Burst]Fate{}}
	for _, i := range slices.Backward(result.Incidents) {
		for _, f := range i.Findings() {
			for _, b := range f.Bursts {
				a.Fates[b] = Fate{Incident: i}
			}
		}
	}
	var unknown history.Bursts
	for _, b := range h.All() {
		fate, placed := a.Fates[b]
		if !placed {
			fate.Reason = cmp.Or(found.SetAside[b], reasonByRule(b))
			a.Fates[b] = fate
		}
		// An unknown error that is an incident stays a lead, as the incident quotes only one kind.
		if b.Problems > 0 && (fate == Fate{} || b.Signal == nil && fate.Incident != nil) {
			unknown = append(unknown, b)
		}
	}
	a.Leads = leads(unknown, result.Incidents)
	return a
}

// reasonByRule is 0 for a burst that its rule gives no excuse.
func reasonByRule(b *history.Burst) check.Reason {
	switch {
	case b.Writer.Kind == history.Foreign:
		return check.Foreign
	case b.Signal == nil:
		return 0
	case !b.Signal.Condition.IsFault():
		return check.Harmless
	case b.Signal.Condition.Routine || b.Signal.Condition.IsReleased() && (b.Signal.Condition.Kind == spec.Effect || !b.IsFailure()):
		return check.PassedAtOnce
	}
	return 0
}

func leads(unknown history.Bursts, incidents []*Incident) (all []*Lead) {
	type kind struct {
		signal   *spec.Signal
		template string
	}
	for _, bursts := range history.GroupBy(unknown, func(b *history.Burst) kind { return kind{b.Signal, b.Key} }) {
		lead := &Lead{Bursts: bursts, distance: math.MaxInt64}
		for _, b := range bursts {
			lead.Level = max(lead.Level, b.Quote.Level)
			if len(incidents) > 0 && incidents[0].From.Comparable(b.From) {
				lead.distance = min(lead.distance, max(b.From.Sub(incidents[0].From), incidents[0].From.Sub(b.To), 0))
			}
		}
		all = append(all, lead)
	}
	slices.SortStableFunc(all, func(a, b *Lead) int {
		return cmp.Or(
			cmp.Compare(a.distance, b.distance),
			cmp.Compare(b.Level, a.Level),
			cmp.Compare(b.Bursts.Count(), a.Bursts.Count()),
		)
	})
	return all
}
