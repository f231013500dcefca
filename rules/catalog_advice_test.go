package rules

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"kafka-rca/rules/internal/narrate"
)

var (
	continuesAStep = regexp.MustCompile(`^(?:Then|Once|Otherwise|If so|If not|Preview with|Run it with)\b`)
	pointsAway     = regexp.MustCompile(`commands? (?:above|below)|first command`)
)

// A ticket or a script may take next_step alone, and a command that only confirms may be left out.
func TestTheFirstStepOfEveryExampleStandsAlone(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range checkedCatalogue(t).Conditions {
		for _, example := range c.Examples {
			diagnosis, err := set.diagnoseText(t.Context(), example.Input)
			if err != nil || len(diagnosis.Incidents) == 0 {
				continue // Whether it should have one is another test's matter.
			}
			advice := narrate.Tell(diagnosis.History, diagnosis.Incidents[0]).Advice()
			steps := slices.Concat(advice.Fix, advice.Collect)
			if len(steps) == 0 || continuesAStep.MatchString(steps[0]) || pointsAway.MatchString(strings.Join(steps, "\n")) {
				t.Errorf("%s, %q: the steps are %q", c.ID, example.Name, steps)
			}
		}
	}
}
