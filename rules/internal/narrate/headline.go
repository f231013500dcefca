package narrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Clause says what the root is, with the customer's values where they are known.
func (s *Story) Clause() string {
	clause, _ := s.clause()
	return clause
}

// clause also reports whether the wording names the subject.
func (s *Story) clause() (text string, namesSubject bool) {
	for _, wording := range s.Root.Condition.Summary {
		if text, complete := s.filler().statement(wording.Text); complete && wording.Applies(s.holdsForRoot) {
			return text, strings.Contains(wording.Text, "{who}") || strings.Contains(wording.Text, "{node}")
		}
	}
	return s.Root.Condition.Title, false
}

// locatedClause says on whom the fault is, if the rule's words do not.
func (s *Story) locatedClause() string {
	text, namesSubject := s.clause()
	switch {
	case namesSubject || s.Root.Condition.Subject != spec.OfNode && !s.Subject.IsJob():
		return text
	case s.Subject.IsNode():
		return "on " + s.value("who") + ", " + text
	case s.Subject.IsClient() || s.Subject.Kind == history.ZooKeeper:
		return "in " + s.value("who") + ", " + text
	}
	return text
}

// Headline is the answer: what happened, to whom, when and why, and whether it is over.
func (s *Story) Headline() string {
	var sentences []string
	if downs := s.Downs(); len(downs) > 0 && s.Subject.Kind != history.Nobody {
		sentences = s.outageSentences(downs)
	} else {
		sentences = s.faultSentences()
	}
	if reason := s.Reason(); reason != "" && s.Cause() == incident.Undetermined {
		sentences = slices.Insert(sentences, 1, `The stated reason is "`+reason+`"`)
	}
	for _, f := range s.lossSteps() {
		sentences = append(sentences, "Data was lost: "+s.Step(f).Clause())
	}
	for i, sentence := range sentences {
		sentences[i] = phrase.Sentence(sentence)
	}
	return strings.Join(sentences, " ")
}

// unexplained is what follows a failure for which nothing states a reason.
func (s *Story) unexplained() string {
	if s.Cause() == incident.Undetermined && s.Reason() == "" && s.Impact != spec.NoImpact {
		return ", and the input does not show why"
	}
	return ""
}

// outageSentences tell of a subject that went down.
func (s *Story) outageSentences(downs []*check.Finding) []string {
	// The subject's own last words say more than what others saw.
	first := downs[max(0, slices.IndexFunc(downs, func(f *check.Finding) bool {
		return f.Condition.Subject != spec.OfPeer && f.Condition.Does != spec.RevealsKill
	}))]
	if s.Root.Condition.Does.LeavesDown() {
		first = s.Root
	}
	outcome := TellFinding(s.history, first, incident.Recovered)
	outcome.Subject = s.Subject
	what := outcome.locatedClause() + s.when(first)
	if s.Root.Has(check.SecondStart) {
		what = "a second copy of " + what
	}
	if first != s.Root && s.Cause() == incident.Undetermined {
		what += " after " + s.Clause()
	} else if first != s.Root {
		what += " because " + s.Clause()
	}
	return distinct([]string{what + s.unexplained(), s.repeats(downs, first), s.aftermath(downs)})
}

// when gives the time of a finding that took its subject down.
func (s *Story) when(f *check.Finding) string {
	switch {
	case !f.Timed() || f.Snapshot || f.Value("last_line") != "" && f.Condition.Does == spec.RevealsKill:
		return ""
	case f.Condition.Subject == spec.OfPeer:
		return " by " + f.From.String()
	case f.Condition.Does == spec.RevealsKill && len(f.Facts) == 0:
		return " before " + f.From.String()
	}
	return " at " + f.From.String()
}

func (s *Story) repeats(downs []*check.Finding, first *check.Finding) string {
	same := history.Filter(downs, func(f *check.Finding) bool { return f.Of == first.Of })
	failedStarts := history.Filter(downs, func(f *check.Finding) bool { return f.Of != first.Of && f.Condition.Does == spec.FailsStart })
	var parts []string
	if len(same) > 1 {
		parts = append(parts, "that happened "+phrase.Count(len(same), "time")+s.lastAt(same))
	}
	if len(failedStarts) > 0 {
		parts = append(parts, phrase.Count(len(failedStarts), "start")+" then failed"+s.lastAt(failedStarts))
	}
	return strings.Join(parts, ", and ")
}

func (s *Story) lastAt(findings []*check.Finding) string {
	last := findings[len(findings)-1]
	switch {
	case !last.Timed():
		return ""
	case len(findings) == 1:
		return " at " + last.From.Beside(s.From)
	}
	return ", last at " + last.From.Beside(s.From)
}

