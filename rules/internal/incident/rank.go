package incident

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Standing is how likely an incident is to be what the sender asks about.
type Standing uint8

// The standings, the likeliest first.
const (
	Now        Standing = iota // it still fails, or may
	Over                       // or it is not known to go on
	Background                 // a minor fault that runs through most of a long input
	Hiccup                     // over in about a minute, with no harm done
)

const (
	// justBefore is how soon after a fault someone may have saved the logs because of it.
	justBefore = 10 * time.Minute
	// lastDay is how long lost records stay the first concern, and how old the last sign of a fault
	// may be for it to count as going on.
	lastDay = 24 * time.Hour
	// closeInTime is how close two incidents that are over must be for the graver to come first.
	closeInTime = time.Hour
	// hiccupTime is a minute, and the start that ends it.
	hiccupTime = 75 * time.Second

	// Background covers backgroundShare of a log that is at least longInput long, at a stretch or in
	// recurrences incidents.
	longInput, backgroundShare, recurrences = time.Hour, 0.8, 5
)

// rank puts first what goes on, the gravest first; then what is over, the latest first; and last
// background and hiccups. Counts play no part.
func rank(h *history.History, incidents []*Incident, ending []ProcessState) {
	// Whoever stopped everything in order was in no hurry to save the logs.
	endsInOrder := len(ending) > 0 && !slices.ContainsFunc(ending, func(p ProcessState) bool { return p.State != Stopped })
	for _, same := range history.GroupBy(incidents, func(i *Incident) sameFault { return faultOf(i.Root) }) {
		isRecurring := len(same) >= recurrences && fillsInput(h, same[0].Join(same[len(same)-1].Span))
		for _, i := range same {
			i.Standing = standingOf(h, i, isRecurring, endsInOrder)
		}
	}
	slices.SortStableFunc(incidents, func(a, b *Incident) int {
		return cmp.Or(cmp.Compare(a.Standing, b.Standing), laterEndFirst(a, b))
	})
	for rest := incidents; len(rest) > 0; {
		first := rest[0]
		peers := slices.IndexFunc(rest, func(i *Incident) bool {
			return i.Standing != first.Standing || i.Standing != Now && first.OverAt().Sub(i.OverAt()) > closeInTime
		})
		if peers < 0 {
			peers = len(rest)
		}
		if first.Standing != Hiccup {
			slices.SortStableFunc(rest[:peers], graverFirst)
		}
		rest = rest[peers:]
	}
}

func fillsInput(h *history.History, span history.Span) bool {
	whole := h.Span.Length()
	return whole >= longInput && span.Length().Seconds() >= backgroundShare*whole.Seconds()
}

func standingOf(h *history.History, i *Incident, isRecurring, endsInOrder bool) Standing {
	age := h.Span.To.Sub(i.OverAt())
	isFresh := age <= justBefore && !endsInOrder
	isMinor := i.Impact.Rank() <= spec.ClientFailing.Rank() && i.tableGravity() == 0
	// A server that is down stays so unseen. Any other fault may have ended after its own log did.
	isStale := age > lastDay && (!i.holds() || i.Subject.Kind != history.Server)
	isStale = isStale || isMinor && age > closeInTime && i.isOneServerLine()
	switch {
	case i.Impact == spec.DataLoss && age <= lastDay:
		return Now
	case isMinor && (isRecurring || fillsInput(h, i.Span)):
		return Background
	case i.Status == Ongoing && !isStale, i.Status == Unknown && isFresh:
		return Now
	case !isFresh && (i.isHiccup(h) || i.wentUnnoticed()), i.wentUnnoticed() && wasLongAway(h, i):
		return Hiccup
	}
	return Over
}

// isOneServerLine reports whether a fault showed only once, and in a server's log. A client's may be in another zone.
func (i *Incident) isOneServerLine() bool {
	return len(i.Findings()) == 1 && i.Root.Bursts.Count() == 1 && !i.Root.OnlyClients() && !i.holds()
}

