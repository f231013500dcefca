// Package lifecycle reads each process's runs: an exit during a start is a failed start, and a start
// after a run with no end shows that the broker was cut off.
package lifecycle

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	brokerExited      check.Ref = "broker-exited"
	startupFailed     check.Ref = "startup-failed"
	uncleanStop       check.Ref = "unclean-stop"
	logRecovered      check.Ref = "unclean-stop/unflushed"
	stoppedExternally check.Ref = "stopped-externally"
	shutdownHook      check.Ref = "stopped-externally/hook"
	stopSignal        check.Ref = "shutdown-requested/signal"
	uncontrolledStop  check.Ref = "shutdown-uncontrolled"
	lastReplica       check.Ref = "last-replica-stopping"

	lastLineKnown spec.Fact = "last-line-known"
)

// Check finds failed starts, starts that were cut short, and unclean stops.
var Check = &check.Check{
	Name:  "lifecycle",
	Reads: []check.Ref{brokerExited, logRecovered, stopSignal, shutdownHook, lastReplica},
	Raises: []check.Raise{
		{Condition: startupFailed},
		{Condition: uncontrolledStop},
		{Condition: stoppedExternally, Facts: []spec.Fact{check.WhileStarting}, Values: []string{"length"}},
		{Condition: uncleanStop, Facts: []spec.Fact{lastLineKnown}, Values: []string{"last_line", "next_start"}},
	},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func run(p *check.Pass) {
	findFailedStarts(p)
	excuseLastReplicas(p)
	recoveries := byRun(p, p.Findings(history.Anyone, history.Always, uncleanStop))
	for _, log := range p.Logs {
		if log.Writer.Kind != history.Server && log.Writer.Kind != history.Process {
			continue // ZooKeeper logs no shutdown.
		}
		runs := history.Filter(log.Runs, func(run *history.Run) bool { return !run.Beside })
		findStoppedStarts(p, log.Writer, runs)
		for i, run := range runs {
			recovery := recoveries[run]
			switch {
			case i > 0 && wasCutOff(runs[i-1], run):
				reportUncleanStop(p, log.Writer, run, recovery)
			case recovery == nil:
			case i > 0 && runs[i-1].Stopped != nil && run.FoundClean: // It recovers a disk that was added or copied.
				p.Withdraw(recovery)
				p.SetAside(check.CleanRestart, recovery.Bursts...)
			case showsUncleanStop(recovery, run):
				reportUncleanStop(p, log.Writer, run, recovery)
			}
		}
	}
}

func byRun(p *check.Pass, findings []*check.Finding) map[*history.Run]*check.Finding {
	index := map[*history.Run]*check.Finding{}
	for _, f := range slices.Backward(findings) {
		index[p.RunOf(f.Bursts[0])] = f
	}
	return index
}

// findFailedStarts counts a fatal error as a failed start when its run never got to "started".
func findFailedStarts(p *check.Pass) {
	failed := byRun(p, p.Findings(history.Anyone, history.Always, startupFailed))
	for _, exit := range p.Findings(history.Anyone, history.Always, brokerExited) {
		run := p.RunOf(exit.Bursts[0])
		if run == nil || run.Began == nil || run.Started != nil {
			continue
		}
		start := failed[run]
		if start == nil {
			changed := *exit
			changed.Of = startupFailed
			failed[run] = p.Replace(changed, exit)
			continue
		}
		both := *start
		both.Span, both.Bursts = both.Join(exit.Span), history.Merge(start.Bursts, exit.Bursts)
		failed[run] = p.Replace(both, start, exit)
	}
}

// wasCutOff reports whether a start follows a run that has no end. A start that fails proves
// nothing, as it may be a second one beside a broker that still runs.
func wasCutOff(previous, run *history.Run) bool {
	failedToStart := run.Failed != nil && run.Started == nil
	return previous.Started != nil && !previous.Ended() && run.Began != nil && !run.FoundClean && !failedToStart
}

// showsUncleanStop reads the lines of log recovery. Without the start that they belong to, they are only self-repair.
func showsUncleanStop(recovery *check.Finding, run *history.Run) bool {
	return run.Began != nil && !run.FoundClean && (recovery.Weight == check.Full || recovery.Bursts.Has(logRecovered))
}

func reportUncleanStop(p *check.Pass, broker history.Subject, run *history.Run, recovery *check.Finding) {
	f := check.Finding{Of: uncleanStop, Subject: broker, Confidence: spec.Likely}
	var replaced []*check.Finding
	if recovery != nil {
		f, replaced = *recovery, []*check.Finding{recovery}
	}
	f = f.Citing(run.Began.Quote)
	f.Span, f.Weight = run.Began.Span, check.Full
	if silence, known := p.Silence(broker, run.Began.From); known && silence.From.Before(run.Began.From) {
		f = f.With(lastLineKnown, check.Values{
			"last_line": silence.From.String(), "next_start": run.Began.From.Beside(silence.From),
		})
	}
	p.Replace(f, replaced...)
}
