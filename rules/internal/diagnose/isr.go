package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// shrinkOf reads "1,2,3 to 1,2".
func shrinkOf(track *scan.Track) (before, dropped []int) {
	from, to, _ := strings.Cut(track.Name, " to ")
	before = idList(from)
	return before, filter(before, func(id int) bool { return !slices.Contains(idList(to), id) })
}

// blamedForShrink blames the follower that was dropped, or the leader if it dropped several at once.
func blamedForShrink(track *scan.Track) []int {
	switch before, dropped := shrinkOf(track); {
	case len(dropped) == 0:
		return []int{scan.NoNode}
	case len(dropped) > 1 && len(dropped) == len(before)-1:
		return []int{track.Writer.Node}
	default:
		return dropped
	}
}

// checkISR tells flapping from a follower that fell out and stayed out, and from one slip.
func (d *diagnosis) checkISR() {
	var flapping []*Episode
	for _, e := range d.all("isr-shrunk") {
		if slices.Equal(e.Loggers(), []int{e.Node}) {
			e.Clause = fmt.Sprintf("broker %d dropped all its followers from the ISR", e.Node)
		}
		last := e.sightings[len(e.sightings)-1]
		switch e.weak = true; {
		case d.cycles(e) > 1:
			flapping = append(flapping, e)
		case !d.returnedAfter(last, scan.Time{}) && !d.isAccused(e):
			d.derive("under-replicated", e.Node, spec.Likely, e).Clause = BrokerName(e.Node) + " fell out of the ISR, and the input does not show it coming back"
		}
	}
	for len(flapping) > 0 {
		together := filter(flapping, func(e *Episode) bool { return e.overlaps(flapping[0], episodeGap) })
		flapping = filter(flapping, func(e *Episode) bool { return !slices.Contains(together, e) })
		d.declareFlapping(together)
	}
}

func (d *diagnosis) isAccused(shrink *Episode) bool {
	return slices.ContainsFunc(d.all("broker-down", "broker-fenced", "peer-unreachable", "dns-failure", "zookeeper-session-expired", "jvm-pause"), func(e *Episode) bool {
		return e.Node == shrink.Node && e.overlaps(shrink, outageGap)
	})
}

// returnedAfter reports whether the followers of a shrink were back in an ISR of that leader, by a time if one is given.
func (d *diagnosis) returnedAfter(shrink sighting, by scan.Time) bool {
	_, dropped := shrinkOf(shrink.Track)
	return slices.ContainsFunc(d.sightings["isr-changed"], func(s sighting) bool {
		later := isAfter(s, shrink) || s.last.Comparable(shrink.first) && s.last.Millis > shrink.first.Millis
		return s.Writer == shrink.Writer && later && (!by.Known() || s.first.Millis <= by.Millis) &&
			(len(dropped) == 0 || slices.Contains(idList(s.Name), dropped[0]))
	})
}

// cycles counts how often the ISR shrank anew. A dead follower also gives several shrinks, one
// for each partition, so a cycle needs a return before it or a partition that has shrunk before.
func (d *diagnosis) cycles(e *Episode) int {
	rounds := bursts(e.sightings, retryGap)
	if !e.Start.Known() {
		rounds = slices.Collect(slices.Chunk(e.sightings, 1))
	}
	cycles, seen := 0, map[string]bool{}
	for i, round := range rounds {
		partition := PartitionIn(round[0].quote)
		if i == 0 || partition != "" && seen[partition] || d.returnedAfter(rounds[i-1][0], round[0].first) {
			cycles++
		}
		for _, s := range round {
			seen[PartitionIn(s.quote)] = true
		}
	}
	if len(rounds) == 1 && e.duration() > calmTime && len(d.sightings["isr-changed"]) > 0 { // too dense to have gaps
		return len(e.sightings)
	}
	return cycles
}

// declareFlapping tells a slow follower from a slow leader.
func (d *diagnosis) declareFlapping(shrinks []*Episode) {
	var leaders, followers []int
	pairsOnly := true
	for _, e := range shrinks {
		leaders = append(leaders, e.Loggers()...)
		for _, s := range e.sightings {
			before, dropped := shrinkOf(s.Track)
			followers, pairsOnly = append(followers, dropped...), pairsOnly && len(before) == 2
		}
	}
	leaders, followers = slices.Compact(slices.Sorted(slices.Values(leaders))), slices.Compact(slices.Sorted(slices.Values(followers)))
	worst := slices.MaxFunc(shrinks, func(a, b *Episode) int { return len(a.Loggers()) - len(b.Loggers()) })
	e := d.derive("isr-flapping", worst.Node, spec.Confirmed, shrinks...)
	e.Clause = fmt.Sprintf("%s fell out of the ISR %s", BrokerName(worst.Node), phrase.Count(d.cycles(worst), "time"))
	switch {
	case len(leaders) == 1 && len(followers) > 1:
		e.Node, e.Clause = leaders[0], fmt.Sprintf("broker %d dropped its followers from the ISR again and again", leaders[0])
		e.Notes = []string{fmt.Sprintf("One leader drops followers %s, so the leader is the slow one.", phrase.List(nodeNames(followers)))}
	case len(shrinks) > 1 && len(filter(shrinks, func(s *Episode) bool { return len(s.Loggers()) == len(worst.Loggers()) })) > 1:
		e.Node, e.Clause = scan.NoNode, ""
		e.Notes = []string{"Several leaders drop several followers, so no one broker stands out. Suspect the network or the load."}
	case len(worst.Loggers()) > 1:
		e.Notes = []string{fmt.Sprintf("Several leaders drop %s and keep their other followers, so it is the slow one.", BrokerName(worst.Node))}
	case pairsOnly && !d.seesSeveralBrokers():
		e.Notes = []string{"With two replicas and one broker's log, a slow follower cannot be told from a slow leader."}
		e.Confidence = spec.Likely
	default:
		e.Notes = []string{"The leader keeps its other followers, so the follower or the link to it is slow."}
	}
}
