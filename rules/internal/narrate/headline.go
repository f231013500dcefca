package narrate

import (
	"cmp"
	"slices"
	"strings"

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
	for _, wording := range s.Root.Condition.Prose().Summary {
		if text, ok := s.statement(wording); ok {
			return text, slices.ContainsFunc([]string{"{who}", "{node}", "{writer}"}, func(name string) bool {
				return strings.Contains(wording.Text, name)
			})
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

// Headline is the whole answer in a few sentences: what happened, whether it is over, and what was lost.
func (s *Story) Headline() string {
	return paragraph(slices.Concat([]string{s.What()}, s.outcome(s.Downtime()), s.lossClauses())...)
}

// What says what happened to whom, and why.
func (s *Story) What() string {
	what := s.locatedClause()
	if fall := s.fall(); fall != nil {
		what = s.fallClause(fall)
	}
	switch reason := s.Reason(); {
	case s.Cause() != incident.Undetermined:
		return paragraph(what)
	case reason != "":
		return paragraph(what, `the stated reason is "`+reason+`"`)
	case s.Impact != spec.NoImpact:
		return paragraph(what + ", and the input does not show why")
	}
	return paragraph(what)
}

// fall returns the finding that tells best how the subject went down, or nil if it did not.
func (s *Story) fall() *check.Finding {
	downs := s.Downs()
	switch {
	case len(downs) == 0 || s.Subject.Kind == history.Nobody:
		return nil
	case s.Root.Condition.Does.LeavesDown():
		return s.Root
	}
	// The subject's own last words say more than what others saw.
	own := slices.IndexFunc(downs, func(f *check.Finding) bool {
		return f.Condition.Subject != spec.OfPeer && f.Condition.Does != spec.RevealsKill
	})
	return downs[max(own, 0)]
}

func (s *Story) fallClause(fall *check.Finding) string {
	told := TellFinding(s.history, fall, incident.Recovered)
	told.Subject = s.Subject
	if fall.Snapshot {
		told.Status = s.Status // A dump shows a state, which may still hold.
	}
	what := told.locatedClause() + fallTime(fall)
	if s.Root.Has(check.SecondStart) {
		what = "a second copy of " + what
	}
	switch {
	case fall == s.Root:
		return what
	case s.Cause() == incident.Undetermined:
		return what + " after " + s.Clause()
	}
	return what + " because " + s.Clause()
}

// fallTime says when a finding took its subject down, as exactly as the input does.
func fallTime(f *check.Finding) string {
	switch {
	case !f.Timed() || f.Snapshot || f.Value("last_line") != "" && f.Condition.Does == spec.RevealsKill:
		return ""
	case f.Condition.Subject == spec.OfPeer:
		return " at or before " + f.From.String()
	case f.Condition.Does == spec.RevealsKill && len(f.Facts) == 0:
		return " before " + f.From.String()
	}
	return " at " + f.From.String()
}

// Event words one line by its own rule, such as "broker 3 started".
func Event(h *history.History, b *history.Burst) string {
	f := check.FromBursts(check.Ref(b.Signal.Condition.ID), cmp.Or(b.About, b.Writer), spec.Confirmed, history.Bursts{b})
	f.Condition = b.Signal.Condition
	return TellFinding(h, &f, incident.Recovered).Clause()
}

// paragraph makes a sentence of each clause that is not empty.
func paragraph(clauses ...string) string {
	sentences := distinct(clauses)
	for i, clause := range sentences {
		sentences[i] = phrase.Sentence(clause)
	}
	return strings.Join(sentences, " ")
}

// clock writes a time for a reader who has been given the date already. It keeps its own if the input spans days.
func clock(h *history.History, t history.Time) string {
	if h.Span.From.Beside(h.Span.To) == h.Span.From.String() {
		return t.String()
	}
	return t.Beside(h.Span.To)
}
