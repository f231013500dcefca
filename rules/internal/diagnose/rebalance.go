package diagnose

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// stormGap is a little over max.poll.interval.ms, the slowest beat at which a storm goes on.
	stormGap = 6 * time.Minute
	// A storm has at least stormRebalances, and stormLosses of them are more than a member joining.
	stormRebalances, stormLosses = 5, 2
	// stormGeneration is more rebalances than a few deployments cause.
	stormGeneration = 50
)

// checkRebalances finds a group that rebalances again and again with no deployment to explain it.
// A deployment adds members, and those that it removes say that they are being closed.
func (d *diagnosis) checkRebalances() {
	d.settleTimeouts()
	later := filter(d.sightings["group-rebalanced"], func(s sighting) bool { return s.signal() != "first" })
	seen := map[string]bool{}
	for _, own := range groupBy(later, func(s sighting) string { return s.Name }) {
		seen[own[0].Name] = true
		for _, run := range bursts(filter(own, isDense), stormGap) {
			if total(run) < stormRebalances {
				d.checkShortRun(run)
				continue
			}
			left := d.during(run, "member-left")
			closed := max(total(filter(run, withSignal("closed"))), total(filter(left, withSignal("closed"))))
			losses := max(total(filter(run, withSignal("other", "closed"))), total(left)) - closed
			if losses >= stormLosses && losses > closed {
				d.addStorm(run)
			} else if closed == 0 {
				d.checkShortRun(run)
			}
		}
	}
	// A client's log shows only that it joined yet another generation.
	for _, own := range groupBy(d.sightings["member-rejoined"], func(s sighting) string { return s.Name }) {
		for _, run := range bursts(filter(own, isDense), stormGap) {
			switch rounds := len(bursts(run, time.Second)); {
			case seen[own[0].Name] || len(d.during(run, "member-left")) > 0:
			case rounds > stormRebalances:
				d.addStorm(run)
			case rounds > 1:
				d.checkShortRun(run)
			}
		}
	}
}

// settleTimeouts decides between the two timeouts when a group shows both. A failed commit blames
// the poll interval whatever removed the member. A static member that polls late sends no
// goodbye, so the broker sees its session expire.
func (d *diagnosis) settleTimeouts() {
	for _, poll := range d.all("consumer-poll-timeout") {
		for _, session := range d.all("consumer-session-timeout") {
			if !joins(poll, session, spec.SameGroup) || !poll.overlaps(session, stormGap) {
				continue
			}
			if poll.Confidence == spec.Confirmed || session.Confidence == spec.Possible {
				poll.explains = append(poll.explains, session)
			} else {
				d.remove(poll)
			}
		}
	}
}

var generationPatterns = patterns(`generation(?: |Id=)(\d+)`)

// checkShortRun reads an excerpt that shows only a few rounds. The generation counts all the others.
func (d *diagnosis) checkShortRun(run []sighting) {
	generation, _ := strconv.Atoi(find(generationPatterns(), run[0].quote))
	if d.isExcerpt() && total(run) > 1 && generation >= stormGeneration && !slices.ContainsFunc(run, withSignal("closed")) {
		storm := d.addStorm(run)
		storm.Confidence, storm.Notes = spec.Possible, []string{fmt.Sprintf("The excerpt shows few rounds, but the group is already at generation %d.", generation)}
	}
}

// isDense leaves out a wide bucket whose few events may be hours apart.
func isDense(s sighting) bool {
	return s.count == 1 || !s.first.Known() || s.last.Sub(s.first)/time.Duration(s.count-1) <= stormGap
}

// during returns a condition's sightings for the group and the time of a run.
func (d *diagnosis) during(run []sighting, id string) []sighting {
	first, last := span(run)
	return filter(d.sightings[id], func(s sighting) bool {
		return s.Name == run[0].Name && (!s.first.Comparable(first) || first.Sub(s.last) < clockSkew && s.first.Sub(last) < clockSkew)
	})
}

func (d *diagnosis) addStorm(run []sighting) *Episode {
	first, last := span(run)
	storm := d.add("rebalance-storm", scan.NoNode, spec.Likely, first, run[0].quote, run[len(run)-1].quote)
	storm.End, storm.Group, storm.Count = last, run[0].Name, total(run)
	if storm.Clause = fmt.Sprintf("group %s rebalanced %s", storm.Group, phrase.Count(storm.Count, "time")); first.Known() {
		storm.Clause += " in " + phrase.Duration(storm.duration())
	}
	// Each lost member costs two rebalances, so a reason behind a quarter of them is behind half of the losses.
	for _, reason := range d.all("consumer-poll-timeout", "consumer-session-timeout") {
		if reason.Group != "" && reason.Group != storm.Group || !reason.overlaps(storm, stormGap) {
			continue
		}
		if 4*reason.Count >= storm.Count || reason.Is("consumer-poll-timeout") && slices.ContainsFunc(reason.sightings, func(s sighting) bool { return s.Writer.Client }) {
			reason.explains, reason.weak = append(reason.explains, storm), false
		} else {
			storm.explains = append(storm.explains, reason)
		}
	}
	return storm
}
