package narrate

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/spec"
)

// Advice is what to do about an incident.
type Advice struct{ Confirm, Warnings, Fix, Collect []string }

// Advice returns the root's advice that applies, and that of any step that lost data.
func (s *Story) Advice() Advice {
	c := s.Root.Condition
	advice := Advice{Confirm: s.commands(c.Prose().Confirm), Fix: s.fix(), Collect: s.sentences(c.Prose().Collect)}
	for _, f := range s.lossSteps() {
		advice.Warnings = append(advice.Warnings, s.sentences(f.Condition.Prose().Warn)...)
	}
	advice.Warnings = distinct(append(advice.Warnings, s.sentences(c.Prose().Warn)...))
	return advice
}

// fix begins with saving what a step has lost, as every later step can make that final.
func (s *Story) fix() (steps []string) {
	for _, f := range s.lossSteps() {
		if f.Condition.Kind == spec.Effect {
			steps = append(steps, s.sentences(f.Condition.Prose().Fix)...)
		}
	}
	ofCause, ofVictim := s.sentences(s.Root.Condition.Prose().Fix), s.sentences(s.victimsFix())
	if s.Status == incident.Recovered {
		// The records are checked before anything is changed against a repeat, as that may delete some.
		steps = slices.Concat(steps, ofVictim, ofCause)
	} else {
		repairs := history.Filter(ofCause, func(step string) bool { return !isPrevention(step) })
		steps = slices.Concat(steps, repairs, ofVictim, history.Filter(ofCause, isPrevention))
	}
	if len(steps) == 0 && s.Status == incident.Recovered && s.Root.Condition.Kind == spec.Cause {
		return []string{"Nothing needs repair now, as the input shows that it is over."}
	}
	// Preventing a repeat can wait until the service is back, and often needs it.
	prevents := func(step string) bool { return strings.HasPrefix(step, "Against a repeat") }
	preventions := history.Filter(steps, prevents)
	return distinct(append(slices.DeleteFunc(steps, prevents), preventions...))
}

// isPrevention reports whether a step can wait until the subject runs again, as its tools may need that.
func isPrevention(step string) bool { return strings.HasPrefix(step, "Against a repeat") }

// victimsFix brings back what died of the cause, or checks it once it is back.
func (s *Story) victimsFix() []spec.Text {
	left := history.Filter(s.leftBroken(), func(f *check.Finding) bool { return len(f.Condition.Prose().Fix) > 0 })
	if len(left) == 0 || left[0].Of == s.Root.Of || left[0].Condition.Kind != spec.Effect {
		return nil
	}
	return left[0].Condition.Prose().Fix
}

// leftBroken returns what took the subject down, or else the effects that stay in force on it.
func (s *Story) leftBroken() []*check.Finding {
	if downs := s.Downs(); len(downs) > 0 {
		return downs
	}
	return history.Filter(s.Steps, func(f *check.Finding) bool {
		return f.Condition.Kind == spec.Effect && f.Condition.Persists && f.Subject.MayBe(s.Subject)
	})
}

// lossSteps returns one step of each condition that lost data. The reader must learn of a loss, whatever the root is.
func (s *Story) lossSteps() (steps []*check.Finding) {
	lost := history.Filter(s.Steps, func(f *check.Finding) bool { return f.Impact == spec.DataLoss && f.Of != s.Root.Of })
	for _, same := range history.GroupBy(lost, func(f *check.Finding) check.Ref { return f.Of }) {
		steps = append(steps, same[0])
	}
	return steps
}

func (s *Story) applying(texts []spec.Text) (all []string) {
	for _, text := range texts {
		if text.Applies(s.Holds) {
			all = append(all, text.Text)
		}
	}
	return all
}

// adviser is a filler that also fits commands to the cluster.
func (s *Story) adviser() filler {
	f := s.filler()
	f.tools = s.toolbox()
	return f
}

func (s *Story) sentences(texts []spec.Text) (all []string) {
	for _, text := range s.applying(texts) {
		all = append(all, s.adviser().prose(text))
	}
	return all
}

// commands leaves out those that cannot run there, and those that would ask the only broker while it is down.
func (s *Story) commands(texts []spec.Text) (all []string) {
	f := s.adviser()
	nobodyAnswers := s.Holds("single-node") && s.Holds("down") && s.Holds("server")
	for _, text := range history.Filter(s.applying(texts), f.tools.canRun) {
		if !nobodyAnswers || !strings.Contains(text, "{bootstrap}") {
			all = append(all, f.command(text))
		}
	}
	return all
}
