// Package compare says what became of one input's incidents, warnings and lags in a later one.
package compare

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/drift"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/spec"
)

// Side is one diagnosed input.
type Side struct {
	*history.History
	*incident.Result
	MetLimit bool // part of it was not read
}

// Pair is two inputs to compare.
type Pair struct {
	Before, After Side
	// Cut is where Before ends, if After reaches back to it, as a second copy of the same logs does.
	// What After holds up to then is Before's.
	Cut history.Time
}

// New finds out whether the two inputs overlap.
func New(before, after Side) *Pair {
	p := &Pair{Before: before, After: after}
	if after.Span.Holds(before.Span.To) {
		p.Cut = before.Span.To
	}
	return p
}

// IsSwapped reports whether After is known to end first.
func (p *Pair) IsSwapped() bool { return p.After.Span.To.Before(p.Before.Span.To) }

// Fresh returns the part of a span that Before does not hold.
func (p *Pair) Fresh(span history.Span) history.Span {
	if span.From.Before(p.Cut) {
		span.From = p.Cut
	}
	if span.To.Before(span.From) {
		span.To = span.From
	}
	return span
}

// State is what became of a fault.
type State string

// The states, in the order of a list.
const (
	Remains State = "remains"
	Arose   State = "new"
	Unknown State = "unknown"
	Gone    State = "gone"
)

// Basis is why a fault is taken to be gone, or why that is unknown.
type Basis uint8

// The bases.
const (
	NoBasis   Basis = iota
	Recovery        // After holds the line that ends it
	Absence         // After is long enough for it to have shown
	NewOutput       // the same command, run again, does not show it
	TooShort
	NoLog    // After has nothing from where it showed
	NoOutput // the command that showed it was not run again
	Unread   // a limit kept part of After from being read
	NotBack  // it left its subject down, and After does not show that up
)

// Outcome is one fault, with its incidents on both sides.
type Outcome struct {
	State           State
	Basis           Basis
	Before, After   []*incident.Incident
	Proof           *history.Burst // for Recovery
	Loss            *check.Finding // set if only this step of After's incident is new
	Watched, Needed time.Duration  // for Absence and TooShort
}

// Shown returns the incident that stands for the fault: that of After if there is one.
func (o Outcome) Shown() *incident.Incident { return slices.Concat(o.After, o.Before)[0] }

// Outcomes returns every fault of either side, those that need attention first.
func (p *Pair) Outcomes() (all []Outcome) {
	later := history.Filter(p.After.Incidents, func(i *incident.Incident) bool { return p.isFresh(i) && !p.isAftermath(i) })
	for _, same := range byFault(p.Before.Incidents) {
		o := Outcome{State: Remains, Before: same}
		o.After = history.Filter(later, func(i *incident.Incident) bool { return continues(same[0], i) })
		later = history.Filter(later, func(i *incident.Incident) bool { return !slices.Contains(o.After, i) })
		if len(o.After) == 0 || len(o.After) == 1 && p.isTail(o.After[0]) {
			all = append(all, p.freshLoss(o.After)...)
			o = p.judge(o)
		}
		all = append(all, o)
	}
	for _, same := range byFault(later) {
		all = append(all, Outcome{State: Arose, After: same})
	}
	order := []State{Remains, Arose, Unknown, Gone}
	slices.SortStableFunc(all, func(a, b Outcome) int { return slices.Index(order, a.State) - slices.Index(order, b.State) })
	return all
}

// freshLoss returns the first loss of data that an old incident brought after Before had ended, as a bad restart can.
func (p *Pair) freshLoss(tail []*incident.Incident) []Outcome {
	for _, i := range tail {
		for _, f := range i.Findings() {
			if f.Impact == spec.DataLoss && f.From.After(p.Cut) {
				return []Outcome{{State: Arose, After: tail, Loss: f}}
			}
		}
	}
	return nil
}

type fault struct {
	of         check.Ref
	kind       history.Kind
	name, text string
}

func faultOf(i *incident.Incident) fault {
	f := fault{of: i.Root.Of, kind: i.Subject.Kind, name: i.Subject.Name}
	if len(i.Root.Bursts) > 0 && i.Root.Bursts[0].Signal == nil { // Errors that no rule knows differ by their words.
		f.text = i.Root.Bursts[0].Key
	}
	return f
}

func byFault(incidents []*incident.Incident) [][]*incident.Incident {
	return history.GroupBy(incidents, faultOf)
}

// continues also accepts a symptom of the earlier incident whose cause the later input does not show.
func continues(before, after *incident.Incident) bool {
	a, b := faultOf(before), faultOf(after)
	isSameSubject := a.kind == b.kind && (a.name == b.name || a.name == "" || b.name == "")
	if a.of == b.of {
		return isSameSubject && a.text == b.text
	}
	return after.Cause() == incident.Undetermined && b.text == "" && slices.ContainsFunc(before.Findings(), func(f *check.Finding) bool {
		return f.Of == b.of && drift.IsSame(f.Subject, after.Subject)
	})
}

func (p *Pair) isFresh(i *incident.Incident) bool {
	return !i.To.Comparable(p.Cut) || i.Status == incident.Ongoing || i.OverAt().After(p.Cut)
}

// isAftermath recognises the first start after a fall that Before ends in. It finds that the last run was cut off, which is no news.
func (p *Pair) isAftermath(i *incident.Incident) bool {
	if i.Root.Condition.Does != spec.RevealsKill || i.Status != incident.Recovered || len(i.Repeats) > 0 {
		return false
	}
	back := p.comeback(i.Subject, spec.CompletesStart)
	if back == nil || i.Root.From.After(back.From) {
		return false
	}
	return slices.ContainsFunc(p.Before.Incidents, func(fall *incident.Incident) bool {
		return leftDown(fall) && fall.Subject.Kind == i.Subject.Kind && fall.Subject.MayBe(i.Subject)
	})
}

