package isr

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	uncleanElection  check.Ref = "unclean-election"
	kraftElection    check.Ref = "unclean-election/kraft"
	recoveringLeader check.Ref = "unclean-election/recovering-leader"
)

// withdrawReturns takes back Kafka 4's UNCLEAN line for the last known leader, elected again after
// its own crash, and the recovery state that goes with it. No other replica had more.
func withdrawReturns(p *check.Pass) {
	for _, f := range p.Findings(history.Anyone, history.Always, uncleanElection) {
		elections := f.Bursts.Of(kraftElection)
		unclean := elections.Where(func(b *history.Burst) bool { return !isLastLeaderReturning(b) })
		kept := f.Bursts.Where(func(b *history.Burst) bool {
			switch {
			case b.Is(kraftElection):
				return !isLastLeaderReturning(b)
			case b.Is(recoveringLeader) && len(elections) == 0:
				return !mayBeAlone(p, b)
			}
			return len(unclean) > 0 || !b.Is(recoveringLeader)
		})
		if len(kept) == len(f.Bursts) {
			continue
		}
		if len(kept) == 0 {
			p.Withdraw(f)
			continue
		}
		rest := check.FromBursts(uncleanElection, f.Subject, spec.Likely, kept)
		if len(unclean) > 0 {
			rest.Confidence, rest.Proof = spec.Confirmed, []*history.Quote{unclean[0].Quote}
		}
		p.Replace(rest, f)
	}
}

func isLastLeaderReturning(b *history.Burst) bool {
	elected := history.IDs(b.Quote.Value("elected"))
	return len(elected) == 1 && slices.Contains(history.IDs(b.Quote.Value("last")), elected[0])
}

// mayBeAlone reports whether a recovering leader is the only broker in the input, of a version that
// elects the last known leader again.
func mayBeAlone(p *check.Pass, b *history.Burst) bool {
	return len(p.Servers()) < 2 && b.Quote.Value("elr") != ""
}