func (i *Incident) isHiccup(h *history.History) bool {
	didHarm := slices.ContainsFunc(i.Findings(), func(f *check.Finding) bool {
		crashed := f.Condition.Does.LeavesDown() && f.Condition.Does != spec.FailsStart && !stopsStart(h, f)
		return crashed || f.Impact == spec.DataLoss
	})
	return i.Root.Has(check.SecondStart) || !didHarm && i.OverAt().Sub(i.From) <= hiccupTime
}

// stopsStart reports whether a process was stopped before it had started, which does no more harm than a failed start.
func stopsStart(h *history.History, f *check.Finding) bool {
	run := h.RunAt(f.Subject, f.From)
	isOwnWord := f.Condition.Does == spec.TakesDown && f.Condition.Subject != spec.OfPeer
	return isOwnWord && run != nil && run.Began != nil && run.Started == nil
}

// wentUnnoticed recognises a stop that no one missed and that left nothing to repair, as when a desktop is switched off.
func (i *Incident) wentUnnoticed() bool {
	return i.Root.Condition.Does == spec.RevealsKill && len(i.Root.Bursts)+len(i.Steps) == 0 && i.Confidence != spec.Confirmed
}

// wasLongAway reports whether the stop itself may be long ago, however fresh the start that shows it.
func wasLongAway(h *history.History, i *Incident) bool {
	silence, _ := h.Silence(i.Subject, i.To)
	return silence.Length() > closeInTime
}

// downtime is how long an incident that is over kept something out of service.
func (i *Incident) downtime() time.Duration {
	if i.Recovery == nil || !i.holds() {
		return 0
	}
	return i.OverAt().Sub(i.From)
}

func laterEndFirst(a, b *Incident) int {
	x, y := a.OverAt(), b.OverAt()
	return cmp.Or(cmp.Compare(y.Detail, x.Detail), cmp.Compare(y.Sub(x), 0))
}

func graverFirst(a, b *Incident) int {
	return cmp.Or(
		cmp.Compare(b.tier(), a.tier()),
		cmp.Compare(b.tableGravity(), a.tableGravity()),
		cmp.Compare(b.lag(), a.lag()),
		cmp.Compare(b.Impact.Rank(), a.Impact.Rank()),
		falseFirst(a.Cause() == Undetermined, b.Cause() == Undetermined),
		falseFirst(a.Status != Ongoing, b.Status != Ongoing),
		cmp.Compare(b.Confidence.Rank(), a.Confidence.Rank()),
		cmp.Compare(b.downtime(), a.downtime()),
		laterStartFirst(a, b),
		cmp.Compare(a.Cause(), b.Cause()),
		a.Subject.Compare(b.Subject),
	)
}

// tier puts a broker's fault above the answer to a group's table, that above other causes, and
// those above a symptom that names no cause.
func (i *Incident) tier() int {
	switch {
	case i.Impact.Rank() >= spec.NodeDown.Rank(), i.Impact == spec.Unavailable && !i.Root.OnlyClients():
		return 3
	case i.tableGravity() > 0:
		return 2
	case i.Cause() != Undetermined:
		return 1
	}
	return 0
}

// tableGravity is that of the gravest table that the incident answers, unless a broker's fault is at stake.
func (i *Incident) tableGravity() (gravest int) {
	if i.Impact.Rank() >= spec.Unavailable.Rank() {
		return 0
	}
	for _, f := range i.Findings() {
		if f.Answer != nil {
			gravest = max(gravest, f.Answer.Gravity)
		}
	}
	return gravest
}

func (i *Incident) lag() int64 {
	if i.Root.Answer == nil {
		return 0
	}
	return i.Root.Answer.Lag
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// laterStartFirst prefers the recent incident. Of two that began together, the first is the likelier root.
func laterStartFirst(a, b *Incident) int {
	apart := a.Root.From.Sub(b.Root.From)
	if apart.Abs() < time.Second {
		return cmp.Compare(apart, 0)
	}
	return cmp.Compare(0, apart)
}
