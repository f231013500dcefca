// Package rebalance finds a group that rebalances again and again with no deployment to explain it.
// A deployment adds members, and those that it removes say that they are being closed.
package rebalance

import (
	"slices"
	"strconv"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	rebalanced     check.Ref = "group-rebalanced"
	firstRebalance check.Ref = "group-rebalanced/first"
	forClosed      check.Ref = "group-rebalanced/closed"
	forOther       check.Ref = "group-rebalanced/other"
	forJoin        check.Ref = "group-rebalanced/join"
	groupEmptied   check.Ref = "group-emptied"
	memberLeft     check.Ref = "member-left"
	memberClosed   check.Ref = "member-left/closed"
	memberRejoined check.Ref = "member-rejoined"
	generationHigh check.Ref = "generation-high"
	pollTimeout    check.Ref = "consumer-poll-timeout"
	sessionTimeout check.Ref = "consumer-session-timeout"
	rebalanceStorm check.Ref = "rebalance-storm"
)

const (
	// stormGap is a little over max.poll.interval.ms, the slowest beat at which a storm goes on.
	stormGap = 6 * time.Minute
	// A storm has at least stormRebalances, and stormLosses of them are more than a member joining.
	stormRebalances, stormLosses = 5, 2
	// stormGeneration is more rebalances than a few deployments cause.
	stormGeneration = 50
	// endlessGeneration takes a rebalance every five minutes for a year.
	endlessGeneration = 100_000
	// manyRestarts in a row are a supervisor's, and no person's.
	manyRestarts = 30
	// rebalancesPerLoss is one as the member leaves and one as it returns.
	rebalancesPerLoss = 2
)

