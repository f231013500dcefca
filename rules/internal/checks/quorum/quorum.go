// Package quorum judges the KRaft quorum: a majority of voters down, elections that no one wins, several
// leaders at once, and voters that have fallen behind. One node's view is not the cluster's.
package quorum

import (
	"slices"
	"strconv"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/topics"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	controllerUnreachable check.Ref = "controller-unreachable"
	controllerElected     check.Ref = "controller-elected"
	becameActive          check.Ref = "controller-elected/active"
	electionStarted       check.Ref = "election-started"
	heartbeatFailed       check.Ref = "heartbeat-failed"
	slowEvents            check.Ref = "controller-slow"
	overloaded            check.Ref = "controller-overloaded"
	brokerDown            check.Ref = "broker-down"
	brokerFenced          check.Ref = "broker-fenced"
	peerUnreachable       check.Ref = "peer-unreachable"
	newDirectory          check.Ref = "voter-directory-mismatch"
	networkPartition      check.Ref = "network-partition"

	majorityDown   spec.Fact = "majority-down"
	vainElections  spec.Fact = "vain-elections"
	ownView        spec.Fact = "own-view" // the other voters had a leader
	voterBehind    spec.Fact = "voter-behind"
	observerBehind spec.Fact = "observer-behind"
)

var lagValues = []string{"behind", "unheard_for"}

// Check finds each loss of the quorum.
var Check = &check.Check{
	Name: "quorum",
	Reads: []check.Ref{
		controllerElected, becameActive, electionStarted, heartbeatFailed, soleVoter, clusterIDGiven, slowEvents,
	},
	Raises: []check.Raise{
		{
			Condition: controllerUnreachable, Facts: []spec.Fact{majorityDown, vainElections, ownView, voterBehind, observerBehind},
			Values: append(lagValues, "down", "voters", "lost", "candidate", "elections", "leader"),
		},
		{Condition: splitBrain, Facts: []spec.Fact{staticVoters}, Values: []string{"leaders", "cluster_id"}},
		{
			Condition: votersMisconfigured, Facts: []spec.Fact{listsDiffer},
			Values: []string{"one", "one_voters", "other", "other_voters"},
		},
		{Condition: overloaded},
		{Condition: newDirectory, Values: []string{"old_directory", "new_directory"}},
		{Condition: brokerDown, Facts: []spec.Fact{voterBehind}, Values: lagValues},
		{Condition: brokerFenced, Facts: []spec.Fact{voterBehind}, Values: lagValues},
		{Condition: peerUnreachable, Facts: []spec.Fact{voterBehind}, Values: lagValues},
		{Condition: networkPartition, Facts: []spec.Fact{voterBehind}, Values: lagValues},
	},
	Settings: []string{votersKey, bootstrapKey},
	Requires: []*check.Check{topics.Check},
	Run:      run,
}

func run(p *check.Pass) {
	findSplitBrain(p)
	findVainElections(p)
	for _, lost := range p.Findings(history.Anyone, history.Always, controllerUnreachable) {
		judgeOwnView(p, lost)
	}
	findMajoritiesDown(p)
	readDumps(p)
	for _, lost := range mergeViews(p) {
		if lost.Weight == check.Full && !lost.Snapshot && !lost.Has(majorityDown) {
			compareVoters(p, lost)
		}
		voters := p.Voters(lost.From)
		for _, down := range p.Findings(history.Anyone, lost.Widen(check.LateNotice), brokerDown) {
			if lost.Weight == check.Full && !lost.Has(ownView) && (len(voters) == 0 || isVoter(down, voters)) {
				p.Precede(down, lost)
			}
		}
	}
	explainSlowEvents(p)
	explainHeartbeats(p)
}

func isVoter(f *check.Finding, voters []int) bool {
	id, named := f.Subject.ID()
	return named && slices.Contains(voters, id)
}

// findMajoritiesDown finds each time that half or more of the voters were down at once.
func findMajoritiesDown(p *check.Pass) {
	var reported history.Span
	for _, latest := range p.Findings(history.Anyone, history.Always, brokerDown) {
		voters := p.Voters(latest.From)
		if !isVoter(latest, voters) || reported.Holds(latest.From) {
			continue
		}
		var together []*check.Finding
		var ids []int
		for _, down := range p.Findings(history.Anyone, history.At(latest.From), brokerDown) {
			if id, _ := down.Subject.ID(); isVoter(down, voters) && !slices.Contains(ids, id) {
				together, ids = append(together, down), append(ids, id)
			}
		}
		if 2*len(ids) < len(voters) {
			continue
		}
		slices.Sort(ids)
		lost := check.FromFindings(controllerUnreachable, history.Subject{}, spec.Likely, together...)
		if latest.From.Comparable(lost.From) {
			lost.From = latest.From
		}
		reported = p.Report(lost.With(majorityDown, check.Values{
			"down": strconv.Itoa(len(ids)), "voters": phrase.Count(len(voters), "voter"), "lost": phrase.IDs(ids),
		})).Span
	}
}

