package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// A voter fetches twice a second, and the log grows by a few records a second when idle.
	silentVoter, laggingVoter = 10 * time.Second, 1000
	// failedElections in a row are more than a failover needs.
	failedElections = 4
)

// voters returns the quorum's ids, from a config or a quorum dump.
func (d *diagnosis) voters() []int {
	if setting, ok := d.Settings.Get("controller.quorum.voters", scan.NoNode, ""); ok {
		var ids []int
		for voter := range strings.SplitSeq(strings.Trim(setting.Value, "[]"), ",") {
			id, _, _ := strings.Cut(voter, "@")
			ids = append(ids, idList(id)...)
		}
		return ids
	}
	for _, dump := range d.facts.Dumps {
		if status, ok := dump.Dump.(*parse.QuorumStatus); ok {
			return status.Voters
		}
	}
	return nil
}

// onlyVoterOf reports whether all that is known of an outage is that a controller cannot be
// reached, with nothing to show that other voters still form a quorum.
func (d *diagnosis) onlyVoterOf(o *outage) bool {
	onlyQuorum := !slices.ContainsFunc(o.connection.sightings, func(s sighting) bool { return s.signal() != "quorum" })
	return onlyQuorum && len(d.voters()) < 3 && len(d.sightings["controller-elected"]) == 0
}

func (d *diagnosis) checkQuorum() {
	d.checkMajority()
	d.checkElections()
	d.checkQuorumDumps()
	d.mergeQuorumEpisodes()
}

// checkMajority finds half or more of the voters down at once.
func (d *diagnosis) checkMajority() {
	voters := d.voters()
	down := filter(d.all("broker-down"), func(e *Episode) bool { return slices.Contains(voters, e.Node) })
	for _, e := range down {
		together := groupBy(filter(down, func(other *Episode) bool { return other.overlaps(e, 0) }), func(e *Episode) int { return e.Node })
		if 2*len(together) < len(voters) {
			continue
		}
		var nodes []int
		lost := d.add("controller-unreachable", scan.NoNode, spec.Likely, e.Start)
		for _, own := range together {
			nodes, lost.Quotes = append(nodes, own[0].Node), append(lost.Quotes, own[0].Quotes[0])
			lost.Start.Millis, lost.End.Millis = max(lost.Start.Millis, own[0].Start.Millis), max(lost.End.Millis, own[0].End.Millis)
		}
		slices.Sort(nodes)
		lost.Clause = fmt.Sprintf("the KRaft quorum was lost, with %d of %s down (%s)", len(nodes), phrase.Count(len(voters), "voter"), phrase.List(nodeNames(nodes)))
		return
	}
}

// checkElections finds a voter that stands for election again and again, with no leader after it.
func (d *diagnosis) checkElections() {
	elections := d.withoutExcused(d.catalog.Get("controller-unreachable"), d.sightings["election-started"])
	for _, own := range groupBy(elections, func(s sighting) scan.Writer { return s.Writer }) {
		unanswered := filter(own, func(s sighting) bool {
			return !slices.ContainsFunc(d.sightings["controller-elected"], func(won sighting) bool { return isAfter(won, s) && won.first.Sub(s.last) < rejoinTime })
		})
		if n := total(unanswered); n >= failedElections || n > 1 && d.isExcerpt() {
			first, last := span(unanswered)
			e := d.add("controller-unreachable", scan.NoNode, spec.Likely, first, unanswered[0].quote)
			e.End, e.Notes = last, []string{fmt.Sprintf("Voter %d stood for election %s, and no leader came of it.", own[0].Writer.Node, phrase.Count(total(unanswered), "time"))}
		}
	}
}

func (d *diagnosis) checkQuorumDumps() {
	hasRows := slices.ContainsFunc(d.facts.Dumps, func(dump scan.Dump) bool { _, ok := dump.Dump.(*parse.QuorumReplica); return ok })
	for _, dump := range d.facts.Dumps {
		switch q := dump.Dump.(type) {
		case *parse.QuorumReplica:
			silence := time.Duration(q.SilentMillis.Value) * time.Millisecond
			if q.Status == "Follower" && (!q.SilentMillis.Known || silence > silentVoter || q.Lag > laggingVoter) {
				clause := fmt.Sprintf("voter %d is %s behind the quorum's leader", q.Node, phrase.Count(q.Lag, "record"))
				if silence > silentVoter {
					clause += ", and has not fetched for " + phrase.Duration(silence)
				}
				d.addLaggingVoter(dump, q.Node, clause)
			}
		case *parse.QuorumStatus:
			if !hasRows && (q.MaxLag.Value > laggingVoter || q.MaxLag.Value > 0 && q.MaxLagMillis.Value > silentVoter.Milliseconds()) {
				d.addLaggingVoter(dump, scan.NoNode, fmt.Sprintf("a voter is %s behind the quorum's leader", phrase.Count(q.MaxLag.Value, "record")))
			}
		}
	}
}

func (d *diagnosis) addLaggingVoter(dump scan.Dump, node int, clause string) {
	for _, e := range d.all("broker-down", "broker-fenced", "peer-unreachable") {
		if e.Node == node || node == scan.NoNode {
			e.Quotes, e.Notes = append(e.Quotes, dump.QuoteSource()), append(e.Notes, phrase.Sentence(clause))
			return
		}
	}
	e := d.add("controller-unreachable", node, spec.Likely, dump.Time, dump.QuoteSource())
	e.Clause, e.Impact = clause, spec.Degraded
	e.Notes = []string{"The quorum still has a leader, or the dump would have timed out, but it is nearer to losing its majority."}
}

// mergeQuorumEpisodes makes one episode of the several ways in which a lost quorum was seen.
func (d *diagnosis) mergeQuorumEpisodes() {
	var kept *Episode
	for _, e := range d.all("controller-unreachable") {
		if kept == nil || !kept.overlaps(e, outageGap) {
			kept = e
			continue
		}
		if kept.weak || kept.Clause == "" {
			kept.Clause = e.Clause
		}
		if e.Node != kept.Node {
			kept.Node = scan.NoNode
		}
		if kept.Start.Comparable(e.Start) {
			kept.Start.Millis, kept.End.Millis = min(kept.Start.Millis, e.Start.Millis), max(kept.End.Millis, e.End.Millis)
		}
		kept.Quotes, kept.Notes, kept.explains = append(kept.Quotes, e.Quotes...), append(kept.Notes, e.Notes...), append(kept.explains, e.explains...)
		kept.weak = kept.weak && e.weak
		d.remove(e)
	}
}

// linkQuorum joins a lost quorum with the voters that are down. If a voter's own log gives a
// reason, that reason is the root. If not, the quorum is what must be restored, and comes first.
func (d *diagnosis) linkQuorum() {
	explained, voters := d.explained(), d.voters()
	for _, lost := range d.all("controller-unreachable") {
		for _, down := range d.all("broker-down") {
			if lost.weak || !lost.overlaps(down, time.Minute) || len(voters) > 0 && !slices.Contains(voters, down.Node) {
				continue
			}
			if explained[down] {
				d.explain(down, lost)
			} else {
				d.explain(lost, down)
			}
		}
	}
	explained = d.explained()
	for _, e := range d.all("heartbeat-failed") {
		if (!e.weak || d.isExcerpt() && !e.brief) && !explained[e] {
			d.derive("controller-unreachable", scan.NoNode, spec.Likely, e)
		}
	}
}
