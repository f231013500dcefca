package history

import (
	"testing"

	"kafka-rca/rules/internal/spec"
)

func TestAVersionHasABugFromItsFirstReleaseToTheFixInItsLine(t *testing.T) {
	recent := &spec.Bug{From: "2.8.0", FixedIn: []string{"3.3.2", "3.5.1", "3.6.0"}}
	old := &spec.Bug{FixedIn: []string{"0.10.2.2", "0.11.0.0"}}
	for _, tc := range []struct {
		version Version
		bug     *spec.Bug
		want    Certainty
	}{
		{"", recent, Maybe},
		{"unknown", recent, Maybe},
		{"2.7.2", recent, No},
		{"2.8.0", recent, Yes},
		{"3.3.1", recent, Yes},
		{"3.3.2", recent, No},
		{"3.4.1", recent, Yes}, // a line that never got the fix
		{"3.5.0", recent, Yes},
		{"3.6.0", recent, No},
		{"4.0.0", recent, No},
		{"6.2.0-ccs", recent, Yes},  // Kafka 2.8
		{"7.3.9-ce", recent, Maybe}, // Confluent's patch numbers are its own.
		{"7.6.0-ccs", recent, No},
		{"0.10.1.1", old, Yes},
		{"0.10.2.1", old, Yes},
		{"0.10.2.2", old, No},
		{"1.0.0", old, No},
	} {
		if got := tc.version.Has(tc.bug); got != tc.want {
			t.Errorf("%q with fixes in %v: got %d, want %d", tc.version, tc.bug.FixedIn, got, tc.want)
		}
	}
}
