package rules

import "testing"

func TestEveryExampleGivesWhatItWants(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	ran, failures := set.Test(t.Context())
	for _, failure := range failures {
		t.Error(failure)
	}
	if ran < len(set.Rules()) {
		t.Errorf("only %d examples ran for %d rules", ran, len(set.Rules()))
	}
}