// aftermath says whether the subject came back.
func (s *Story) aftermath(downs []*check.Finding) string {
	last := downs[len(downs)-1]
	switch {
	case s.Root.Has(check.SecondStart):
		return "the first went on running"
	case s.Status == incident.Unknown && s.Subject.IsJob():
		return "its worker was restarted, and did not start it again"
	case s.Status == incident.Unknown:
		return "a later start failed for another reason"
	case s.Status == incident.Ongoing && check.RecoveryOf(s.history, last) != nil:
		return "the input ends before the next round was due"
	case s.Status == incident.Ongoing && last.Snapshot:
		return ""
	case s.Status == incident.Ongoing:
		return "the input does not show it running again"
	case s.Recovery == nil:
		return "it has run again since"
	}
	text := "it was running again"
	if down := s.Downtime(); down > 0 {
		text = "it was down for " + phrase.Duration(down) + ", until " + s.Recovery.From.Beside(s.From)
	} else if !s.Recovery.Quote.Borrowed && s.Recovery.From.Known() {
		text += " at " + s.Recovery.From.Beside(s.From)
	}
	if s.hasRunSince() {
		text += ", and has run since"
	}
	return text
}

// Downtime is how long the subject was down without a break. It is 0 if that is not known.
func (s *Story) Downtime() time.Duration {
	downs := s.Downs()
	if s.Recovery == nil || s.Recovery.Quote.Borrowed || len(downs) == 0 || downs[0].Condition.Does == spec.RevealsKill {
		return 0
	}
	if back := check.RecoveryOf(s.history, downs[0]); back != nil && s.Recovery.From.Sub(back.From) > check.RejoinTime {
		return 0 // It ran in between.
	}
	return max(0, s.Recovery.From.Sub(downs[0].From))
}

// hasRunSince reports whether the run that ended the incident is the subject's last, and has no end.
func (s *Story) hasRunSince() bool {
	run := s.history.RunAt(s.Subject, s.Recovery.From)
	return run != nil && !run.Ended() && run == s.history.RunAt(s.Subject, history.Since(s.Recovery.From).To) &&
		s.history.LogsAfter(s.Subject, s.Recovery.From.Add(check.CalmTime))
}

// faultSentences tell of a fault that took no one down.
func (s *Story) faultSentences() []string {
	what := s.locatedClause()
	span := s.Root.Span
	for _, repeat := range s.Repeats {
		span = span.Join(repeat.Span)
	}
	if s.Root.Snapshot || !s.Root.Timed() {
		return distinct([]string{what + s.unexplained(), s.recoverySentence()})
	}
	isMoment := span.Length() < time.Second
	switch {
	case isMoment:
		what += " (at " + span.From.String() + ")"
	case s.Status == incident.Ongoing:
		what += " (since " + span.From.String() + ")"
	default:
		what += fmt.Sprintf(" (%s to %s)", span.From, span.To.Beside(span.From))
	}
	end := s.recoverySentence()
	if s.Status == incident.Ongoing && !isMoment {
		end = "it goes on where the log ends, at " + span.To.Beside(span.From)
	}
	return distinct([]string{what + s.unexplained(), end})
}

func (s *Story) recoverySentence() string {
	switch {
	case s.Status != incident.Recovered:
		return ""
	case s.Recovery == nil && s.Quiet > 0:
		return "it is over: the log goes on for " + phrase.Duration(s.Quiet) + " without it"
	case s.Recovery == nil:
		return "it is over"
	case s.Recovery.Quote.Borrowed || !s.Recovery.From.Known():
		return "it is over: " + Event(s.history, s.Recovery)
	}
	return "it is over: " + Event(s.history, s.Recovery) + " at " + s.Recovery.From.Beside(s.From)
}

// RecoveryText says what the line that ended the incident shows, and after how long. The incident must have one.
func (s *Story) RecoveryText() string {
	text := Event(s.history, s.Recovery)
	if down := s.Downtime(); down > 0 {
		return text + ", after " + phrase.Duration(down) + " down"
	}
	if downs := s.Downs(); len(downs) > 0 && s.Recovery.Quote.Borrowed && s.To.Sub(downs[0].From) >= time.Second {
		return text + ", after at least " + phrase.Duration(s.To.Sub(downs[0].From)) + " down"
	}
	return text
}

// Event words one line by its own rule, such as "broker 3 started".
func Event(h *history.History, b *history.Burst) string {
	f := check.FromBursts(check.Ref(b.Signal.Condition.ID), cmp.Or(b.About, b.Writer), spec.Confirmed, history.Bursts{b})
	f.Condition = b.Signal.Condition
	return TellFinding(h, &f, incident.Recovered).Clause()
}
