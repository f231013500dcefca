// Package restarts sets aside the warnings that clean starts and stops cause. A stop explains all that
// falls inside it. A start explains only what also ends with it.
package restarts

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	unknownError    check.Ref = "unknown-error"
	electionStarted check.Ref = "election-started"
	quorumRefusal   check.Ref = "peer-connection-failed/quorum"
	unanswered      check.Ref = "peer-connection-failed/unanswered"
)

// Check runs before all others, which then do not see those lines.
var Check = &check.Check{
	Name:  "restarts",
	Reads: []check.Ref{check.AnyCondition, unknownError, electionStarted, quorumRefusal, unanswered},
	Run:   run,
}

func run(p *check.Pass) {
	for _, ref := range []check.Ref{quorumRefusal, unanswered} {
		for _, b := range p.Bursts(ref, history.Anyone, history.Always) {
			if b.About == b.Writer { // A KRaft node that is starting, stopping or leaderless does not answer itself.
				p.SetAside(check.CleanRestart, b)
			}
		}
	}
	all := findWindows(p)
	for _, c := range p.Catalog.Conditions {
		ref := check.Ref(c.ID)
		if c.Routine || c.HarmlessFor > 0 || ref == electionStarted {
			excuse(p, all, c, p.Bursts(ref, history.Anyone, history.Always))
		}
		if c.StartOnly {
			excuseCompletedStarts(p, p.Bursts(ref, history.Anyone, history.Always))
		}
	}
	failures := p.Bursts(history.Unknown, history.Anyone, history.Always).Where((*history.Burst).IsFailure)
	excuse(p, all, p.Catalog.Get(string(unknownError)), failures)
}

func excuse(p *check.Pass, all windows, c *spec.Condition, bursts history.Bursts) {
	type source struct{ writer, about history.Subject }
	for _, own := range history.GroupBy(bursts, func(b *history.Burst) source { return source{b.Writer, b.About} }) {
		for _, retries := range own.Split(check.RetryGap) {
			near := history.Filter(all.touching(retries.Span()), func(w window) bool { return w.bearsOn(c, own[0]) })
			if slices.ContainsFunc(near, func(w window) bool { return w.explains(p, c, retries) }) {
				p.SetAside(check.CleanRestart, retries...)
				continue
			}
			p.SetAside(check.CleanRestart, retries.Where(func(b *history.Burst) bool {
				return slices.ContainsFunc(near, func(w window) bool { return w.stop && w.Holds(b.From) && w.Holds(b.To) })
			})...)
		}
	}
}

// bearsOn reports whether the window's process has to do with a burst. A complaint about a broker is
// excused by that broker's restart, or by the restart of the one that complains. A controller's word
// that a broker is gone is not.
func (w window) bearsOn(c *spec.Condition, b *history.Burst) bool {
	switch {
	case w.of.Kind != history.Server && w.of.Kind != history.Process:
		return w.of == b.Writer && c.Kind != spec.Cause
	case w.of == b.Writer && w.nextBegan.Known() && !b.From.Before(w.nextBegan):
		return false // This is its next start, which has a window of its own.
	case c.Subject != spec.OfPeer || !b.About.IsNode():
		return true
	}
	return w.of == b.About || w.of == b.Writer && !c.Holds()
}

func (w window) explains(p *check.Pass, c *spec.Condition, retries history.Bursts) bool {
	span := retries.Span()
	if !w.Holds(span.From) {
		return false
	}
	isMinor := c.Kind != spec.Cause && c.Impact.Rank() <= spec.Degraded.Rank()
	hasPassed := p.LogsAfter(retries[0].Writer, span.To.Add(check.RetryGap))
	switch over := span.To.Sub(w.To); {
	case over > 0 && w.stop:
		return isMinor && hasPassed && over <= check.RejoinTime
	case over > 0:
		return isMinor && hasPassed && over <= latePeer
	case w.unfinished:
		return hasPassed
	}
	// Something that begins as the start ends, and that the log ends on, has not been seen to pass.
	return w.stop || w.To.Sub(span.To) >= settleTime || isMinor || hasPassed
}

// excuseCompletedStarts sets aside what matters only if it stops a start, where that start completed.
func excuseCompletedStarts(p *check.Pass, bursts history.Bursts) {
	for _, b := range bursts {
		run := p.RunOf(b)
		if run != nil && run.Failed != nil && run.Started == nil || !b.From.Known() {
			continue
		}
		soon := history.Span{From: b.To, To: b.From.Add(check.StopGrace)}
		starts := p.Doing(spec.CompletesStart, b.About, soon)
		if len(starts) > 0 && starts[0].From.Comparable(b.To) && (run == nil || run.Began == nil || run.Started == starts[0]) {
			p.SetAside(check.PassedStart, b)
		}
	}
}
