package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// episodeGap is the silence that ends an episode. Kafka's slowest retries come every ten minutes.
	episodeGap = 30 * time.Minute
	// attemptGap parts two failed starts in a paste that has nothing but their errors.
	attemptGap = 10 * time.Second
	// maxEpisodes bounds the pairs that linking must try, for each condition.
	maxEpisodes = 200
)

// Episode is one condition on one subject over a stretch of time.
type Episode struct {
	Condition  *spec.Condition
	Node       int // the broker at fault, or scan.NoNode
	Group      string
	Start, End scan.Time
	Count      int64
	Confidence spec.Confidence
	Impact     spec.Impact
	Quotes     []*scan.Quote
	Values     []match.Value
	Summary    string // a whole sentence from a check, in place of the catalogue's clause
	Clause     string // a clause from a check, in place of the catalogue's
	Notes      []string
	Client     bool // only clients logged it

	sightings []sighting
	explains  []*Episode
	weak      bool // it counts only as a step of something else
	brief     bool // it is weak because it passed at once
	gravity   int  // of a finding in a group table; 0 for any other episode
	lag       int64
}

// Is reports whether the episode is of one of these conditions.
func (e *Episode) Is(ids ...string) bool { return e.Condition.Is(ids...) }

// Seen returns a quote of each occurrence that was kept.
func (e *Episode) Seen() []*scan.Quote {
	quotes := slices.Clone(e.Quotes)
	for _, s := range e.sightings {
		quotes = append(quotes, s.quote)
	}
	return quotes
}

// Loggers returns the brokers that logged the episode.
func (e *Episode) Loggers() []int {
	var nodes []int
	for _, s := range e.sightings {
		if s.Writer.Node != scan.NoNode && !slices.Contains(nodes, s.Writer.Node) {
			nodes = append(nodes, s.Writer.Node)
		}
	}
	slices.Sort(nodes)
	return nodes
}

// Timed reports whether the episode's first line has a time of its own.
func (e *Episode) Timed() bool {
	return e.Start.Known() && (len(e.sightings) == 0 || !e.sightings[0].quote.Borrowed)
}

// Attempts returns how many exits or failed starts the episode stands for. One logs several
// fatal lines within seconds; only a bucket that a long crash loop has widened holds more.
func (e *Episode) Attempts() int64 {
	if e.duration() <= lateNotice {
		return 1
	}
	return slices.MaxFunc(e.sightings, func(a, b sighting) int { return cmp.Compare(a.count, b.count) }).count
}

func (e *Episode) duration() time.Duration { return e.End.Sub(e.Start) }

// overlaps reports whether two episodes may have come within slack of each other.
func (e *Episode) overlaps(other *Episode, slack time.Duration) bool {
	return !e.Start.Comparable(other.Start) || other.Start.Sub(e.End) <= slack && e.Start.Sub(other.End) <= slack
}

func (e *Episode) set(name, text string) {
	if text != "" {
		e.Values = slices.Insert(e.Values, 0, match.Value{Name: name, Text: text})
	}
}

func (d *diagnosis) all(ids ...string) []*Episode {
	return filter(d.episodes, func(e *Episode) bool { return e.Is(ids...) })
}

// add makes an episode that a check has worked out.
func (d *diagnosis) add(id string, node int, confidence spec.Confidence, at scan.Time, quotes ...*scan.Quote) *Episode {
	c := d.catalog.Get(id)
	e := &Episode{Condition: c, Node: node, Start: at, End: at, Count: 1, Confidence: confidence, Impact: c.Impact, Quotes: quotes}
	d.episodes = append(d.episodes, e)
	return e
}

// derive makes an episode that other episodes, the first of them the earliest, are the proof of.
func (d *diagnosis) derive(id string, node int, confidence spec.Confidence, proof ...*Episode) *Episode {
	e := d.add(id, node, confidence, proof[0].Start)
	for _, p := range proof {
		if p.End.Detail == e.End.Detail {
			e.Start.Millis, e.End.Millis = min(e.Start.Millis, p.Start.Millis), max(e.End.Millis, p.End.Millis)
		}
		e.Quotes, e.Values = append(e.Quotes, p.Quotes[0]), append(e.Values, p.Values...)
		e.explains = append(e.explains, p)
	}
	return e
}

func (d *diagnosis) remove(e *Episode) {
	d.episodes = slices.DeleteFunc(d.episodes, func(other *Episode) bool { return other == e })
}

// subject is what the sightings of one episode share.
type subject struct {
	node   int
	place  string
	group  string
	client bool
}

func subjectOf(c *spec.Condition, s sighting) subject {
	switch c.Subject {
	case spec.OfNode:
		return subject{node: s.blamed, place: s.Writer.Place, client: s.Writer.Client}
	case spec.OfGroup:
		return subject{node: scan.NoNode, group: s.Name}
	}
	return subject{node: s.blamed}
}

