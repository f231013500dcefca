package isr

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Who is slow, and how that is known.
const (
	slowLeader     spec.Fact = "slow-leader"
	noneStandsOut  spec.Fact = "none-stands-out"
	severalLeaders spec.Fact = "several-leaders"
	eitherOfTwo    spec.Fact = "either-of-two"
	slowFollower   spec.Fact = "slow-follower"
)

var suspicions = []spec.Fact{slowLeader, noneStandsOut, severalLeaders, eitherOfTwo, slowFollower}

// cycles counts how often the ISR shrank anew. A dead follower also gives several shrinks, one
// for each partition, so a cycle needs a return before it or a partition that has shrunk before.
func cycles(p *check.Pass, shrink *check.Finding) (n int) {
	rounds := shrink.Bursts.Split(check.RetryGap)
	if !shrink.From.Known() {
		rounds = slices.Collect(slices.Chunk(shrink.Bursts, 1))
	}
	seen := map[string]bool{}
	for i, round := range rounds {
		partition := round[0].Quote.Value("partition")
		if i == 0 || partition != "" && seen[partition] || returnedBefore(p, rounds[i-1][0], round[0]) {
			n++
		}
		for _, b := range round {
			seen[b.Quote.Value("partition")] = true
		}
	}
	isDense := len(rounds) == 1 && shrink.Length() > check.CalmTime // too dense to have gaps
	if isDense && len(p.Bursts(isrChanged, history.Anyone, shrink.Span)) > 0 {
		return len(shrink.Bursts)
	}
	return n
}

func returnedBefore(p *check.Pass, shrink, next *history.Burst) bool {
	follower := anyFollower
	if dropped := history.ShrinkOf(shrink).Dropped; len(dropped) > 0 {
		follower = dropped[0]
	}
	back := returnOf(p, shrink, follower)
	return back != nil && !back.Follows(next)
}

// reportFlapping tells a slow follower from a slow leader.
func reportFlapping(p *check.Pass, shrinks []*check.Finding) {
	var all history.Bursts
	var followers []int
	pairsOnly := true
	for _, f := range shrinks {
		all = append(all, f.Bursts...)
	}
	for _, b := range all {
		shrink := history.ShrinkOf(b)
		followers, pairsOnly = append(followers, shrink.Dropped...), pairsOnly && len(shrink.Before) == 2
	}
	followers = slices.Compact(slices.Sorted(slices.Values(followers)))
	accusers := func(f *check.Finding) int { return len(f.Bursts.Writers()) }
	worst := slices.MaxFunc(shrinks, func(a, b *check.Finding) int { return accusers(a) - accusers(b) })
	equals := history.Filter(shrinks, func(f *check.Finding) bool { return accusers(f) == accusers(worst) })

	f := check.FromFindings(isrFlapping, worst.Subject, spec.Confirmed, shrinks...)
	suspicion := slowFollower
	switch leaders := all.Writers(); {
	case len(leaders) == 1 && len(followers) > 1:
		suspicion, f.Subject = slowLeader, leaders[0]
	case len(equals) > 1:
		suspicion, f.Subject = noneStandsOut, history.Subject{Kind: history.Server}
	case accusers(worst) > 1:
		suspicion = severalLeaders
	case pairsOnly && len(p.Servers()) < 2:
		suspicion, f.Confidence = eitherOfTwo, spec.Likely
	}
	p.Conclude(f.With(suspicion, check.Values{
		"times": phrase.Count(cycles(p, worst), "time"), "followers": phrase.IDs(followers),
	}), shrinks...)
}
