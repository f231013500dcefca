// Package signals turns what the catalogue's signals matched into findings: one for each condition,
// subject and stretch of time. Errors that no rule knows, or that are too few for their rule, become
// findings of their own, so that adding a rule never makes the tool see less.
package signals

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/restarts"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const unknownError check.Ref = "unknown-error"

// Check is required by every check that reads findings.
var Check = &check.Check{
	Name:     "signals",
	Reads:    []check.Ref{check.AnyCondition, unknownError},
	Raises:   []check.Raise{{Condition: check.AnyCondition, Facts: []spec.Fact{check.SecondStart, lasting}}},
	Requires: []*check.Check{restarts.Check},
	Run:      run,
}

// lasting says that the lines are harmless only when they pass.
const lasting spec.Fact = "lasting"

// peerGap ends a complaint about a peer. Those are retried within a minute, so a lone one from
// earlier must not move the start of an outage.
const peerGap = 5 * time.Minute

func run(p *check.Pass) {
	unexplained := p.Bursts(history.Unknown, history.Anyone, history.Always).Where((*history.Burst).IsFailure)
	for _, c := range p.Catalog.Conditions {
		bursts := p.Bursts(check.Ref(c.ID), history.Anyone, history.Always)
		if c.HarmlessFor > 0 {
			unexplained = append(unexplained, outlasting(c, bursts)...)
		}
		if !c.IsFault() {
			continue
		}
		bursts, notBugs := withoutRuledOutBugs(p, bursts)
		unexplained = append(unexplained, notBugs...)
		for _, episode := range episodes(p, c, withoutResolved(p, bursts)) {
			f := findingOf(p, c, episode)
			tooFew := f.Weight == check.Supporting
			if !tooFew || c.Kind == spec.Effect { // Too few lines of a cause say nothing; an effect can still be a step.
				p.Report(f)
			}
			if tooFew && !c.Routine && !c.IsReleased() { // The catalogue's own thresholds mark what Kafka logs when well.
				unexplained = append(unexplained, episode.Where((*history.Burst).IsFailure)...)
			}
		}
	}
	reportUnknown(p, history.Merge(unexplained))
}

// episodes splits a condition's bursts by subject and time.
func episodes(p *check.Pass, c *spec.Condition, bursts history.Bursts) (all []history.Bursts) {
	gap := check.EpisodeGap
	if c.Subject == spec.OfPeer && c.Routine {
		gap = peerGap
	}
	type fault struct {
		about history.Subject
		bug   *spec.Bug
	}
	for _, own := range history.GroupBy(bursts, func(b *history.Burst) fault { return fault{b.About, b.Signal.Bug} }) {
		for _, part := range joinUnplaced(own.Split(gap)) {
			all = append(all, splitByLife(p, c, part)...)
		}
	}
	if c.Subject == spec.OfNode {
		return all
	}
	return joinUnnamed(all)
}

// joinUnplaced gives bursts whose time is less detailed, and so cannot be placed, to the last episode.
func joinUnplaced(parts []history.Bursts) (joined []history.Bursts) {
	for _, part := range parts {
		if last := len(joined) - 1; last >= 0 && part[0].From.Detail != parts[0][0].From.Detail {
			joined[last] = append(joined[last], part...)
		} else {
			joined = append(joined, part)
		}
	}
	return joined
}

// splitByLife starts a new episode for each run that fails, and each time that a subject has come back.
func splitByLife(p *check.Pass, c *spec.Condition, bursts history.Bursts) (parts []history.Bursts) {
	start := 0
	for i := 1; i < len(bursts); i++ {
		if isNewEpisode(p, c, bursts[i-1], bursts[i]) {
			parts, start = append(parts, bursts[start:i:i]), i
		}
	}
	return append(parts, bursts[start:])
}

