package narrate

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
)

// Response is something that a person or a supervisor did while an incident went on.
type Response struct {
	Line *history.Burst
	Text string
}

// Responses returns the starts and the requested stops of the processes that the incident befell, in order.
func (s *Story) Responses() (all []Response) {
	during := history.Span{From: s.From, To: s.OverAt().Add(check.CalmTime)}
	switch {
	case s.Root.Has(check.SecondStart):
		return nil
	case s.endsAtRecovery():
		during.To = s.Recovery.From
	case s.Status == incident.Ongoing:
		during.To = s.history.Span.To
	}
	for _, process := range s.processes() {
		if log := s.history.LogOf(process, s.From); log != nil {
			all = append(all, s.responsesIn(log, during)...)
		}
	}
	slices.SortStableFunc(all, func(a, b Response) int { return a.Line.Compare(b.Line) })
	return all
}

// processes returns the subject, or the worker that ran it, and whoever else went down.
func (s *Story) processes() (all []history.Subject) {
	for _, f := range s.Findings() {
		subjects := []history.Subject{f.Subject}
		if f.Subject.IsJob() {
			subjects = f.Bursts.Writers()
		}
		for _, subject := range subjects {
			if (f.Subject == s.Subject || f.Condition.Does.LeavesDown()) && !slices.Contains(all, subject) {
				all = append(all, subject)
			}
		}
	}
	return all
}

func (s *Story) responsesIn(log *history.Log, during history.Span) (all []Response) {
	who := Name(s.history, log.Writer)
	add := func(line *history.Burst, text string) {
		if line != nil && line.Quote.Time.Known() && during.Holds(line.From) {
			all = append(all, Response{line, who + text})
		}
	}
	version := ""
	for _, run := range history.Filter(log.Runs, func(run *history.Run) bool { return !run.Beside }) {
		started := " was started"
		if version != "" && run.Version != "" && run.Version != version {
			started += " on Kafka " + run.Version + ", in place of " + version
		}
		if run.Failed != nil && run.Started == nil {
			started += ", and the start failed"
		}
		add(run.Began, started)
		if run.StoppedCleanly() {
			add(run.Stop(), " was stopped on request")
		}
		if run.Version != "" {
			version = run.Version
		}
	}
	return all
}
