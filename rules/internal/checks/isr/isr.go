// Package isr tells flapping from a follower that fell out and stayed out, and from one slip. It also
// tells an unclean election from the last leader's return, and a failed fetcher from a leader move.
package isr

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/quorum"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	isrShrunk       check.Ref = "isr-shrunk"
	isrChanged      check.Ref = "isr-changed"
	isrFlapping     check.Ref = "isr-flapping"
	underReplicated check.Ref = "under-replicated"

	droppedAll spec.Fact = "dropped-all"
	stayedOut  spec.Fact = "stayed-out"
)

// Check reads the leaders' changes of the ISR.
var Check = &check.Check{
	Name:  "isr",
	Reads: []check.Ref{isrChanged, uncleanElection, kraftElection, recoveringLeader, fetchFailing, markedFailed},
	Raises: []check.Raise{
		{Condition: isrShrunk, Facts: []spec.Fact{droppedAll}},
		{Condition: underReplicated, Facts: []spec.Fact{stayedOut, droppedAll}},
		{Condition: isrFlapping, Facts: suspicions, Values: []string{"times", "followers"}},
	},
	Requires: []*check.Check{quorum.Check},
	Run:      run,
}

func run(p *check.Pass) {
	var flapping []*check.Finding
	for _, shrink := range byBlame(p) {
		isFlapping := cycles(p, shrink) > 1
		if !isFlapping || hasSettled(p, shrink) {
			shrink.Recovery = endOf(p, shrink)
		}
		if isFlapping {
			flapping = append(flapping, shrink)
		} else if !isAccused(p, shrink) {
			findStayedOut(p, shrink)
		}
	}
	slices.SortStableFunc(flapping, (*check.Finding).Compare)
	for len(flapping) > 0 {
		near := flapping[0].Widen(check.EpisodeGap)
		isNear := func(f *check.Finding) bool { return f.Overlaps(near) }
		reportFlapping(p, history.Filter(flapping, isNear))
		flapping = slices.DeleteFunc(flapping, isNear)
	}
	withdrawReturns(p)
	withdrawLeaderMoves(p)
}

// byBlame replaces the shrinks, which name no broker, with one finding for each broker to blame.
func byBlame(p *check.Pass) (shrinks []*check.Finding) {
	var subjects []history.Subject
	blamed := map[history.Subject]history.Bursts{}
	for _, f := range p.Findings(history.Anyone, history.Always, isrShrunk) {
		p.Withdraw(f)
		for _, b := range f.Bursts {
			for _, s := range suspects(b) {
				if blamed[s] == nil {
					subjects = append(subjects, s)
				}
				blamed[s] = append(blamed[s], b)
			}
		}
	}
	for _, s := range subjects {
		for _, bursts := range history.Merge(blamed[s]).Split(check.EpisodeGap) {
			f := check.FromBursts(isrShrunk, s, spec.Confirmed, bursts)
			f.Weight = check.Brief
			if slices.Equal(bursts.Writers(), []history.Subject{s}) && len(history.ShrinkOf(bursts[0]).Dropped) > 1 {
				f = f.With(droppedAll, nil)
			}
			shrinks = append(shrinks, p.Report(f))
		}
	}
	return shrinks
}

// suspects returns the followers that were dropped, or the leader if it dropped all of several at once.
func suspects(b *history.Burst) (all []history.Subject) {
	shrink := history.ShrinkOf(b)
	switch dropped := len(shrink.Dropped); {
	case dropped == 0:
		return []history.Subject{{Kind: history.Server}}
	case dropped > 1 && dropped == len(shrink.Before)-1:
		return []history.Subject{b.Writer}
	}
	for _, id := range shrink.Dropped {
		all = append(all, history.Node(id))
	}
	return all
}

// isAccused reports whether something that shrinks ISRs was found on the same broker.
func isAccused(p *check.Pass, shrink *check.Finding) bool {
	shrinksISRs := func(c *spec.Condition) bool {
		return c.Kind == spec.Cause && slices.ContainsFunc(p.Catalog.LinksFrom(c.ID), func(link spec.Link) bool {
			return link.ID == string(isrShrunk) && c.ID != string(underReplicated)
		})
	}
	near := p.FindingsWhere(shrink.Subject, shrink.Widen(check.OutageGap), shrinksISRs)
	return slices.ContainsFunc(near, func(f *check.Finding) bool { return f.Weight == check.Full })
}

// findStayedOut reports the followers of the last shrink that did not soon come back. If none of
// several did, the leader remains the suspect.
func findStayedOut(p *check.Pass, shrink *check.Finding) {
	last := shrink.Bursts.Last()
	dropped := history.ShrinkOf(last).Dropped
	if id, named := shrink.Subject.ID(); named && !shrink.Has(droppedAll) {
		dropped = []int{id}
	}
	out := history.Filter(dropped, func(id int) bool {
		back := returnOf(p, last, id)
		return back == nil || back.From.Sub(last.To) > check.OutageGap
	})
	if len(out) == 0 && (len(dropped) > 0 || returnOf(p, last, anyFollower) != nil) {
		return
	}
	f := check.FromFindings(underReplicated, shrink.Subject, spec.Likely, shrink).With(stayedOut, nil)
	if len(out) > 0 {
		f.Recovery = returnOf(p, last, out[0])
	}
	switch {
	case len(out) > 0 && len(out) < len(dropped):
		f.Subject = history.Node(out[0])
	case shrink.Has(droppedAll):
		f = f.With(droppedAll, nil)
	}
	p.Conclude(f, shrink)
}
