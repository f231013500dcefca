package diagnose

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Undetermined is the cause of an incident whose root is only an effect.
const Undetermined = "undetermined"

// relapse is how soon a fault must return to be the same incident, as in a crash loop.
const relapse = time.Hour

// Incident is a root episode and all that it explains.
type Incident struct {
	Root       *Episode
	Steps      []*Episode // in time order, without the root
	Node       int
	Impact     spec.Impact // the worst reached
	Start, End scan.Time
	Recovered  *Mark
	DownFor    time.Duration // 0 if the broker was not down, or its return has no time
	HasOwnLog  bool          // the input has a log of that broker from before the incident
	Factors    []Factor
}

// Cause returns the root's id, or Undetermined.
func (i *Incident) Cause() string {
	if i.Root.Condition.Kind == spec.Cause {
		return i.Root.Condition.ID
	}
	return Undetermined
}

// Episodes returns the root and the steps.
func (i *Incident) Episodes() []*Episode { return append([]*Episode{i.Root}, i.Steps...) }

// First returns the first episode of one of these conditions, or nil.
func (i *Incident) First(ids ...string) *Episode {
	for _, e := range i.Episodes() {
		if e.Is(ids...) {
			return e
		}
	}
	return nil
}

// Has reports whether the incident has an episode of one of these conditions.
func (i *Incident) Has(ids ...string) bool { return i.First(ids...) != nil }

// Value returns what the root knows by this name, or else a step.
func (i *Incident) Value(name string) string {
	for _, e := range i.Episodes() {
		if value := e.Value(name); value != "" {
			return value
		}
	}
	return ""
}

func (d *diagnosis) assemble() {
	explained := d.explained()
	var roots []*Episode
	for _, e := range d.episodes {
		switch {
		case explained[e]:
		case !e.weak:
			roots = append(roots, e)
		case e.brief && !e.Is("unknown-error"), e.Is("peer-connection-failed", "isr-shrunk", "jvm-pause"): // Unknown errors are listed as leads.
			d.Brief = append(d.Brief, e)
		}
	}
	slices.SortStableFunc(roots, compareEpisodes)
	slices.SortStableFunc(d.Brief, compareEpisodes)
	for _, root := range d.withoutLesserUnknowns(roots) {
		if earlier := d.sameIncident(root); earlier != nil {
			earlier.Root.absorb(root)
			d.complete(earlier)
		} else {
			d.Incidents = append(d.Incidents, d.complete(&Incident{Root: root}))
		}
	}
	if len(d.Incidents) == 0 && !d.facts.Totals.Kafka && d.facts.FirstRecord != nil {
		root := d.add("input-not-understood", scan.NoNode, spec.Possible, scan.Time{}, d.facts.FirstRecord)
		d.Incidents = append(d.Incidents, d.complete(&Incident{Root: root}))
	}
}

// withoutLesserUnknowns leaves unknown errors as leads when the input has anything else to say.
func (d *diagnosis) withoutLesserUnknowns(roots []*Episode) []*Episode {
	known := filter(roots, func(e *Episode) bool { return !e.Is("unknown-error") })
	if len(known) == 0 && len(d.Groups) == 0 {
		return roots
	}
	return filter(roots, func(e *Episode) bool {
		fatalAlone := e.Impact == spec.NodeDown && !slices.ContainsFunc(known, func(other *Episode) bool {
			return other.overlaps(e, lateNotice) && joins(other, e, spec.SameNode)
		})
		return !e.Is("unknown-error") || fatalAlone
	})
}

func compareEpisodes(a, b *Episode) int {
	if !a.Start.Known() && !b.Start.Known() {
		return cmp.Or(cmp.Compare(a.Quotes[0].File, b.Quotes[0].File), cmp.Compare(a.Quotes[0].Match.Number, b.Quotes[0].Match.Number))
	}
	return cmp.Or(cmp.Compare(b.Start.Detail, a.Start.Detail), cmp.Compare(a.Start.Millis, b.Start.Millis))
}

