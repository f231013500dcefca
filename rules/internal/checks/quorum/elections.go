package quorum

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// failedElections in a row are more than a failover needs.
const failedElections = 4

// findVainElections finds a voter that stands for election again and again, with no leader after it.
func findVainElections(p *check.Pass) {
	vain := candidacies(p).Where(func(b *history.Burst) bool {
		after := p.Bursts(controllerElected, history.Anyone, history.Span{From: b.To, To: b.To.Add(check.RejoinTime)})
		return !slices.ContainsFunc(after, func(won *history.Burst) bool { return won.Follows(b) })
	})
	for _, own := range vain.ByWriter() {
		for _, spell := range own.Split(check.OutageGap) {
			last := spell.Last()
			logEndsOnIt := spell.Count() > 1 && !p.LogsAfter(last.Writer, last.To.Add(check.RejoinTime))
			if spell.Count() >= failedElections || logEndsOnIt {
				f := check.FromBursts(controllerUnreachable, history.Subject{}, spec.Likely, spell)
				p.Report(f.With(vainElections, check.Values{
					"candidate": last.Writer.Name, "elections": phrase.Count(spell.Count(), "time"),
				}))
			}
		}
	}
}

// candidacies returns the elections that no restart excuses. Another voter's clean stop is no excuse
// where this one runs on and never has a leader again.
func candidacies(p *check.Pass) history.Bursts {
	unexcused := map[*history.Burst]bool{}
	for _, b := range p.Bursts(electionStarted, history.Anyone, history.Always) {
		unexcused[b] = true
	}
	return p.History.Bursts(electionStarted, history.Anyone, history.Always).Where(func(b *history.Burst) bool {
		return unexcused[b] || staysLeaderless(p, b)
	})
}

func staysLeaderless(p *check.Pass, candidacy *history.Burst) bool {
	run := p.RunOf(candidacy)
	if run == nil || run.Started == nil || run.Ended() || !candidacy.Follows(run.Started) {
		return false
	}
	won := p.Next(becameActive, candidacy.From, func(*history.Burst) bool { return true })
	followed := p.Next(controllerElected, candidacy.To.Add(check.RejoinTime), func(*history.Burst) bool { return true })
	return won == nil && followed == nil && p.LogsAfter(candidacy.Writer, candidacy.From.Add(check.RejoinTime))
}
