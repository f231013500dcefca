package rules_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"kafka-rca/rules"
)

var update = flag.Bool("update", false, "rewrite docs/causes.md")

const causesIntro = `# Causes

<!-- Generated from rules/catalog by: go test ./rules -run CausesPage -update -->

A cause is what a person must fix, not the last error printed. Its id is stable, and
` + "`kafka-rca explain ID`" + ` prints its entry. Capitals in a command stand for your own values, which a
report fills in when the input has them.

Two verdicts are not causes: ` + "`none`" + ` (the input was understood and shows nothing wrong) and
` + "`undetermined`" + ` (something failed, and the input does not show why).
`

func causesPage(all []rules.Rule) string {
	slices.SortStableFunc(all, func(a, b rules.Rule) int { return cmp.Compare(a.Family, b.Family) })
	var index, entries, effects strings.Builder
	family := ""
	for _, rule := range all {
		if rule.Kind == "effect" {
			fmt.Fprintf(&effects, "| `%s` | %s |\n", rule.ID, rule.Title)
		}
		if rule.Kind != "cause" {
			continue
		}
		if rule.Family != family {
			family = rule.Family
			fmt.Fprintf(&index, "\n- **%s:**", family)
			fmt.Fprintf(&entries, "\n## %s\n", family)
		}
		fmt.Fprintf(&index, " [%[1]s](#%[1]s)", rule.ID)
		fmt.Fprintf(&entries, "\n### %s\n\n*%s* (%s)\n\n%s\n\n```sh\n%s\n```\n\n", rule.ID, rule.Title, rule.Impact, rule.Explanation, strings.Join(rule.Confirm, "\n"))
		for _, warning := range rule.Warnings {
			fmt.Fprintf(&entries, "> **Warning.** %s\n\n", warning)
		}
		for i, step := range rule.Fix {
			fmt.Fprintf(&entries, "%d. %s\n", i+1, step)
		}
	}
	return causesIntro + index.String() + "\n" + entries.String() +
		"\n## Effects\n\nAn effect is a failure that does not say why. It is a step in a chain, or the root of an `undetermined` incident.\n\n| Id | Meaning |\n|---|---|\n" + effects.String()
}

func TestCausesPageIsCurrent(t *testing.T) {
	const page = "../docs/causes.md"
	want := causesPage(builtIn(t).Rules())
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(page); err != nil || string(got) != want {
		t.Errorf("%s is stale (%v); run: go test ./rules -run CausesPage -update", page, err)
	}
}