// Check reads the coordinator's log, or else the consumers'.
var Check = &check.Check{
	Name: "rebalance",
	Reads: []check.Ref{
		rebalanced, firstRebalance, forClosed, forOther, forJoin, groupEmptied,
		memberLeft, memberClosed, memberRejoined, generationHigh, pollTimeout, sessionTimeout,
	},
	Raises:   []check.Raise{{Condition: rebalanceStorm, Values: []string{"times", "length", "reached"}}},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func run(p *check.Pass) {
	settleTimeouts(p)
	for _, expired := range p.Findings(history.Anyone, history.Always, sessionTimeout) {
		rounds := int64(len(expired.Bursts.Split(time.Second))) // The coordinator logs each loss twice.
		if !p.IsExplained(expired) && isLoneMember(p, expired.Bursts, rounds) {
			p.Demote(expired, check.Brief)
		}
	}
	later := p.Bursts(rebalanced, history.Anyone, history.Always).Where(func(b *history.Burst) bool { return !b.Is(firstRebalance) })
	for _, spell := range spells(later) {
		judgeRebalances(p, spell)
	}
	for _, spell := range spells(p.Bursts(memberRejoined, history.Anyone, history.Always)) {
		judgeRejoins(p, spell)
	}
	for _, spell := range spells(p.Bursts(generationHigh, history.Anyone, history.Always)) {
		if len(during(p, spell, rebalanced)) == 0 {
			judgeFewRounds(p, spell)
		}
	}
}

// spells splits bursts by group and time. It leaves out a joined burst whose records may be hours apart.
func spells(bursts history.Bursts) (all []history.Bursts) {
	dense := bursts.Where(func(b *history.Burst) bool { return b.Widest <= stormGap })
	for _, own := range dense.BySubject() {
		all = append(all, own.Split(stormGap)...)
	}
	return all
}

func during(p *check.Pass, spell history.Bursts, of check.Ref) history.Bursts {
	return p.Bursts(of, spell[0].About, spell.Span().Widen(check.ClockSkew))
}

func judgeRebalances(p *check.Pass, spell history.Bursts) {
	if spell.Count() < stormRebalances {
		judgeFewRounds(p, spell)
		return
	}
	left := during(p, spell, memberLeft)
	closed := max(spell.Of(forClosed).Count(), left.Of(memberClosed).Count())
	losses := max(spell.Of(forOther, forClosed).Count(), left.Count()) - closed
	if losses >= stormLosses && losses > closed && !isDeployment(spell, left) && !isLoneMember(p, spell, losses) {
		reportStorm(p, stormOf(spell))
	} else if closed == 0 || generationOf(spell) >= endlessGeneration {
		judgeFewRounds(p, spell)
	}
}

// isDeployment reports whether all members left, and only then the new ones came.
func isDeployment(spell, left history.Bursts) bool {
	joined := slices.IndexFunc(spell, func(b *history.Burst) bool { return b.Is(forJoin) })
	if joined < 0 {
		return false
	}
	return !spell[joined:].Has(forOther) && !slices.ContainsFunc(left, func(b *history.Burst) bool { return b.Follows(spell[joined]) })
}

// isLoneMember reports whether the lost members were the group's only ones, and few enough for a person
// to have restarted them. No one else then had to wait.
func isLoneMember(p *check.Pass, spell history.Bursts, losses int64) bool {
	emptied := during(p, spell, groupEmptied).Count()
	last := spell.Last()
	return emptied > 0 && 2*emptied >= losses && losses < manyRestarts && p.LogsAfter(last.Writer, last.To.Add(check.CalmTime))
}

// judgeRejoins reads a client's log, which shows only that it joined yet another generation.
func judgeRejoins(p *check.Pass, spell history.Bursts) {
	switch rounds := len(spell.Split(time.Second)); {
	case len(during(p, spell, rebalanced)) > 0 || len(during(p, spell, memberLeft)) > 0:
	case rounds > stormRebalances:
		reportStorm(p, stormOf(spell))
	case rounds > 1 || generationOf(spell) >= endlessGeneration:
		judgeFewRounds(p, spell)
	}
}

// judgeFewRounds reads a log that shows a few rounds, and neither their beginning nor their end. The
// generation counts all the others.
func judgeFewRounds(p *check.Pass, spell history.Bursts) {
	switch generation := generationOf(spell); {
	case generation < stormGeneration || showsCalm(p, spell):
	case generation >= endlessGeneration:
		storm := stormOf(spell)
		storm.Values = check.Values{"reached": phrase.Number(generation)} // The few rounds that show say little.
		reportStorm(p, storm)
	case spell.Count() > 1 && !spell.Has(forClosed):
		storm := stormOf(spell).Giving(check.Values{"reached": phrase.Number(generation)})
		storm.Confidence = spec.Possible
		reportStorm(p, storm)
	}
}

func generationOf(spell history.Bursts) int {
	generation, _ := strconv.Atoi(spell[0].Quote.Value("generation"))
	return generation
}

// showsCalm reports whether the log goes on without a rebalance, before a spell or after it.
func showsCalm(p *check.Pass, spell history.Bursts) bool {
	around := spell.Span().Widen(check.CalmTime)
	log := p.LogOf(spell[0].Writer, around.From)
	return log != nil && (log.Span().From.Before(around.From) || log.Span().To.After(around.To))
}

func stormOf(spell history.Bursts) check.Finding {
	storm := check.FromBursts(rebalanceStorm, spell[0].About, spec.Likely, spell).Citing(spell.Last().Quote)
	storm.Values = check.Values{"times": phrase.Count(spell.Count(), "time")}
	if storm.From.Known() {
		storm.Values["length"] = phrase.Duration(storm.Length())
	}
	return storm
}

// reportStorm makes a reason the root if it is behind half of the losses, or if a consumer states it.
func reportStorm(p *check.Pass, f check.Finding) {
	storm := p.Report(f)
	for _, reason := range p.Findings(history.Anyone, storm.Widen(stormGap), pollTimeout, sessionTimeout) {
		if !reason.Subject.MayBe(storm.Subject) {
			continue
		}
		isStated := reason.Is(pollTimeout) && len(history.Filter(reason.Bursts.Writers(), history.Subject.IsClient)) > 0
		if 2*rebalancesPerLoss*reason.Count < storm.Count && !isStated {
			p.Explain(storm, reason)
			continue
		}
		root := *reason
		root.Weight = check.Full
		p.Explain(p.Replace(root, reason), storm)
	}
}

// settleTimeouts decides between the two timeouts when a group shows both. A failed commit blames
// the poll interval whatever removed the member. A static member that polls late sends no
// goodbye, so the broker sees its session expire.
func settleTimeouts(p *check.Pass) {
	for _, poll := range p.Findings(history.Anyone, history.Always, pollTimeout) {
		for _, session := range p.Findings(history.Anyone, poll.Widen(stormGap), sessionTimeout) {
			switch {
			case !poll.Subject.MayBe(session.Subject):
			case poll.Confidence == spec.Confirmed || session.Confidence == spec.Possible:
				p.Explain(poll, session)
			default:
				p.Withdraw(poll)
			}
		}
	}
}
