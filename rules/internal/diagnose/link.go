package diagnose

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// lateNotice is how much later than its effects a cause can show, as a broker's removal does.
const lateNotice = time.Minute

// link joins episodes by the catalogue's links. Subject and time can only veto one.
func (d *diagnosis) link() {
	byCondition := map[string][]*Episode{}
	for _, e := range d.episodes {
		byCondition[e.Condition.ID] = append(byCondition[e.Condition.ID], e)
	}
	for _, from := range d.episodes {
		links := d.catalog.LinksFrom(from.Condition.ID)
		if from.Is("inodes-exhausted") { // It fails as a full disk does.
			links = slices.Concat(links, d.catalog.LinksFrom("disk-full"))
		}
		until := d.lastsUntil(from)
		for _, link := range links {
			for _, to := range byCondition[link.ID] {
				if joins(from, to, link.Join) && inTime(from, until, to, link.Within) {
					d.explain(from, to)
				}
			}
		}
	}
	d.linkSameRecord()
	d.linkQuorum()
	d.linkReplication()
	for _, pause := range d.all("jvm-pause") {
		pause.weak = pause.weak && !slices.ContainsFunc(pause.explains, func(e *Episode) bool { return !e.weak && pause.Start.Comparable(e.Start) })
	}
}

// explain adds a link, unless it would close a circle.
func (d *diagnosis) explain(from, to *Episode) {
	if !slices.Contains(from.explains, to) && !slices.Contains(to.reach(), from) {
		from.explains = append(from.explains, to)
	}
}

// reach returns e and all that it explains.
func (e *Episode) reach() []*Episode {
	all, seen := []*Episode{e}, map[*Episode]bool{e: true}
	for i := 0; i < len(all); i++ {
		for _, next := range all[i].explains {
			if !seen[next] {
				seen[next], all = true, append(all, next)
			}
		}
	}
	return all
}

// explained returns the episodes that a strong episode accounts for, directly or through weak ones.
func (d *diagnosis) explained() map[*Episode]bool {
	explained := map[*Episode]bool{}
	var mark func(*Episode)
	mark = func(e *Episode) {
		for _, next := range e.explains {
			if !explained[next] {
				explained[next] = true
				mark(next)
			}
		}
	}
	for _, e := range d.episodes {
		if !e.weak {
			mark(e)
		}
	}
	return explained
}

// nodes returns the brokers on which an episode happened.
func (e *Episode) nodes() []int {
	if e.Node != scan.NoNode {
		return []int{e.Node}
	}
	if e.Condition.Subject == spec.OfPeer {
		return nil
	}
	return e.Loggers()
}

func joins(from, to *Episode, join spec.Join) bool {
	switch join {
	case spec.SameNode:
		a, b := from.nodes(), to.nodes()
		if len(a) == 0 || len(b) == 0 {
			return from.Client == to.Client || len(a)+len(b) == 0
		}
		return slices.ContainsFunc(a, func(node int) bool { return slices.Contains(b, node) })
	case spec.SameGroup:
		return from.Group == to.Group || from.Group == "" || to.Group == ""
	default:
		// What went wrong inside a client explains nothing on a broker.
		return !from.Client || from.Condition.Subject != spec.OfNode || to.Client || len(to.nodes()) == 0
	}
}

// lastsUntil returns when an episode stopped doing harm. A broker that is down stays so until it starts.
func (d *diagnosis) lastsUntil(e *Episode) scan.Time {
	if !e.Is("broker-exited", "startup-failed", "broker-down", "log-dir-failed", "oom-killed") {
		return e.End
	}
	if back, ok := d.next(e.Node, e.End.Add(-clockSkew), "broker-started", "broker-unfenced"); ok && back.first.Millis > e.Start.Millis {
		return back.first
	}
	const longestOutage = 7 * 24 * time.Hour
	return e.End.Add(longestOutage)
}

func inTime(from *Episode, until scan.Time, to *Episode, within time.Duration) bool {
	if !from.Start.Comparable(to.Start) {
		return true
	}
	if to.Is("startup-failed") && from.Is("broker-exited") {
		until = from.End // A later start that fails has a reason of its own.
	}
	if to.Start.Sub(until) > within || from.Start.Sub(to.End) > clockSkew {
		return false
	}
	// A cause that was there long before is not explained by a newcomer.
	return to.Condition.Kind != spec.Cause || from.Start.Sub(to.Start) <= lateNotice
}

func sharesRecord(e *Episode, s sighting) bool {
	return slices.ContainsFunc(e.sightings, func(own sighting) bool {
		return own.quote.Head.Number == s.quote.Head.Number && own.quote.File == s.quote.File
	})
}

// linkSameRecord lets a cause explain an effect that was raised by the same record.
func (d *diagnosis) linkSameRecord() {
	type record struct {
		file string
		line int
	}
	effects := map[record][]*Episode{}
	for _, e := range d.episodes {
		for _, s := range e.sightings {
			if key := (record{s.quote.File, s.quote.Head.Number}); e.Condition.Kind == spec.Effect {
				effects[key] = append(effects[key], e)
			}
		}
	}
	for _, e := range d.episodes {
		for _, s := range e.sightings {
			for _, effect := range effects[record{s.quote.File, s.quote.Head.Number}] {
				if e.Condition.Kind == spec.Cause {
					d.explain(e, effect)
				}
			}
		}
	}
}

// linkReplication keeps a short ISR and its graver consequence in one incident when nothing explains either.
func (d *diagnosis) linkReplication() {
	explained := d.explained()
	for _, grave := range d.all("partition-offline", "min-isr-unmet") {
		for _, short := range d.all("min-isr-unmet", "under-replicated", "isr-shrunk") {
			if !explained[grave] && !explained[short] && short.Condition != grave.Condition && short.overlaps(grave, outageGap) {
				d.explain(grave, short)
			}
		}
	}
}
