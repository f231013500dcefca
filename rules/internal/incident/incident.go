// Package incident turns findings into ranked incidents: it links each to what explains it, joins
// repeats, says whether each incident is over, and puts first what the sender most likely asks about.
// It asks what a condition does, and never which id it has.
package incident

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Undetermined is the cause of an incident whose root is only an effect.
const Undetermined = "undetermined"

// Status says whether an incident is over.
type Status string

// The statuses.
const (
	Ongoing   Status = "ongoing"   // it still fails where its evidence ends
	Recovered Status = "recovered" // the input shows that it ended
	Unknown   Status = "unknown"
)

// Incident is a root finding and all that it explains.
type Incident struct {
	Root    *check.Finding
	Repeats []*check.Finding // later findings that are the root again, as in a crash loop
	Steps   []*check.Finding // in time order: what led up to the root, and what followed
	Nearby  []*check.Finding // errors that no rule knows, from the same time

	Subject    history.Subject
	Confidence spec.Confidence
	Impact     spec.Impact // the worst reached
	history.Span

	Status   Status
	Recovery *history.Burst // the line that shows it to be over; nil if it only stopped
	Quiet    time.Duration  // how long the log went on without it, if it only stopped
	Standing Standing
	Ending   []ProcessState // that of the whole input, which advice must fit
}

// Result is the diagnosis of one input.
type Result struct {
	Incidents []*Incident      // the verdict first
	Answers   []*check.Finding // one for each group with command output, the gravest first
	Unlisted  check.Unlisted   // the groups that Answers had no room for
	Brief     []*check.Finding // faults that passed at once and are in no incident
	Ending    []ProcessState   // the state in which the input leaves each process
	Account   Account
}

// From assembles the incidents.
func From(catalog *spec.Catalog, h *history.History, found *check.Result) *Result {
	result := &Result{Answers: answersIn(found.Findings), Unlisted: found.Unlisted}
	forest := link(catalog, h, found)
	result.Incidents, result.Brief = assemble(h, forest, len(result.Answers) > 0)
	result.Ending = ending(h, result.Incidents)
	for _, i := range result.Incidents {
		i.Ending = result.Ending
	}
	rank(h, result.Incidents, result.Ending)
	result.Account = account(h, found, result)
	return result
}

// Cause returns the root's id, or Undetermined.
func (i *Incident) Cause() string {
	if i.Root.Condition.Kind == spec.Cause {
		return i.Root.Condition.ID
	}
	return Undetermined
}

// Findings returns the root, its repeats and the steps.
func (i *Incident) Findings() []*check.Finding {
	return slices.Concat([]*check.Finding{i.Root}, i.Repeats, i.Steps)
}

// Downs returns the findings that left the incident's subject down, in time order.
func (i *Incident) Downs() []*check.Finding {
	downs := history.Filter(i.Findings(), func(f *check.Finding) bool {
		return f.Condition.Does.LeavesDown() && f.Subject.MayBe(i.Subject)
	})
	slices.SortStableFunc(downs, (*check.Finding).Compare)
	return downs
}

// Value returns what the root knows by this name, or else a step.
func (i *Incident) Value(name string) string {
	const searched = 100 // A long loop only repeats itself.
	if value := i.Root.Value(name); value != "" {
		return value
	}
	findings := i.Findings()
	for _, f := range findings[1:min(len(findings), searched)] {
		if value := f.Value(name); value != "" {
			return value
		}
	}
	return ""
}

// OverAt returns when the incident last did harm.
func (i *Incident) OverAt() history.Time {
	if i.Recovery != nil && i.Recovery.From.After(i.To) && i.holds() {
		return i.Recovery.From
	}
	return i.To
}

func (i *Incident) holds() bool {
	return slices.ContainsFunc(i.Findings(), func(f *check.Finding) bool { return f.Condition.Holds() })
}
