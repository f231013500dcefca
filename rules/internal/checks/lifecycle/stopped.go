package lifecycle

import (
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// findStoppedStarts reports starts that a signal ended. One before a start that completes is someone's
// second thought; a loop of them, or one that the log ends on, keeps the broker down.
func findStoppedStarts(p *check.Pass, broker history.Subject, runs []*history.Run) {
	for i, run := range runs {
		if !wasStoppedStarting(run) {
			continue
		}
		stop := run.StopAsked
		f := check.FromBursts(stoppedExternally, broker, spec.Likely, history.Bursts{stop}).With(check.WhileStarting, nil)
		if took := stop.From.Sub(run.Began.From); took > 0 {
			f = f.Giving(check.Values{"length": phrase.Duration(took)})
		}
		isInLoop := i > 0 && wasStoppedStarting(runs[i-1]) || i+1 < len(runs) && wasStoppedStarting(runs[i+1])
		if !isInLoop && i < len(runs)-1 {
			f.Weight = check.Supporting
		}
		echoes := history.Filter(p.Findings(broker, stop.Widen(check.ClockSkew), stoppedExternally), func(other *check.Finding) bool {
			return other.Bursts.Has(shutdownHook)
		})
		for _, echo := range echoes {
			f.Bursts = history.Merge(f.Bursts, echo.Bursts)
		}
		p.Replace(f, echoes...)
	}
}

// wasStoppedStarting is false for a signal long after the start, as the input may lack the line that completed it.
func wasStoppedStarting(run *history.Run) bool {
	if run.Began == nil || run.Started != nil || run.StopAsked == nil || !run.StopAsked.Is(stopSignal) {
		return false
	}
	hadFailed := run.Failed != nil && !run.Failed.Follows(run.StopAsked)
	return !hadFailed && run.StopAsked.From.Sub(run.Began.From) <= check.MaxRestart
}

// excuseLastReplicas lightens a shutdown that kept its leaders only because no replica could take them,
// as when a whole cluster stops. The controller did answer.
func excuseLastReplicas(p *check.Pass) {
	for _, stop := range p.Findings(history.Anyone, history.Always, uncontrolledStop) {
		if len(p.Bursts(lastReplica, stop.Subject, stop.Widen(check.StopGrace))) > 0 {
			expected := *stop
			expected.Weight = check.Supporting
			p.Replace(expected, stop)
		}
	}
}
