package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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
		header + "billing,clicks,0,9,9,0\nbilling,clicks,1,####,9,4\n":        "left out 1 table row",
		"$ date\n02/03/2026 15:08:30\n" + header + "billing,clicks,0,9,9,0\n": "cannot be told apart in 1 date line",
	} {
		if got := analyze(t, files{"a": input}, rules.Options{}).Input.Files[0].Problem; !strings.Contains(got, want) {
			t.Errorf("got the problem %q, want %q", got, want)
		}
	}
}

func TestALimitOnGroupsKeepsTheGravestAndCountsTheRest(t *testing.T) {
	table := checktest.Table(0, "c-1")
	for i := range 30 {
		lag := i * 7 % 30 * 100 // each of 0 to 2,900, out of order
		table += fmt.Sprintf("group-%d clicks 0 90000 %d %d c-1 /192.0.2.9 c\n", i, 90000+lag, lag)
	}
	all := analyze(t, files{"a": table}, rules.Options{})
	few := analyze(t, files{"a": table}, rules.Options{MaxGroups: 4})
	if diff := cmp.Diff(all.Groups[:4], few.Groups); diff != "" {
		t.Errorf("groups (-want +got):\n%s", diff)
	}
	unlisted := few.UnlistedGroups
	if unlisted.Faulty != 16 || unlisted.Healthy != 10 || len(all.Groups) != 30 {
		t.Errorf("got %+v unlisted, and %d groups without a limit; want 16, 10 and 30", unlisted, len(all.Groups))
	}
	if diff := cmp.Diff(all.Groups[4:], slices.Collect(unlisted.All)); diff != "" {
		t.Errorf("unlisted groups (-want +got):\n%s", diff)
	}
}

func TestUnlistedGroupsComeInOrderHoweverManyTheyAre(t *testing.T) {
	var table strings.Builder
	table.WriteString(checktest.Table(0, "c-1"))
	for i := range 3000 {
		lag := i * 7 % 3000
		fmt.Fprintf(&table, "group-%d clicks 0 90000 %d %d c-1 /192.0.2.9 c\n", i, 90000+lag, lag)
	}
	all := analyze(t, files{"a": table.String()}, rules.Options{})
	few := analyze(t, files{"a": table.String()}, rules.Options{MaxGroups: 4})
	if diff := cmp.Diff(all.Groups[4:], slices.Collect(few.UnlistedGroups.All)); diff != "" {
		t.Errorf("unlisted groups (-want +got):\n%s", diff)
	}
}

// Unlisted answers are worked out in the memory of the one before, of which nothing may show.
func TestAnUnlistedGroupIsWordedAsAListedOneWhateverCameBeforeIt(t *testing.T) {
	offsets := []string{"90000 90000 0", "9000 8000 -1000", "- 9000 -", "0 9000 9000", "- 0 -", "1 9 8", "90000 99000 9000", "9000 - -"}
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for group := range 300 {
		for range 1 + random.IntN(2) {
			text.WriteString(checktest.Table(0, "c-1"))
			owner := []string{"c-1 /192.0.2.9 c", "- - -"}[random.IntN(2)]
			for partition := range 1 + random.IntN(3) {
				fmt.Fprintf(&text, "group-%d topic-%[1]d %d %s %s\n", group, partition, offsets[random.IntN(len(offsets))], owner)
			}
		}
	}
	all := analyze(t, files{"a": text.String()}, rules.Options{})
	for _, workers := range []int{1, 3} {
		few := analyze(t, files{"a": text.String()}, rules.Options{MaxGroups: 1, Workers: workers})
		if diff := cmp.Diff(all.Groups[1:], slices.Collect(few.UnlistedGroups.All)); diff != "" {
			t.Errorf("%d workers (-want +got):\n%s", workers, diff)
		}
	}
}

func TestALimitOnGroupsChangesNoHealthyVerdict(t *testing.T) {
	table := checktest.Table(0, "c-1")
	for i := range 10 {
		table += fmt.Sprintf("group-%d clicks 0 90000 90050 50 c-1 /192.0.2.9 c\n", i)
	}
	table += "doubtful clicks 0 1 9 8 c-1 /192.0.2.9 c\n" // It has the least lag, but that is most of its log.
	all := analyze(t, files{"a": table}, rules.Options{})
	few := analyze(t, files{"a": table}, rules.Options{MaxGroups: 4})
	if diff := cmp.Diff(all.Verdict, few.Verdict); diff != "" || few.Verdict.Confidence != "possible" {
		t.Errorf("got %+v, want a possible verdict (-want +got):\n%s", few.Verdict, diff)
	}
}

func TestTheOrderOfPathsChangesNoGroup(t *testing.T) {
	input := files{
		"a": checktest.Table(0, "c-1", 100, 9000, 100, 9000),
		"b": strings.ReplaceAll(checktest.Table(0, "c-1", 100, 9000, 100, 9000), "billing", "audit"),
		"c": checktest.Table(0, "c-1", 200, 19000, 200, 19000),
	}
	want := analyze(t, input, rules.Options{})
	for _, names := range [][]string{{"c", "b", "a"}, {"b", "c", "a"}} {
		got, err := builtIn(t).Analyze(t.Context(), input.inOrder(names), rules.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("in the order %q (-want +got):\n%s", names, diff)
		}
	}
}
