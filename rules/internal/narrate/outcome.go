package narrate

import (
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Outcome says how the incident went on, and what shows it to be over or not. It leaves the downtime
// to [Story.Harm]. It is "" if the input has nothing to add to the status.
func (s *Story) Outcome() string { return paragraph(s.outcome(nil)...) }

// outcome tells the downtime, if it is given one, in place of the time of the return.
func (s *Story) outcome(downtime *Lapse) []string {
	if fall := s.fall(); fall != nil {
		return []string{s.relapses(fall), s.aftermath(downtime)}
	}
	if s.Root.Snapshot || !s.Root.Timed() {
		return []string{s.untimedEnd()}
	}
	return s.course()
}

// relapses tells of the falls after the first.
func (s *Story) relapses(fall *check.Finding) string {
	downs := s.Downs()
	same := history.Filter(downs, func(f *check.Finding) bool { return f.Of == fall.Of })
	failed := history.Filter(downs, func(f *check.Finding) bool {
		isTheFall := fall.Has(check.WhileStarting) && f.From.Sub(fall.From).Abs() < time.Second
		return f.Of != fall.Of && f.Condition.Does == spec.FailsStart && !isTheFall
	})
	again, starts := "that happened "+times(len(same)), phrase.Count(len(failed), "start")+" then failed"
	if len(failed) == 1 {
		starts = "a start then failed"
	}
	switch {
	case len(same) > 1 && len(failed) > 0:
		return again + ", and " + starts
	case len(same) > 1:
		return again + s.lastOf(same)
	case len(failed) > 0:
		return starts + s.lastOf(failed)
	}
	return ""
}

func times(n int) string {
	if n == 2 {
		return "twice"
	}
	return phrase.Count(n, "time")
}

func (s *Story) lastOf(findings []*check.Finding) string {
	last := findings[len(findings)-1]
	switch {
	case !last.Timed() || last.From.String() == findings[0].From.String() && len(findings) > 1:
		return ""
	case len(findings) == 1:
		return " at " + clock(s.history, last.From)
	}
	return ", the last at " + clock(s.history, last.From)
}

// aftermath says whether a subject that went down came back.
func (s *Story) aftermath(downtime *Lapse) string {
	downs := s.Downs()
	last := downs[len(downs)-1]
	switch {
	case s.Root.Has(check.SecondStart):
		return "the first copy went on running"
	case s.Status == incident.Unknown && s.Subject.IsJob():
		return "its worker was restarted, and did not start it again"
	case s.Status == incident.Unknown:
		return "a later start failed for another reason"
	case s.Status == incident.Ongoing && check.RecoveryOf(s.history, last) != nil:
		return "its last start is too recent to show that the loop has ended"
	case s.Status == incident.Ongoing && last.Snapshot:
		return ""
	case s.Status == incident.Ongoing:
		return "the input does not show it running again"
	case s.Recovery == nil:
		return "it ran again afterwards"
	}
	text := "it was running again" + s.atRecovery()
	if downtime != nil {
		text = "it was down for " + downtime.String()
	}
	if s.hasRunSince() {
		text += ", and has run since"
	}
	return text
}

// atRecovery is "" if the line that ended the incident has no time of its own.
func (s *Story) atRecovery() string {
	if !s.Recovery.Quote.Time.Known() {
		return ""
	}
	return " at " + clock(s.history, s.Recovery.From)
}

// hasRunSince reports whether the run that ended the incident is the subject's last, and has no end.
func (s *Story) hasRunSince() bool {
	if s.Recovery == nil {
		return false
	}
	run := s.history.RunAt(s.Subject, s.Recovery.From)
	isLast := run == s.history.RunAt(s.Subject, history.Since(s.Recovery.From).To)
	return run != nil && !run.Ended() && isLast && s.history.LogsAfter(s.Subject, s.Recovery.From.Add(check.CalmTime))
}

// untimedEnd is for a fault that a dump shows, or a paste without stamps.
func (s *Story) untimedEnd() string {
	if s.Status != incident.Recovered || s.Recovery == nil {
		return ""
	}
	return "afterwards, " + Event(s.history, s.Recovery) + s.atRecovery()
}

// course tells of a fault that took no one down: when it began, and how long it went on.
func (s *Story) course() []string {
	began := "it began at " + s.From.String()
	seen := began + ", and lasted " + phrase.Duration(s.Length())
	if s.Length() < time.Second {
		seen = "it was logged at " + s.From.String()
	}
	switch {
	case s.Status == incident.Ongoing:
		return []string{s.ongoingCourse(began)}
	case s.Status == incident.Unknown:
		return []string{seen, "the input does not show whether it was mended"}
	case s.endsAtRecovery():
		lasted := phrase.Duration(s.Recovery.From.Sub(s.From))
		return []string{began + ", and ended " + lasted + " later, when " + Event(s.history, s.Recovery)}
	case s.Recovery != nil:
		return []string{seen, s.untimedEnd()}
	case s.Quiet > 0:
		return []string{seen, "the log then goes on for " + phrase.Duration(s.Quiet) + " without it"}
	}
	return []string{seen, "the log then goes on without it"}
}

func (s *Story) ongoingCourse(began string) string {
	toEnd := s.history.Span.To.Sub(s.From)
	switch {
	case !s.From.Comparable(s.history.Span.To):
		return began + ", and nothing shows a recovery"
	case toEnd < time.Second:
		return began + ", just as the input ends"
	case s.history.Span.To.Sub(s.To) > check.CalmTime && s.Length() >= time.Second:
		return began + ", and was last seen at " + clock(s.history, s.To) + ", with no sign of a recovery"
	case s.Root.Count > 1 && s.history.Span.To.Sub(s.Root.To) < min(check.CalmTime, s.Root.Length()):
		return began + ", and still goes on where the input ends, " + phrase.Duration(toEnd) + " later"
	}
	return began + ", and the input ends " + phrase.Duration(toEnd) + " later with no sign of a recovery"
}

// endsAtRecovery reports whether the harm went on until the line that shows the incident to be over.
// That line can also come months after the fault's last, when a machine is next switched on.
func (s *Story) endsAtRecovery() bool {
	if s.Recovery == nil || !s.Recovery.Quote.Time.Known() || !s.Recovery.From.After(s.From) {
		return false
	}
	return s.Recovery.From.Sub(s.OverAt()) <= check.CalmTime
}

// RecoveryText says what the line that ended the incident shows, and after how long. The incident must have one.
func (s *Story) RecoveryText() string {
	text := Event(s.history, s.Recovery)
	if down := s.Downtime(); down != nil && !down.InParts {
		return text + ", after " + down.String() + " down"
	}
	return text
}
