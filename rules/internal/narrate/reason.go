package narrate

import (
	"regexp"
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
	switch {
	case quote == nil:
		return ""
	case quote.Cause.Text != "":
		return reasonIn(quote.Cause.Text)
	}
	return reasonIn(quote.Match.Text)
}

// ReasonQuote returns the record that states the reason, or nil. That is the root's exception, or one
// that the same process threw just before, or else the words of an error that no rule knows.
func (s *Story) ReasonQuote() *history.Quote {
	if s.Root.Snapshot && len(s.Root.Bursts) == 0 && s.Root.Proof[0].Cause.Text == "" {
		return nil
	}
	if s.Cause() != incident.Undetermined {
		if len(s.Root.Bursts) == 0 {
			return nil
		}
		return &history.Quote{Match: s.Root.Proof[0].Match}
	}
	own := history.Filter(s.Findings(), func(f *check.Finding) bool { return f.Subject.MayBe(s.Subject) })
	before := history.Filter(s.Nearby, func(f *check.Finding) bool {
		return f.Subject.MayBe(s.Subject) && !f.From.After(s.Root.To.Add(check.ClockSkew)) && s.Root.From.Sub(f.To) <= check.CalmTime
	})
	if s.Root.Condition.Does == spec.RevealsKill { // What a start logs says nothing of the run before it.
		return nil
	}
	for _, f := range append(own[:min(len(own), 3)], before...) {
		for _, q := range f.Quotes() {
			if q.Cause.Text != "" {
				return q
			}
		}
	}
	for _, f := range append([]*check.Finding{s.Root}, before...) {
		if len(f.Bursts) > 0 && len(f.Condition.Signals) == 0 && f.Proof[0].Level >= parse.Warn {
			return f.Proof[0]
		}
	}
	return nil
}

var (
	// lead is what stands before a message: a stamp, a level and Kafka's prefix, or "Caused by:".
	lead = regexp.MustCompile(`^(?:Caused by: |Exception in thread "[^"]*" |.{0,60}?\b(?:INFO|WARN|WARNING|ERROR|FATAL|SEVERE)\b\]?:? +(?:\[[^\]]*\]:? *)*)+`)
	// logger is what the stock layout puts after it.
	logger = regexp.MustCompile(` *\([a-z]\w*(?:\.[\w$]+)+(?::\d+)?\)(?: \[[^\]]*\])?$`)
	// javaPackage stands before the name of an exception.
	javaPackage = regexp.MustCompile(`^(?:[a-z]\w*\.)+([A-Z][\w$]*(?:Exception|Error|Throwable)\w*)`)
)

func reasonIn(line string) string {
	text := lead.ReplaceAllString(strings.TrimSpace(line), "")
	text = javaPackage.ReplaceAllString(logger.ReplaceAllString(text, ""), "$1")
	return strings.TrimRight(text, ". :")
}
