package rules

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Test runs the examples of every rule, built-in ones too, against the whole set, as a new rule
// can change what an old example gives. It returns how many ran, and an error for each that failed.
func (s *Set) Test(ctx context.Context) (ran int, failures []error) {
	folders := slices.Clone(s.folders)
	folders[0].Trusted = false // to get its examples
	whole, err := load(folders)
	if err != nil {
		return 0, []error{err}
	}
	for _, c := range whole.catalog.Conditions {
		if len(c.Examples) == 0 {
			failures = append(failures, c.Mistake("", `it has no "examples"; add one with a name, the ids that you want, and an input`))
		}
		for i, example := range c.Examples {
			ran++
			got, err := whole.conditionsIn(ctx, c, example.Input)
			if err != nil {
				return ran, append(failures, err)
			}
			if want := slices.Sorted(slices.Values(example.Want)); !slices.Equal(got, want) {
				failures = append(failures, c.Mistake(fmt.Sprintf("examples.%d", i), "example %q: got [%s], want [%s]", example.Name, strings.Join(got, ", "), strings.Join(want, ", ")))
			}
		}
	}
	return ran, failures
}

// conditionsIn returns the conditions in the incidents of an input. A state or a harmless
// rule is in no incident, so it counts in its own examples when it matches.
func (s *Set) conditionsIn(ctx context.Context, own *spec.Condition, text string) ([]string, error) {
	input := Input{Name: "example", Body: io.NopCloser(strings.NewReader(text))}
	facts, err := s.scan(ctx, slices.Values([]Input{input}), Options{Workers: 1, ChunkBytes: len(text) + 1})
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, incident := range diagnose.From(s.catalog, facts).Incidents {
		for _, e := range incident.Episodes() {
			// A near miss is often a line that says nothing of Kafka.
			if !e.Is("input-not-understood") || own == e.Condition {
				ids = appendNew(ids, e.Condition.ID)
			}
		}
	}
	if !own.IsFault() && slices.ContainsFunc(facts.Tracks, func(t *scan.Track) bool { return t.Signal != nil && t.Signal.Condition == own }) {
		ids = append(ids, own.ID)
	}
	slices.Sort(ids)
	return ids, nil
}
