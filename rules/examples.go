package rules

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Test runs the examples of every rule, built-in ones too, against the whole set, as a new rule
// can change what an old example gives. It returns how many ran, and an error for each that failed.
// A built-in example that rests on a replaced rule is left out, and so is an example in a copy of a
// built-in rule that wants no cause, if the catalogue has since learnt one.
func (s *Set) Test(ctx context.Context) (ran int, failures []error) {
	folders := slices.Clone(s.folders)
	folders[0].Trusted = false // to get its examples
	whole, err := load(folders)
	if err != nil {
		return 0, []error{err}
	}
	stock, err := Load()
	if err != nil {
		return 0, []error{err}
	}
	for _, c := range whole.engine.Catalog.Conditions {
		if len(c.Examples) == 0 {
			failures = append(failures, c.Mistake("", `it has no "examples"; add one with a name, the ids that you want, and an input`))
		}
		for i, example := range c.Examples {
			diagnosis, err := whole.diagnoseText(ctx, example.Input)
			if err != nil {
				return ran, append(failures, err)
			}
			wrong := differences(c, example, diagnosis)
			if len(wrong) > 0 && c.BuiltIn && whole.replacesPartOf(ctx, stock, example, diagnosis) {
				continue
			}
			if len(wrong) > 0 && c.Replaces != nil && whole.hasLearntCause(example, diagnosis) {
				continue
			}
			ran++
			if len(wrong) > 0 {
				place := fmt.Sprintf("examples.%d", i)
				failures = append(failures, c.Mistake(place, "example %q: %s", example.Name, strings.Join(wrong, "; ")))
			}
			for _, mistake := range diagnosis.Undeclared {
				failures = append(failures, errors.New(mistake))
			}
		}
	}
	return ran, failures
}

// replacesPartOf reports whether a replaced rule plays a part in an example, as it was or as it is now.
func (s *Set) replacesPartOf(ctx context.Context, stock *Set, example spec.Example, now *diagnose.Diagnosis) bool {
	was, err := stock.diagnoseText(ctx, example.Input)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(s.engine.Catalog.Conditions, func(c *spec.Condition) bool {
		return c.Replaces != nil && (slices.Contains(example.Want, c.ID) || hasMatched(c, was) || hasMatched(c, now))
	})
}

// hasLearntCause reports whether an example wants no cause, and a built-in one now explains it.
func (s *Set) hasLearntCause(example spec.Example, now *diagnose.Diagnosis) bool {
	wantsCause := slices.ContainsFunc(example.Want, func(id string) bool { return s.engine.Catalog.Get(id).Kind == spec.Cause })
	if wantsCause || len(now.Incidents) == 0 {
		return false
	}
	root := now.Incidents[0].Root.Condition
	return root.BuiltIn && root.Kind == spec.Cause
}

func hasMatched(c *spec.Condition, diagnosis *diagnose.Diagnosis) bool {
	return len(diagnosis.History.Bursts(history.Ref(c.ID), history.Anyone, history.Always)) > 0
}

func (s *Set) diagnoseText(ctx context.Context, text string) (*diagnose.Diagnosis, error) {
	input := scan.Input{Name: "example", Body: io.NopCloser(strings.NewReader(text))}
	return s.engine.Run(ctx, slices.Values([]scan.Input{input}), scanOptions(Options{Workers: 1, ChunkBytes: len(text) + 1}))
}

// differences compares all that an example states.
func differences(own *spec.Condition, example spec.Example, diagnosis *diagnose.Diagnosis) (wrong []string) {
	got, want := conditionsIn(own, diagnosis), slices.Sorted(slices.Values(example.Want))
	if !slices.Equal(got, want) {
		wrong = append(wrong, fmt.Sprintf("got [%s], want [%s]", strings.Join(got, ", "), strings.Join(want, ", ")))
	}
	report := newReport(diagnosis, scan.Clock{})
	compare := func(what, got, want string) {
		if want != "" && got != want {
			wrong = append(wrong, fmt.Sprintf("the %s is %s, want %s", what, got, want))
		}
	}
	compare("verdict", report.Verdict.Cause, example.Verdict)
	compare("node", *cmp.Or(report.Verdict.Node, new("none")), example.Node)
	compare("status", cmp.Or(report.Verdict.Status, "none"), example.Status)
	said := wordsOf(report)
	for _, words := range example.Says {
		if !strings.Contains(said, words) {
			wrong = append(wrong, fmt.Sprintf("the report does not say %q", words))
		}
	}
	for _, words := range example.Omits {
		if strings.Contains(said, words) {
			wrong = append(wrong, fmt.Sprintf("the report says %q", words))
		}
	}
	return wrong
}

// wordsOf returns the headline, and the notes and advice of the first incident.
func wordsOf(report *Report) string {
	texts := []string{report.Verdict.Summary}
	for _, i := range report.Incidents[:min(len(report.Incidents), 1)] {
		texts = slices.Concat(texts, []string{i.Explanation}, i.Notes, i.Confirm, i.Warnings, i.Fix, i.Collect)
	}
	return strings.Join(texts, "\n")
}

// conditionsIn returns the conditions in the incidents. A state or a harmless rule is in no
// incident, so it counts in its own examples when it matches, or is a group's answer.
func conditionsIn(own *spec.Condition, diagnosis *diagnose.Diagnosis) (ids []string) {
	for _, incident := range diagnosis.Incidents {
		for _, f := range incident.Findings() {
			// A near miss is often a line that says nothing of Kafka, or a lone warning.
			isFinding := (f.Impact != spec.NoImpact || len(f.Bursts) > 0) && f.Of != diagnose.Complaint
			if isFinding || own == f.Condition {
				ids = appendNew(ids, f.Condition.ID)
			}
		}
	}
	answers := slices.ContainsFunc(diagnosis.Answers, func(f *check.Finding) bool { return f.Condition == own })
	if !own.IsFault() && (hasMatched(own, diagnosis) || answers) {
		ids = append(ids, own.ID)
	}
	slices.Sort(ids)
	return ids
}
