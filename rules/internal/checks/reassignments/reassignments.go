// Package reassignments tells a move that is stuck from one that is merely under way, by the output of
// kafka-reassign-partitions, kafka-topics and kafka-log-dirs.
package reassignments

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	stalled check.Ref = "reassignment-stalled"

	losingGround spec.Fact = "losing-ground"
	lowThrottle  spec.Fact = "low-throttle"
	abandoned    spec.Fact = "abandoned"
	oneLook      spec.Fact = "one-look" // nothing shows whether it advances

	followerRateKey = "follower.replication.throttled.rate"

	// leastUsefulThrottle is in bytes a second. Below it, a gigabyte takes more than a quarter of an hour.
	leastUsefulThrottle = 1_000_000
)

// Check judges the moves that the latest output shows as running.
var Check = &check.Check{
	Name: "reassignments",
	Raises: []check.Raise{{
		Condition: stalled, Facts: []spec.Fact{losingGround, lowThrottle, oneLook, abandoned},
		Values: []string{"partitions", "partition", "topic", "throttle", "gap_before", "gap_after"},
	}},
	Settings: []string{followerRateKey},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func run(p *check.Pass) {
	if moves := runningMoves(p); len(moves) > 0 {
		judgeRunning(p, moves)
	} else if moves := abandonedMoves(p); len(moves) > 0 {
		p.Report(fromMoves(moves, spec.Likely).With(abandoned, nil))
	}
}

func judgeRunning(p *check.Pass, moves []*move) {
	gaps := measureGaps(p, moves)
	stuck := history.Filter(moves, func(m *move) bool { return !gaps[m].shrinks() })
	if len(stuck) == 0 {
		return
	}
	losing := history.Filter(stuck, func(m *move) bool { return gaps[m].known })
	throttle, throttleQuote := throttleOf(p)
	var f check.Finding
	switch {
	case len(losing) > 0:
		gap := gaps[losing[0]]
		f = fromMoves(losing, spec.Confirmed).With(losingGround, check.Values{
			"gap_before": phrase.Number(gap.before), "gap_after": phrase.Number(gap.after),
		})
	case throttle > 0 && throttle < leastUsefulThrottle:
		f = fromMoves(stuck, spec.Likely).With(lowThrottle, nil)
	case slices.ContainsFunc(stuck, func(m *move) bool { return m.asked }):
		f = fromMoves(stuck, spec.Possible).With(oneLook, nil)
	default: // A description of the topics shows any move that happens to be under way.
		return
	}
	if throttle > 0 {
		f = f.Citing(throttleQuote).Giving(check.Values{"throttle": phrase.Number(throttle)})
	}
	p.Report(f)
}

func fromMoves(moves []*move, confidence spec.Confidence) check.Finding {
	const listed = 50
	first := moves[0]
	f := check.FromDump(stalled, history.Subject{}, confidence, first.dump)
	f.Proof = []*history.Quote{first.quote}
	for _, m := range moves[:min(len(moves), listed)] {
		f.Partitions = append(f.Partitions, m.String())
	}
	return f.Giving(check.Values{
		"partitions": phrase.Count(len(moves), "partition"), "partition": first.String(), "topic": first.topic,
	})
}

// throttleOf returns the limit between brokers in bytes a second, or 0. A broker's setting outranks
// what the tool once set.
func throttleOf(p *check.Pass) (int64, *history.Quote) {
	if setting, ok := p.Settings.Get(followerRateKey, history.Anyone, history.Time{}); ok {
		return setting.Number(), setting.Quote
	}
	for _, throttle := range slices.Backward(history.DumpsOf[*parse.Throttle](p.Dumps, history.Always)) {
		if !throttle.Is.BetweenDirs {
			return throttle.Is.BytesPerSecond.Value, throttle.QuoteSource()
		}
	}
	return 0, nil
}