func (d *diagnosis) foldEpisodes() {
	for _, c := range d.catalog.Conditions {
		if !c.IsFault() {
			continue
		}
		list := d.sightings[c.ID]
		if c.Routine {
			list = d.withoutExcused(c, list)
			d.Excused += total(d.sightings[c.ID]) - total(list)
		}
		var episodes []*Episode
		for _, own := range joinUnnamed(c, groupBy(list, func(s sighting) subject { return subjectOf(c, s) })) {
			for _, part := range d.split(c, own) {
				// Too few sightings of a cause say nothing, where those of an effect can still be a step.
				if e := d.fold(c, part); !e.weak || e.brief || c.Kind == spec.Effect {
					episodes = append(episodes, e)
				}
			}
		}
		if len(episodes) > maxEpisodes {
			slices.SortStableFunc(episodes, func(a, b *Episode) int {
				return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(b.End.Millis, a.End.Millis))
			})
			episodes = episodes[:maxEpisodes]
		}
		d.episodes = append(d.episodes, episodes...)
	}
}

// joinUnnamed gives sightings that name no peer or group to the only one that others name.
func joinUnnamed(c *spec.Condition, subjects [][]sighting) [][]sighting {
	unnamed := func(list []sighting) bool { return subjectOf(c, list[0]) == subject{node: scan.NoNode} }
	if c.Subject == spec.OfNode || len(subjects) != 2 || !slices.ContainsFunc(subjects, unnamed) {
		return subjects
	}
	return [][]sighting{slices.SortedStableFunc(slices.Values(slices.Concat(subjects...)), compareSightings)}
}

// split cuts one subject's sightings into episodes. Each failed start is one of its own.
// Sightings with a less detailed time cannot be placed, and join the last episode.
func (d *diagnosis) split(c *spec.Condition, list []sighting) [][]sighting {
	gap := episodeGap
	if c.ID == "startup-failed" || c.ID == "broker-exited" {
		gap = attemptGap
	}
	var parts [][]sighting
	for _, burst := range bursts(list, gap) {
		last := len(parts) - 1
		switch {
		case last >= 0 && burst[0].first.Detail != list[0].first.Detail:
			parts[last] = append(parts[last], burst...)
		case gap == attemptGap:
			parts = append(parts, groupBy(burst, d.runOf)...)
		default:
			parts = append(parts, burst)
		}
	}
	return parts
}

func (d *diagnosis) fold(c *spec.Condition, list []sighting) *Episode {
	e := &Episode{Condition: c, Node: scan.NoNode, Count: total(list), Impact: c.Impact, Confidence: spec.Possible, sightings: list, Client: true, weak: true}
	e.Start, e.End = span(list)
	best := list[0]
	for _, same := range groupBy(list, sighting.signal) {
		signal := same[0].Signal
		if signal != nil && !d.counts(same) {
			continue
		}
		if signal != nil && (e.weak || signal.Confidence.Rank() > e.Confidence.Rank()) {
			e.Confidence, best = signal.Confidence, same[0]
		}
		e.weak = false
	}
	e.Quotes, e.Values = []*scan.Quote{best.quote}, slices.Clone(best.quote.Values)
	if best.quote != list[0].quote {
		e.Quotes = append(e.Quotes, list[0].quote)
	}
	var tracks []*scan.Track
	for _, s := range list {
		e.Node, e.Client = max(e.Node, s.blamed), e.Client && s.Writer.Client
		if c.Subject == spec.OfGroup {
			e.Group = max(e.Group, s.Name)
		}
		if len(tracks) < 8 && !slices.Contains(tracks, s.Track) {
			tracks, e.Values = append(tracks, s.Track), slices.Concat(e.Values, s.quote.Values, s.Values)
		}
		if s.Signal == nil && s.Level == parse.Fatal && !s.Writer.Client {
			e.Impact, e.Quotes[0] = spec.NodeDown, s.quote
		}
	}
	if c.Subject == spec.OfCluster {
		e.Node = d.oddOneOut(e)
	}
	if e.Client && e.Impact.Rank() > spec.ClientFailing.Rank() && e.Impact != spec.DataLoss {
		e.Impact = spec.ClientFailing
	}
	e.brief = !e.weak && d.passed(e)
	e.weak = e.weak || e.brief
	return e
}

// oddOneOut returns the only broker that logs a cluster's fault, or the only one of them that could not start.
func (d *diagnosis) oddOneOut(e *Episode) int {
	nodes := e.Loggers()
	if len(nodes) > 1 {
		nodes = filter(nodes, func(node int) bool {
			life := d.life(scan.Writer{Node: node}, e.Start.Detail)
			return life != nil && len(life.Runs) > 0 && life.Runs[len(life.Runs)-1].Began != nil && life.Runs[len(life.Runs)-1].Started == nil
		})
	}
	if len(nodes) != 1 {
		return scan.NoNode
	}
	return nodes[0]
}

func nodeNames(nodes []int) []string {
	names := make([]string, len(nodes))
	for i, node := range nodes {
		names[i] = strconv.Itoa(node)
	}
	return names
}

// BrokerName writes "broker 3", or "the broker" when the id is not known.
func BrokerName(node int) string {
	if node == scan.NoNode {
		return "the broker"
	}
	return "broker " + strconv.Itoa(node)
}

// at writes " at 10:08:30", or nothing for an unknown time.
func at(t scan.Time) string {
	if !t.Known() {
		return ""
	}
	return " at " + t.String()
}
