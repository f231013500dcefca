package signals

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// harmlessGap is a silence after which a harmless line has a new excuse, such as the next leader move.
const harmlessGap = 2 * time.Minute

// outlasting returns the warnings of a harmless rule that went on for longer than it allows.
func outlasting(c *spec.Condition, bursts history.Bursts) (all history.Bursts) {
	warnings := bursts.Where(func(b *history.Burst) bool { return b.Quote.Level >= parse.Warn })
	for _, own := range warnings.ByWriter() {
		for _, same := range bySignalAndKey(own) {
			for _, spell := range same.Split(harmlessGap) {
				if spell.Steady(harmlessGap) > c.HarmlessFor {
					all = append(all, spell...)
				}
			}
		}
	}
	return all
}

func reportUnknown(p *check.Pass, bursts history.Bursts) {
	c := p.Catalog.Get(string(unknownError))
	for _, own := range bursts.ByWriter() {
		for _, episode := range joinUnplaced(own.Split(check.EpisodeGap)) {
			telling := mostTelling(episode)
			f := check.FromBursts(unknownError, telling.Writer, spec.Possible, episode)
			f.Proof, f.Impact = []*history.Quote{telling.Quote}, c.Impact
			if telling.Signal != nil && telling.Signal.Condition.HarmlessFor > 0 {
				f = f.With(lasting, nil)
			}
			if telling.Quote.Level == parse.Fatal {
				f.Impact = spec.NodeDown
			}
			p.Report(weighed(p, c, f))
		}
	}
}

// mostTelling picks the gravest kind of error, then one with an exception, then the commonest.
func mostTelling(bursts history.Bursts) *history.Burst {
	rank := func(kind history.Bursts) int {
		switch q := kind[0].Quote; {
		case q.Level == parse.Fatal:
			return 3
		case q.Cause.Text != "" && q.Level == parse.Error:
			return 2
		case q.Cause.Text != "":
			return 1
		}
		return 0
	}
	// A kind that is rare beside the others is not what the episode is about.
	const rare = 20
	total := bursts.Count()
	kinds := history.Filter(bySignalAndKey(bursts), func(kind history.Bursts) bool {
		return kind[0].Quote.Level == parse.Fatal || kind.Count()*rare >= total
	})
	if len(kinds) == 0 {
		return bursts[0]
	}
	return slices.MaxFunc(kinds, func(a, b history.Bursts) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Count(), b.Count()))
	})[0]
}
