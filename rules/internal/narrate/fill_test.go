package narrate

import "testing"

func TestAStatementFillsOnlyPlaceholdersAndVerbs(t *testing.T) {
	values := map[string]string{"who": "group {lag}", "lag_now": "5"}
	f := filler{value: func(name string) string { return values[name] }, past: true}
	for text, want := range map[string]string{
		"{who} {has|had} {lag_now}":    "group {lag} had 5",
		"it {isn't|wasn't}{s|} {|ed}":  "it wasn't ed",
		`{"a": {lag_now}} {} {_a} {A}`: `{"a": 5} {} {_a} {A}`,
		"} {a|b|c} {1|2} {who":         "} {a|b|c} {1|2} {who",
	} {
		if got, complete := f.statement(text); got != want || !complete {
			t.Errorf("%q: got %q, %t; want %q", text, got, complete, want)
		}
	}
	if _, complete := f.statement("{who} lags by {lag}"); complete {
		t.Error("a statement with an unknown value is complete")
	}
}
