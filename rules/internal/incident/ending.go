package incident

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

// State is how the input leaves a process.
type State string

// The states.
const (
	Up       State = "up"
	Starting State = "starting"
	Stopped  State = "stopped" // on request
	Down     State = "down"
)

// ProcessState is one process where its evidence ends.
type ProcessState struct {
	Subject  history.Subject
	State    State
	Since    history.Time // unknown if the input does not show
	LastLine history.Time // unknown if its log is not in the input
}

// ending gives the state of each server and worker: by an incident that left it down, or else by its own log.
func ending(h *history.History, incidents []*Incident) (all []ProcessState) {
	place := func(subject history.Subject) int {
		return slices.IndexFunc(all, func(p ProcessState) bool { return p.Subject == subject })
	}
	for _, log := range h.Logs {
		isTracked := log.Writer.IsNode() || len(log.Runs) > 0 && (log.Writer.Kind == history.Server || log.Writer.Kind == history.Connect)
		if isTracked && len(log.Activity) > 0 && place(log.Writer) < 0 {
			all = append(all, byOwnLog(h, log))
		}
	}
	for _, i := range incidents {
		for _, f := range i.Findings() {
			if i.Status != Ongoing || !f.Condition.Does.LeavesDown() || !f.Subject.IsNode() || h.Return(f.Subject, f.From) != nil {
				continue
			}
			if place(f.Subject) < 0 {
				all = append(all, ProcessState{Subject: f.Subject})
			}
			if p := &all[place(f.Subject)]; p.State != Down && p.State != Stopped {
				p.State, p.Since = Down, f.From
			}
		}
	}
	slices.SortStableFunc(all, func(a, b ProcessState) int { return a.Subject.Compare(b.Subject) })
	return all
}

func byOwnLog(h *history.History, log *history.Log) ProcessState {
	p := ProcessState{Subject: log.Writer, State: Up, LastLine: log.Span().To}
	run := h.RunAt(log.Writer, history.Since(p.LastLine).To)
	switch {
	case run == nil:
	case run.Stopped != nil && p.LastLine.Sub(run.Stopped.From) > check.MaxRestart: // Its next start is in a file that is missing.
	case run.StoppedCleanly():
		p.State, p.Since = Stopped, run.Stop().From
	case run.Failed != nil:
		p.State, p.Since = Down, run.Failed.From
	case run.Started != nil:
		p.Since = run.Started.From
	case run.Began != nil:
		p.State, p.Since = Starting, run.Began.From
	}
	if p.State == Stopped && p.Since.Known() {
		back := h.Return(log.Writer, p.Since.Add(check.StopGrace))
		if back != nil { // Others saw it come back, and its own log of that is missing.
			p.State, p.Since = Up, back.From
		}
	}
	return p
}
