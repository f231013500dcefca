package main

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"testing"

	"kafka-rca/rules"
)

func TestJSONListsTheGroupsThatAreNotHeld(t *testing.T) {
	const groups = groupsHeldForJSON + 3000
	input := writeAllGroups(t, groups, 80)
	text := runIn(t, filepath.Dir(input), input, "--format", "json")
	var report rules.Report
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for i, g := range report.Groups {
		names[g.Name] = true
		if i > 0 && *g.Lag > *report.Groups[i-1].Lag {
			t.Fatalf("%s comes after a group with less lag", g.Name)
		}
	}
	if len(names) != groups || len(report.Groups) != groups {
		t.Errorf("got %d groups with %d names, want %d", len(report.Groups), len(names), groups)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(text), "", "  "); err != nil || indented.String() != text {
		t.Errorf("the report is not indented as one document (%v)", err)
	}
}

func TestTheHeapGrowsLessNearItsGoal(t *testing.T) {
	for live, want := range map[int64]int{0: mostGrowthPercent, headroom / 2: 200, heapGoal / 2: 100, heapGoal * 2 / 3: 50, heapGoal * 4: leastGrowthPercent} {
		if got := growthPercent(live); got != want {
			t.Errorf("with %d bytes live: got %d%%, want %d%%", live, got, want)
		}
	}
}