// sameIncident returns the incident that root repeats. A grave fault that returns long after a recovery is a new one.
func (d *diagnosis) sameIncident(root *Episode) *Incident {
	for _, incident := range slices.Backward(d.Incidents) {
		other := incident.Root
		if other.Condition != root.Condition || other.Node != root.Node || other.Group != root.Group || other.Client != root.Client || root.gravity > 0 {
			continue
		}
		if back := incident.Recovered; back == nil || incident.Impact.Rank() < spec.Unavailable.Rank() || root.Start.Sub(back.Time) < relapse {
			return incident
		}
	}
	return nil
}

func (e *Episode) absorb(later *Episode) {
	if e.Is("startup-failed", "broker-exited") { // Each attempt stays a step of its own.
		e.explains = append(e.explains, later)
		return
	}
	if later.End.Comparable(e.End) && later.End.Millis > e.End.Millis {
		e.End = later.End
	}
	if later.Confidence.Rank() > e.Confidence.Rank() {
		e.Confidence, e.Quotes = later.Confidence, slices.Concat(later.Quotes, e.Quotes)
	}
	e.Count, e.sightings, e.explains = e.Count+later.Count, slices.Concat(e.sightings, later.sightings), append(e.explains, later.explains...)
}

func (d *diagnosis) complete(incident *Incident) *Incident {
	root := incident.Root
	incident.Steps = root.reach()[1:]
	slices.SortStableFunc(incident.Steps, compareEpisodes)
	incident.Node, incident.Impact, incident.Start, incident.End = root.Node, root.Impact, root.Start, root.End
	for _, e := range incident.Steps {
		if e.Impact.Rank() > incident.Impact.Rank() {
			incident.Impact = e.Impact
		}
		if incident.Node == scan.NoNode && e.Is("startup-failed", "broker-exited", "unclean-stop") {
			incident.Node = e.Node
		}
		if !incident.Start.Known() {
			incident.Start, incident.End = e.Start, e.End
		} else if e.Start.Comparable(incident.Start) && !e.weak {
			incident.Start.Millis, incident.End.Millis = min(incident.Start.Millis, e.Start.Millis), max(incident.End.Millis, e.End.Millis)
		}
	}
	if down := filter(incident.Steps, func(e *Episode) bool { return e.Is("broker-down") }); incident.Node == scan.NoNode && root.Condition.Subject == spec.OfNode && len(down) == 1 {
		incident.Node = down[0].Node
	}
	if life := d.life(scan.Writer{Node: incident.Node}, incident.Start.Detail); life != nil {
		last := life.LastLineBefore(incident.End.Add(time.Second))
		incident.HasOwnLog = last.Known() && incident.Start.Sub(last) < outageGap
	}
	d.findRecovery(incident)
	return incident
}

// findRecovery looks for what clears the root, after the last time that the fault showed on its node.
func (d *diagnosis) findRecovery(incident *Incident) {
	root := incident.Root
	last := sighting{last: root.Start, quote: root.Quotes[0]}
	if len(root.sightings) > 0 && !root.Is("broker-down") {
		last = root.sightings[len(root.sightings)-1]
	}
	for _, e := range incident.Steps {
		if e.Is("startup-failed", "broker-exited") && e.Node == incident.Node && len(e.sightings) > 0 && isAfter(e.sightings[0], last) {
			last = e.sightings[0]
		}
	}
	incident.Recovered, incident.DownFor = nil, 0
	back, ok := d.clearing(root.Condition, incident.Node, last)
	if !ok {
		return
	}
	incident.Recovered = &Mark{Time: back.first, Quote: back.quote}
	if back.quote.Borrowed {
		incident.Recovered.Time = scan.Time{}
	} else if down := incident.First("broker-exited", "startup-failed", "broker-down", "oom-killed"); down != nil && down.Start.Comparable(back.first) {
		incident.DownFor = back.first.Sub(down.Start)
	}
}