// judgeOwnView finds a node that saw no quorum while another voter became its leader.
func judgeOwnView(p *check.Pass, lost *check.Finding) {
	writers := stillComplaining(lost)
	if len(writers) != 1 || !writers[0].IsNode() || !lost.From.Known() {
		return
	}
	// The others elect a leader about as soon as the old one notices.
	during := history.Span{From: lost.From.Add(-check.RejoinTime), To: lost.To.Add(-check.RejoinTime)}
	if during.Length() < check.RejoinTime {
		during = history.At(lost.From).Widen(check.RejoinTime)
	}
	leaders := p.Bursts(becameActive, history.Anyone, during).Where(func(b *history.Burst) bool {
		lostItToo := len(p.Findings(b.Writer, history.Span{From: b.From, To: lost.To}, controllerUnreachable)) > 0
		return b.Writer.IsNode() && b.Writer != writers[0] && b.From.Comparable(lost.From) && !lostItToo
	})
	if len(leaders) == 0 {
		return
	}
	own := lost.With(ownView, check.Values{"leader": leaders[0].Writer.Name}).Citing(leaders[0].Quote)
	own.Subject, own.Impact, own.Confidence = writers[0], spec.Degraded, spec.Likely
	p.Replace(own, lost)
}

// stillComplaining returns the writers of a finding, less those that went quiet after one failover.
func stillComplaining(lost *check.Finding) []history.Subject {
	failover := lost.From.Add(check.RejoinTime)
	later := lost.Bursts.Where(func(b *history.Burst) bool { return b.To.After(failover) })
	if len(later) == 0 {
		return lost.Bursts.Writers()
	}
	return later.Writers()
}

// mergeViews makes one finding of the several ways in which one loss of the quorum was seen.
func mergeViews(p *check.Pass) (merged []*check.Finding) {
	for _, f := range p.Findings(history.Anyone, history.Always, controllerUnreachable) {
		last := len(merged) - 1
		if last < 0 || !isSameLoss(p, merged[last], f) {
			merged = append(merged, f)
			continue
		}
		first := merged[last]
		both := first.Citing(f.Proof...).Giving(f.Values)
		both.Span, both.Bursts = both.Join(f.Span), history.Merge(first.Bursts, f.Bursts)
		both.Facts, both.Weight = slices.Concat(first.Facts, f.Facts), min(first.Weight, f.Weight)
		both.Snapshot = first.Snapshot && f.Snapshot
		if f.Subject != first.Subject && !first.Has(ownView) {
			both.Subject = history.Subject{}
		}
		merged[last] = p.Replace(both, first, f)
	}
	return merged
}

func isSameLoss(p *check.Pass, first, next *check.Finding) bool {
	back := check.RecoveryOf(p.History, first)
	wasOver := back != nil && back.From.Before(next.From)
	return !wasOver && first.Widen(check.OutageGap).Overlaps(next.Span) && (!next.Has(ownView) || first.Has(ownView))
}

// explainSlowEvents blames the controller itself for slow events, where no voter was away.
func explainSlowEvents(p *check.Pass) {
	for _, slow := range p.Findings(history.Anyone, history.Always, slowEvents) {
		near := slow.Widen(check.LateNotice)
		reasons := p.Findings(history.Anyone, near, controllerUnreachable, networkPartition, peerUnreachable, brokerDown, overloaded)
		if slow.Weight == check.Full && len(reasons) == 0 {
			p.Conclude(check.FromFindings(overloaded, slow.Subject, spec.Likely, slow), slow)
		}
	}
}

// explainHeartbeats blames the controllers for heartbeats that fail while nothing else is wrong.
func explainHeartbeats(p *check.Pass) {
	leadsToFailure := func(c *spec.Condition) bool {
		return slices.ContainsFunc(p.Catalog.LinksFrom(c.ID), func(link spec.Link) bool { return link.ID == string(heartbeatFailed) })
	}
	for _, failed := range p.Findings(history.Anyone, history.Always, heartbeatFailed) {
		last := failed.Bursts.Last()
		logEndsOnIt := failed.Weight == check.Supporting && !p.LogsAfter(last.Writer, last.To.Add(check.RejoinTime))
		reasons := p.FindingsWhere(history.Anyone, failed.Widen(check.LateNotice), leadsToFailure)
		hasReason := slices.ContainsFunc(reasons, func(f *check.Finding) bool { return f.Weight == check.Full })
		if hasReason || failed.Weight != check.Full && !logEndsOnIt {
			continue
		}
		unreached := p.Findings(history.Anyone, failed.Widen(check.RejoinTime), peerUnreachable)
		if len(unreached) > 0 && endsInFailover(p, failed) {
			p.Explain(unreached[0], failed)
			continue
		}
		p.Conclude(check.FromFindings(controllerUnreachable, history.Subject{}, spec.Likely, failed), failed)
	}
}

// endsInFailover reports whether heartbeats failed only until another controller took over.
func endsInFailover(p *check.Pass, failed *check.Finding) bool {
	elected := p.Bursts(becameActive, history.Anyone, failed.Widen(check.RejoinTime))
	return failed.From.Known() && failed.Length() <= check.RejoinTime && len(elected) > 0
}
