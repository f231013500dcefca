package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// sighting is one occurrence of a signal, or in a flood a bucket of them.
type sighting struct {
	*scan.Track
	first, last scan.Time
	count       int64
	quote       *scan.Quote
	blamed      int // the broker that it is about, or NoNode
}

// signal returns the id of the signal that matched, or "" for an unknown error.
func (s sighting) signal() string {
	if s.Signal == nil {
		return ""
	}
	return s.Signal.ID
}

// compareSightings orders by time, and within one moment by place in the file.
func compareSightings(a, b sighting) int {
	if a.first.Detail != b.first.Detail {
		return cmp.Compare(b.first.Detail, a.first.Detail)
	}
	if !a.first.Known() && a.quote.File != b.quote.File {
		return cmp.Compare(a.quote.File, b.quote.File)
	}
	return cmp.Or(cmp.Compare(a.first.Millis, b.first.Millis), cmp.Compare(a.quote.File, b.quote.File), cmp.Compare(a.quote.Match.Number, b.quote.Match.Number))
}

func (d *diagnosis) collectSightings() {
	d.sightings = map[string][]sighting{}
	for _, track := range d.facts.Tracks {
		id := "unknown-error"
		if track.Signal != nil {
			id = track.Signal.Condition.ID
		} else if !isFailure(track) {
			continue
		}
		for _, node := range blamedBy(d.catalog.Get(id), track) {
			for _, b := range track.Series.Buckets {
				first, last := scan.Time{Millis: b.First, Detail: track.Detail}, scan.Time{Millis: b.Last, Detail: track.Detail}
				d.sightings[id] = append(d.sightings[id], sighting{Track: track, first: first, last: last, count: b.Count, quote: b.Sample, blamed: node})
			}
		}
	}
	for _, list := range d.sightings {
		slices.SortStableFunc(list, compareSightings)
	}
	d.sightings["unclean-election"] = slices.DeleteFunc(d.sightings["unclean-election"], d.isLastLeaderReturning)
	// A KRaft node that is starting or stopping cannot reach itself.
	d.sightings["peer-connection-failed"] = slices.DeleteFunc(d.sightings["peer-connection-failed"], func(s sighting) bool {
		return s.blamed != scan.NoNode && s.blamed == s.Writer.Node && s.signal() == "quorum"
	})
}

// isFailure reports whether an unknown record is enough to say that something failed: an error, or a
// warning with an exception. A line with no time, no exception and no word of Kafka is some other tool's.
func isFailure(track *scan.Track) bool {
	q := track.Series.Buckets[0].Sample
	thrown := q.Cause.Text != ""
	return thrown || track.Level >= parse.Error && (!q.Borrowed || scan.SpeaksOfKafka([]byte(q.Head.Text)) || !strings.HasPrefix(q.Head.Text, "["))
}

// blamedBy returns the brokers that a track is about. The node that logs is not always the one at fault.
func blamedBy(c *spec.Condition, track *scan.Track) []int {
	switch {
	case c.ID == "isr-shrunk":
		return blamedForShrink(track)
	case c.Subject == spec.OfNode:
		return []int{track.Writer.Node}
	case c.Subject == spec.OfPeer && track.Peer == scan.NoNode && len(idList(track.Name)) > 0:
		return idList(track.Name)
	case c.Subject == spec.OfPeer:
		return []int{track.Peer}
	}
	return []int{scan.NoNode}
}

// idList reads "1,2,3".
func idList(text string) []int {
	var ids []int
	for cell := range strings.SplitSeq(text, ",") {
		if id, err := strconv.Atoi(strings.TrimSpace(cell)); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// isLastLeaderReturning recognises Kafka 4's UNCLEAN line for the last known leader, elected
// again after its own crash, and the recovery state that goes with it. No other replica had more.
func (d *diagnosis) isLastLeaderReturning(s sighting) bool {
	returning := func(q *scan.Quote) bool {
		elected := idList(q.Value("elected"))
		return len(elected) == 1 && slices.Contains(idList(q.Value("last")), elected[0])
	}
	if s.signal() != "recovering-leader" {
		return returning(s.quote)
	}
	var elections, returns int
	for _, track := range d.facts.Tracks {
		if track.Signal != nil && track.Signal.Condition == s.Signal.Condition && track.Signal.ID == "kraft" {
			if elections++; returning(track.Series.Buckets[0].Sample) {
				returns++
			}
		}
	}
	return elections > 0 && elections == returns || elections == 0 && !d.seesSeveralBrokers() && strings.Contains(s.quote.Match.Text, "Elr")
}

func (d *diagnosis) seesSeveralBrokers() bool {
	node := scan.NoNode
	for _, a := range d.facts.Activity {
		if a.Writer.Node != scan.NoNode && node != scan.NoNode && a.Writer.Node != node {
			return true
		}
		node = max(node, a.Writer.Node)
	}
	return false
}

// bursts cuts sightings, which must be in order, wherever more than gap passes.
func bursts(list []sighting, gap time.Duration) [][]sighting {
	var all [][]sighting
	start, end := 0, scan.Time{}
	for i, s := range list {
		if i > start && (s.first.Detail != end.Detail || s.first.Known() && s.first.Sub(end) > gap) {
			all, start = append(all, list[start:i:i]), i
		}
		if i == start || s.last.Millis > end.Millis {
			end = s.last
		}
	}
	if len(list) > 0 {
		all = append(all, list[start:])
	}
	return all
}

// groupBy splits a list by key, keeping the order of the keys and of the items.
func groupBy[T any, K comparable](list []T, key func(T) K) [][]T {
	var all [][]T
	index := map[K]int{}
	for _, item := range list {
		k := key(item)
		i, ok := index[k]
		if !ok {
			i, index[k], all = len(all), len(all), append(all, nil)
		}
		all[i] = append(all[i], item)
	}
	return all
}

func filter[T any](list []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func total(list []sighting) (n int64) {
	for _, s := range list {
		n += s.count
	}
	return n
}

// span returns the first and last time of sightings in order, among those as detailed as the first.
func span(list []sighting) (first, last scan.Time) {
	first, last = list[0].first, list[0].last
	for _, s := range list {
		if s.last.Detail == last.Detail && s.last.Millis > last.Millis {
			last = s.last
		}
	}
	return first, last
}

func withSignal(ids ...string) func(sighting) bool {
	return func(s sighting) bool { return slices.Contains(ids, s.signal()) }
}

// versions returns the Kafka versions that brokers gave, or failing that, clients.
func (d *diagnosis) versions() []string {
	list := filter(d.sightings["kafka-version"], func(s sighting) bool { return !s.Writer.Client })
	if len(list) == 0 {
		list = d.sightings["kafka-version"]
	}
	var versions []string
	for _, s := range list {
		if s.Name != "" && !slices.Contains(versions, s.Name) {
			versions = append(versions, s.Name)
		}
	}
	return versions
}
