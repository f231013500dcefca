package diagnose

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/spec"
)

// A fault is background when it runs through most of a long input, like a client that never stops failing to log in.
const backgroundPeriod, backgroundShare = time.Hour, 0.8

// rank puts the gravest incident first. Counts play no part, and a recovery does not lower the rank.
func (d *diagnosis) rank() {
	for _, incident := range d.Incidents {
		incident.Factors = d.factors(incident)
	}
	covered := d.longestLog()
	slices.SortStableFunc(d.Incidents, func(a, b *Incident) int {
		return cmp.Or(
			cmp.Compare(tier(b), tier(a)),
			cmp.Compare(b.gravity(), a.gravity()),
			cmp.Compare(b.Root.lag, a.Root.lag),
			cmp.Compare(b.Impact.Rank(), a.Impact.Rank()),
			falseFirst(a.Cause() == Undetermined, b.Cause() == Undetermined),
			falseFirst(a.isBackground(covered), b.isBackground(covered)),
			cmp.Compare(b.Root.Confidence.Rank(), a.Root.Confidence.Rank()),
			laterFirst(a, b),
			cmp.Compare(a.Cause(), b.Cause()),
			cmp.Compare(a.Node, b.Node),
		)
	})
}

// tier puts a broker's fault above the answer to a group table, that above other causes, and
// those above a symptom that names no cause.
func tier(i *Incident) int {
	switch {
	case i.Impact.Rank() >= spec.NodeDown.Rank(), i.Impact == spec.Unavailable && !i.Root.Client:
		return 3
	case i.gravity() > 0:
		return 2
	case i.Cause() != Undetermined:
		return 1
	}
	return 0
}

// gravity is that of the gravest group finding that the incident answers, unless a broker's fault is at stake.
func (i *Incident) gravity() (gravest int) {
	if i.Impact.Rank() >= spec.Unavailable.Rank() {
		return 0
	}
	for _, e := range i.Episodes() {
		gravest = max(gravest, e.gravity)
	}
	return gravest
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

// laterFirst prefers the recent incident. Of two that began together, the first is the likelier root.
func laterFirst(a, b *Incident) int {
	if !a.Root.Start.Comparable(b.Root.Start) {
		return 0
	}
	if a.Root.Start.Sub(b.Root.Start).Abs() < time.Second {
		return cmp.Compare(a.Root.Start.Millis, b.Root.Start.Millis)
	}
	return cmp.Compare(b.Root.Start.Millis, a.Root.Start.Millis)
}

func (d *diagnosis) longestLog() (covered time.Duration) {
	for _, a := range d.facts.Activity {
		covered = max(covered, time.Duration(a.Series.Last()-a.Series.First())*time.Millisecond)
	}
	return covered
}

func (i *Incident) isBackground(covered time.Duration) bool {
	return covered >= backgroundPeriod && i.Root.duration().Seconds() >= backgroundShare*covered.Seconds()
}