func isNewEpisode(p *check.Pass, c *spec.Condition, previous, b *history.Burst) bool {
	apart := b.From.Sub(previous.To) > check.RejoinTime
	switch {
	case b.From.Detail != previous.To.Detail:
		return false
	case c.Does == spec.RevealsKill:
		return p.RunOf(previous) != p.RunOf(b)
	case c.Does == spec.FailsStart || c.Does == spec.EndsRun:
		return apart || p.RunOf(previous) != p.RunOf(b)
	case c.Subject == spec.OfNode:
		return isBeside(p, previous) != isBeside(p, b)
	case c.Subject == spec.OfPeer && apart:
		back := p.Return(b.About, previous.To.Add(-check.RejoinTime))
		return back != nil && back.From.Before(b.From)
	}
	return false
}

func isBeside(p *check.Pass, b *history.Burst) bool {
	run := p.RunOf(b)
	return run != nil && run.Beside && b.About == b.Writer
}

// joinUnnamed gives an episode that names no peer or group to the only one that does at that time.
func joinUnnamed(all []history.Bursts) []history.Bursts {
	isNamed := func(episode history.Bursts) bool { return episode[0].About.Name != "" }
	named := history.Filter(all, isNamed)
	spans := make([]history.Span, len(named))
	for i, episode := range named {
		spans[i] = episode.Span()
	}
	var alone []history.Bursts
	for _, episode := range slices.DeleteFunc(all, isNamed) {
		near, owner, owners := episode.Span().Widen(peerGap), 0, 0
		for i, span := range spans {
			if span.Overlaps(near) {
				owner, owners = i, owners+1
			}
		}
		if owners == 1 {
			named[owner] = history.Merge(named[owner], episode)
		} else {
			alone = append(alone, episode)
		}
	}
	return append(named, alone...)
}

func findingOf(p *check.Pass, c *spec.Condition, bursts history.Bursts) check.Finding {
	f := check.FromBursts(check.Ref(c.ID), subjectOf(p, c, bursts), spec.Possible, bursts)
	f.Weight, f.Impact = check.Supporting, c.Impact
	best := bursts[0]
	for _, same := range bySignalAndKey(bursts) {
		signal := same[0].Signal
		if isEnough(p, same) && (f.Weight != check.Full || signal.Confidence.Rank() > f.Confidence.Rank()) {
			f.Weight, f.Confidence, best = check.Full, signal.Confidence, same[0]
		}
	}
	if best.Quote != bursts[0].Quote {
		f.Proof = []*history.Quote{best.Quote, bursts[0].Quote}
	}
	return weighed(p, c, f)
}

func bySignalAndKey(bursts history.Bursts) []history.Bursts {
	type key struct {
		signal *spec.Signal
		name   string
	}
	return history.GroupBy(bursts, func(b *history.Burst) key { return key{b.Signal, b.Key} })
}

// weighed lowers a finding that only clients logged, that did not touch the running process, or that passed.
func weighed(p *check.Pass, c *spec.Condition, f check.Finding) check.Finding {
	if f.OnlyClients() && f.Impact.Rank() > spec.ClientFailing.Rank() && f.Impact != spec.DataLoss {
		f.Impact = spec.ClientFailing
	}
	if isBeside(p, f.Bursts[0]) {
		f = f.With(check.SecondStart, nil)
		f.Impact = spec.Degraded
	}
	if f.Weight == check.Full && hasPassed(p, c, &f) {
		f.Weight = check.Brief
	}
	return f
}

func subjectOf(p *check.Pass, c *spec.Condition, bursts history.Bursts) history.Subject {
	if c.Subject == spec.OfCluster {
		return oddOneOut(p, bursts)
	}
	if i := slices.IndexFunc(bursts, func(b *history.Burst) bool { return b.About.Name != "" }); i >= 0 {
		return bursts[i].About
	}
	return bursts[0].About
}

// oddOneOut returns the only broker that logs a cluster's fault, or the only one of them that could not start.
func oddOneOut(p *check.Pass, bursts history.Bursts) history.Subject {
	servers := history.Filter(bursts.Writers(), history.Subject.IsNode)
	if len(servers) > 1 {
		servers = history.Filter(servers, func(server history.Subject) bool {
			run := p.RunAt(server, bursts.Span().To)
			return run != nil && run.Began != nil && run.Started == nil
		})
	}
	if len(servers) != 1 {
		return history.Subject{}
	}
	return servers[0]
}
