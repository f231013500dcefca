package rules_test

import (
	"strings"
	"testing"

	"kafka-rca/rules"
	"kafka-rca/rules/internal/check/checktest"
)

func TestADashIsNeverALagOfZero(t *testing.T) {
	table := checktest.Table(0, "c-1", checktest.NoOffset, 900, checktest.NoOffset, 40)
	group := analyze(t, files{"a": table}, rules.Options{}).Groups[0]
	if group.Name != "billing" || group.Partitions != 2 || group.Lag != nil {
		t.Errorf("got %+v, want billing with 2 partitions and no lag", group)
	}
}

func TestOutputThatWasReadInPartIsItsFilesProblem(t *testing.T) {
	const header = "GROUP,TOPIC,PARTITION,CURRENT-OFFSET,LOG-END-OFFSET,LAG\n"
	for input, want := range map[string]string{
		header + "billing,clicks,0,9.12E+11,9.12E+11,40\n":                    "rounded a number in 1 table row",
		"$ date\n02/03/2026 15:08:30\n" + header + "billing,clicks,0,9,9,0\n": "cannot be told apart in 1 date line",
	} {
		if got := analyze(t, files{"a": input}, rules.Options{}).Input.Files[0].Problem; !strings.Contains(got, want) {
			t.Errorf("got the problem %q, want %q", got, want)
		}
	}
}