func leftDown(i *incident.Incident) bool {
	return i.Status != incident.Recovered && len(i.Downs()) > 0 && !i.Root.Has(check.SecondStart)
}

// isTail recognises the end of an incident that Before holds the start of.
func (p *Pair) isTail(i *incident.Incident) bool {
	return i.Status == incident.Recovered && i.From.Comparable(p.Cut) && !i.From.After(p.Cut)
}

func (p *Pair) judge(o Outcome) Outcome {
	i, tail := o.Before[0], o.After
	o.After = nil
	decide := func(state State, basis Basis) Outcome {
		o.State, o.Basis = state, basis
		if p.After.MetLimit {
			o.State, o.Basis = Unknown, Unread
		}
		return o
	}
	if len(tail) > 0 && tail[0].Recovery != nil {
		o.Proof = tail[0].Recovery
		return decide(Gone, Recovery)
	}
	if i.Root.Snapshot || i.Root.Answer != nil {
		if p.ranAgain(i) {
			return decide(Gone, NewOutput)
		}
		return decide(Unknown, NoOutput)
	}
	from := p.Cut
	if len(tail) > 0 {
		from = tail[0].To
	}
	watched, logged := p.watched(i, from)
	o.Watched, o.Needed = watched, min(needed(o.Before), longestWait)
	isDown := leftDown(i)
	if isDown {
		o.Proof = p.comeback(i.Subject, spec.CompletesStart, spec.Readmits)
	}
	switch {
	case o.Proof != nil && i.Downs()[0].Condition.Does == spec.FailsStart: // A start that completes is the whole test.
		return decide(Gone, Recovery)
	case !logged && o.Proof == nil:
		return decide(Unknown, NoLog)
	case isDown && o.Proof == nil && !p.logsAfresh(i.Subject):
		return decide(Unknown, NotBack)
	case o.Watched < o.Needed:
		return decide(Unknown, TooShort)
	}
	return decide(Gone, Absence)
}

// comeback returns the first fresh line of After in which a subject does one of some deeds.
func (p *Pair) comeback(of history.Subject, deeds ...spec.Deed) *history.Burst {
	var lines []history.Bursts
	for _, deed := range deeds {
		lines = append(lines, p.After.Doing(deed, history.Anyone, history.Always))
	}
	for _, b := range history.Merge(lines...) {
		if b.About.Kind == of.Kind && b.About.MayBe(of) && (!b.From.Comparable(p.Cut) || b.From.After(p.Cut)) {
			return b
		}
	}
	return nil
}

func (p *Pair) logsAfresh(of history.Subject) bool {
	return slices.ContainsFunc(p.After.Logs, func(log *history.Log) bool {
		return drift.IsSame(log.Writer, of) && p.Fresh(log.Span()).Length() > 0
	})
}

// ranAgain reports whether After has fresh output of the kind that showed an incident.
func (p *Pair) ranAgain(i *incident.Incident) bool {
	if i.Root.Answer != nil {
		return slices.ContainsFunc(p.After.Answers, func(f *check.Finding) bool {
			return f.Subject == i.Root.Subject && (!f.To.Comparable(p.Cut) || f.To.After(p.Cut))
		})
	}
	return p.After.Dumps.HasLike(p.Before.Dumps, i.Root.Proof[0])
}

// watched returns for how long After has the log of a process that showed the incident's root.
func (p *Pair) watched(i *incident.Incident, from history.Time) (longest time.Duration, logged bool) {
	writers := i.Root.Bursts.Writers()
	if len(writers) == 0 {
		writers = []history.Subject{i.Subject}
		for _, f := range i.Findings() {
			writers = append(writers, f.Bursts.Writers()...)
		}
	}
	for _, log := range p.After.Logs {
		isWriter := slices.ContainsFunc(writers, func(w history.Subject) bool {
			if w.Kind == history.Kernel || w.Kind == history.System { // They speak of their host's broker.
				w.Kind = history.Server
			}
			return w.Kind == log.Writer.Kind && w.MayBe(log.Writer) || w.Kind == history.Process
		})
		if !isWriter {
			continue
		}
		span := log.Span()
		if span.From.Before(from) {
			span.From = from
		}
		longest, logged = max(longest, span.Length()), true
	}
	return longest, logged
}

const (
	// A fault that came often must stay away for gapsToWait of its longest pause, and for leastWait.
	gapsToWait, often, leastWait = 3, 5, time.Minute
	// onceWait is for a fault whose pace is unknown.
	onceWait = 10 * time.Minute
	// longestWait covers a weekly job. A longer pause is as likely a time in which nothing ran.
	longestWait = 7 * 24 * time.Hour
)

// needed returns how long a log must go without a fault for its absence to mean something.
func needed(same []*incident.Incident) time.Duration {
	var bursts history.Bursts
	var starts []history.Time
	for _, i := range same {
		for _, f := range append([]*check.Finding{i.Root}, i.Repeats...) {
			bursts, starts = append(bursts, f.Bursts...), append(starts, f.From)
		}
	}
	bursts = history.Merge(bursts)
	gap := bursts.Widest()
	slices.SortFunc(starts, history.Time.Compare)
	for n := 1; n < len(starts) && len(bursts) == 0; n++ {
		gap = max(gap, starts[n].Sub(starts[n-1]))
	}
	// Many lines in one moment are one occurrence.
	if bursts.Count() >= often && bursts.Span().Length() > gapsToWait*gap && len(same[0].Downs()) == 0 {
		return max(gapsToWait*gap, leastWait)
	}
	return max(gapsToWait*gap, onceWait)
}
