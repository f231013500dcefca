package narrate

import (
	"fmt"
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/spec"
)

// Reason returns the deepest stated reason for the incident, in the input's own words, or "".
func (s *Story) Reason() string {
	quote := s.ReasonQuote()
	if quote == nil {
		return ""
	}
	return reasonIn(quote)
}

// ReasonQuote returns the record that states the reason, or nil. That is the root's exception, or one
// that the same process threw just before, or else the words of a line that say why.
func (s *Story) ReasonQuote() *history.Quote {
	root := s.Root
	switch {
	case s.Cause() != incident.Undetermined && len(root.Bursts) > 0:
		q := root.Proof[0]
		if q.Cause == q.Match {
			return q
		}
		return &history.Quote{Head: q.Head, Body: q.Body, Match: q.Match}
	case s.Cause() != incident.Undetermined:
		return nil
	case root.Snapshot && len(root.Bursts) == 0 && root.Proof[0].Cause.Text == "":
		return nil
	case root.Condition.Does == spec.RevealsKill: // What a start logs says nothing of the run before it.
		return nil
	}
	own := history.Filter(s.Findings(), func(f *check.Finding) bool { return f.Subject.MayBe(s.Subject) })
	before := history.Filter(s.Nearby, func(f *check.Finding) bool {
		inTime := !f.From.After(root.To.Add(check.ClockSkew)) && root.From.Sub(f.To) <= check.CalmTime
		return inTime && (f.Subject.MayBe(s.Subject) || f.Subject == s.process())
	})
	for _, f := range slices.Concat(own[:min(len(own), 3)], before) {
		for _, q := range f.Quotes() {
			if q.Cause.Text != "" {
				return q
			}
		}
	}
	var said []*history.Quote
	for _, f := range slices.Concat([]*check.Finding{root}, before) {
		said = append(said, ownWords(f)...)
	}
	if len(said) == 0 {
		return nil
	}
	return said[max(0, slices.IndexFunc(said, isWhole))]
}

// isWhole reports whether a line says its piece, and does not just introduce the next.
func isWhole(q *history.Quote) bool { return q.Sequel != "" || !strings.HasSuffix(q.Match.Text, ":") }

// ownWords returns the lines of a finding whose words are a reason.
func ownWords(f *check.Finding) []*history.Quote {
	for _, b := range f.Bursts {
		if b.Signal != nil && b.Signal.Gives(spec.StatesReason) {
			return []*history.Quote{b.Quote}
		}
	}
	isUnknown := len(f.Condition.Signals) == 0 && len(f.Bursts) > 0 && f.Proof[0].Level >= parse.Warn
	isQuoted := slices.Contains(f.Facts, spec.StatesReason)
	namesException := len(f.Bursts) > 0 && inlineException.MatchString(f.Proof[0].Match.Text)
	if isUnknown || isQuoted || namesException {
		return slices.Concat(f.Proof[:1], f.Quotes())
	}
	return nil
}

// thrown is the deepest exception of the root's first record that has one, for a cause that only the
// input's own words make exact.
func (s *Story) thrown() string {
	for _, q := range s.Root.Quotes() {
		if q.Cause.Text != "" {
			return thrownIn(q)
		}
	}
	return ""
}

// logged is what the root's record says above its exception: what the process was doing. It is ""
// if that adds nothing to the reason.
func (s *Story) logged() string {
	const longest = 200
	q := s.Root.Proof[0]
	head := tidy(headOf(q))
	field := messageField.FindStringSubmatch(head)
	if field != nil {
		head = field[1]
	}
	if q.Cause.Text == "" || q.Cause.Number == q.Head.Number && q.Cause.Text == q.Head.Text || strings.HasPrefix(head, "at ") {
		return ""
	}
	if reason := s.Reason(); strings.Contains(reason, head) || strings.HasPrefix(head, "Traceback") {
		return ""
	}
	return shortened(head, longest)
}

// writer names who logged the root as exactly as its record does, as a process runs many tasks, threads and clients.
func (s *Story) writer() string {
	who, q := Name(s.history, s.Subject), s.Root.Proof[0]
	if s.Subject.Kind == history.Server || s.Subject.Kind == history.ZooKeeper {
		return who
	}
	for _, part := range [][2]string{
		{"task-in-log", "task"}, {"stream-thread", "Streams thread"},
		{"producer-id", "producer"}, {"consumer-id", "consumer"}, {"client-id", "client"},
	} {
		if name := q.Value(part[0]); name != "" {
			return part[1] + " " + name
		}
	}
	return who
}

// errorNotes give the meaning of a protocol error that no rule explains.
func (s *Story) errorNotes() []string {
	quote := s.ReasonQuote()
	if quote == nil || s.Cause() != incident.Undetermined {
		return nil
	}
	for _, text := range []string{quote.Cause.Text, quote.Match.Text, quote.Sequel} {
		if e := s.Root.Condition.ErrorTable.Find(text); e != nil {
			return []string{fmt.Sprintf("This is Kafka's error %s, %s: %s.", e.Code, e.Name, e.Meaning)}
		}
	}
	return nil
}

// hasLeadUp reports whether the input shows what the process did before the incident: its start, or a calm time.
func (s *Story) hasLeadUp() bool {
	log, run := s.history.LogOf(s.process(), s.From), s.history.RunAt(s.process(), s.From)
	return run != nil && run.Began != nil || log != nil && s.From.Sub(log.Span().From) >= check.CalmTime
}

func (s *Story) hasStackTrace() bool {
	quote := s.ReasonQuote()
	return quote != nil && quote.Thrower != ""
}

// hasServerLog reports whether some broker's log covers the start of the incident.
func (s *Story) hasServerLog() bool {
	return slices.ContainsFunc(s.history.Logs, func(log *history.Log) bool {
		return log.Writer.Kind == history.Server && s.From.Comparable(log.Span().From) &&
			log.Span().Widen(check.CalmTime).Overlaps(history.At(s.From))
	})
}
