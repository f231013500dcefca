package signals

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	// A routine effect is brief if each spell of it is this short. A cause must be shorter.
	briefEffect, briefCause = 30 * time.Second, 5 * time.Second
	// manySpells of something brief are a fault that keeps coming back.
	manySpells = 5
)

// isEnough reports whether the bursts of one signal and key are enough for an incident.
func isEnough(p *check.Pass, bursts history.Bursts) bool {
	signal := bursts[0].Signal
	switch {
	case signal.Supporting || mostWithin(bursts, signal.Within) < int64(signal.AtLeast):
		return false
	case signal.Until != "": // The log goes on for longer than it may take.
		return slices.ContainsFunc(bursts, func(b *history.Burst) bool {
			return p.LogsAfter(b.Writer, b.From.Add(signal.Lasts))
		})
	case signal.Lasts == 0 || bursts.Steady(signal.Lasts/2) >= signal.Lasts:
		return true
	}
	// Nothing shows that repeats stopped if the log ends on them.
	last := bursts.Last()
	return bursts.Count() > 1 && !p.LogsAfter(last.Writer, last.To.Add(check.RetryGap))
}

// mostWithin returns the most records in any window of a length, which is 0 for no limit.
func mostWithin(bursts history.Bursts, window time.Duration) (most int64) {
	if window == 0 {
		return bursts.Count()
	}
	first, count := 0, int64(0)
	for i, b := range bursts {
		count += b.Count
		for first < i && b.To.Sub(bursts[first].From) > window {
			count -= bursts[first].Count
			first++
		}
		if b.Length() <= window {
			most = max(most, count)
		} else { // Some window of a long burst has at least its share.
			most = max(most, int64(float64(b.Count)*window.Seconds()/(b.Length()+window).Seconds()))
		}
	}
	return most
}

// isFollowed reports whether a condition showed for the same subject and key soon after a burst.
func isFollowed(p *check.Pass, b *history.Burst, id string, within time.Duration) bool {
	next := p.Bursts(check.Ref(id), history.Anyone, history.Span{From: b.To, To: b.To.Add(within)})
	return slices.ContainsFunc(next, func(end *history.Burst) bool {
		sameKey := end.Key == b.Key || end.Key == "" || b.Key == ""
		namesNoOne := b.About == b.Writer && end.Writer == b.Writer
		return end.Follows(b) && sameKey && (namesNoOne || end.About.MayBe(b.About))
	})
}

// withoutResolved sets aside the bursts that their signal's "unless" or "until" followed in time.
func withoutResolved(p *check.Pass, bursts history.Bursts) history.Bursts {
	return bursts.Where(func(b *history.Burst) bool {
		isFinished := b.Signal.Until != "" && isFollowed(p, b, b.Signal.Until, b.Signal.Lasts)
		isResolved := isFinished || b.Signal.Unless != "" && isFollowed(p, b, b.Signal.Unless, b.Signal.Within)
		if isResolved {
			p.SetAside(check.PassedAtOnce, b)
		}
		return !isResolved
	})
}

// withoutRuledOutBugs drops the matches of a bug that their writer's version does not have. It also
// returns the errors among those that no other rule knows.
func withoutRuledOutBugs(p *check.Pass, bursts history.Bursts) (kept, unknown history.Bursts) {
	for _, b := range bursts {
		switch {
		case b.Signal.Bug == nil || p.VersionAt(b.Writer, b.From).Has(b.Signal.Bug) != history.No:
			kept = append(kept, b)
		case b.Problems > 0 && b.IsFailure():
			unknown = append(unknown, b)
		}
	}
	return kept, unknown
}

// hasPassed reports whether a routine finding was over so soon that it is no incident by itself.
func hasPassed(p *check.Pass, c *spec.Condition, f *check.Finding) bool {
	if !c.Routine || c.Holds() || !f.From.Known() || f.Impact == spec.NodeDown {
		return false
	}
	if len(c.ClearedBy) > 0 {
		f.Condition = c
		back := check.RecoveryOf(p.History, f)
		return back != nil && back.From.Sub(f.From) <= check.RejoinTime
	}
	brief := briefEffect
	if c.Kind == spec.Cause {
		if beginsOn(p, f.Bursts[0]) { // Someone cut the log there because of it.
			return false
		}
		brief = briefCause
	}
	spells := f.Bursts.Split(check.CalmTime)
	isLong := func(spell history.Bursts) bool { return spell.Span().Length() > brief }
	last := f.Bursts.Last()
	return len(spells) < manySpells && !slices.ContainsFunc(spells, isLong) &&
		p.LogsAfter(last.Writer, last.To.Add(calmAfter(c, f)))
}

// calmAfter is how long a log must go on to show that a finding is over. A client that only warns is
// retrying, and would have warned again at once.
func calmAfter(c *spec.Condition, f *check.Finding) time.Duration {
	if c.Kind == spec.Cause && c.Subject == spec.OfClient && !slices.ContainsFunc(f.Bursts, (*history.Burst).IsFailure) {
		return check.RetryGap
	}
	return check.CalmTime
}

// beginsOn reports whether a log shows neither its process's start nor a calm time before a burst.
func beginsOn(p *check.Pass, b *history.Burst) bool {
	log := p.LogOf(b.Writer, b.From)
	return p.RunOf(b) == nil && (log == nil || b.From.Sub(log.Span().From) < check.CalmTime)
}
