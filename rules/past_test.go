package rules_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

const secondsPerDay = 24 * 60 * 60

// told is what must stay of each incident when more input, or another rule, is added.
func told(report *rules.Report) []string {
	lines := outline(report)
	for i, incident := range report.Incidents {
		lines[i] += fmt.Sprintf(", %s, %s", incident.Status, incident.Confidence)
	}
	return lines
}

// forEachIncident changes each whole incident a few times, and compares what is told of it.
// The change may add some incidents, which must come last.
func forEachIncident(t *testing.T, added int, change func(*rand.Rand, files)) {
	t.Helper()
	random := seeded()
	for _, tc := range incidents {
		want := told(analyze(t, tc.input, rules.Options{}))
		for range 3 {
			input := maps.Clone(tc.input)
			change(random, input)
			got := told(analyze(t, input, rules.Options{}))
			if len(got) != len(want)+added || !slices.Equal(want, got[:len(want)]) {
				t.Errorf("%s, with %d more expected (-want +got):\n%s", tc.name, added, cmp.Diff(want, got))
				break
			}
		}
	}
}

// brokerLogs returns the files that open with a broker's start.
func brokerLogs(input files) map[string]int {
	nodes := map[string]int{}
	for name, text := range input {
		for node := range 4 {
			if strings.HasPrefix(text, start(0, node)) {
				nodes[name] = node
			}
		}
	}
	return nodes
}

func TestRotationNeverChangesAnIncident(t *testing.T) {
	forEachIncident(t, 0, func(random *rand.Rand, input files) {
		for _, name := range slices.Sorted(maps.Keys(brokerLogs(input))) {
			records := strings.SplitAfter(input[name], "\n[")
			cut := len(strings.Join(records[:1+random.IntN(len(records)-1)], "")) - len("[")
			input[name+".2026-03-02-04"], input[name] = input[name][:cut], input[name][cut:]
		}
	})
}

func TestAQuietMonthNeverChangesAnIncident(t *testing.T) {
	forEachIncident(t, 0, func(random *rand.Rand, input files) {
		beat := float64(600 + random.IntN(3000))
		for name, node := range brokerLogs(input) {
			past := start(-30*secondsPerDay, node)
			var month strings.Builder
			for s := -30*secondsPerDay + beat; s < -600; s += beat {
				month.WriteString(busy(s, s+1, node))
			}
			input[name+".old"] = past + month.String() + stop(-60, node)
		}
	})
}

func TestAnOldIncidentNeverChangesOrHidesANewOne(t *testing.T) {
	forEachIncident(t, 1, func(random *rand.Rand, input files) {
		then := -float64((2 + random.IntN(20)) * secondsPerDay)
		reason := []string{noSpace, "Input/output error", "Too many open files"}[random.IntN(3)]
		input["old/server.log"] = start(then, 7) + storageCrash(then+100, reason) + start(then+400, 7) + busy(then+500, then+510, 7)
	})
}

func TestAnotherProgramsLinesNeverChangeAnIncident(t *testing.T) {
	troubles := []string{
		"backup.sh[812]: tar: write error: No space left on device",
		"nginx[77]: bind() to 0.0.0.0:80 failed (98: Address already in use)",
		"postgres[31]: FATAL: could not open file: Too many open files",
		"sshd[402]: error: Permission denied (publickey)",
		"systemd[1]: grafana.service: Main process exited, code=killed, status=9/KILL",
	}
	forEachIncident(t, 0, func(random *rand.Rand, input files) {
		for second := range 20 {
			input["host/syslog"] += fmt.Sprintf("Mar  2 04:01:%02d host %s\n", 30+second, troubles[random.IntN(len(troubles))])
		}
	})
}

func TestAnAddedRuleNeverHidesAnIncident(t *testing.T) {
	random := seeded()
	for _, tc := range incidents {
		// The rule matches words of the input, and needs more of them than there are.
		names := slices.Sorted(maps.Keys(tc.input))
		lines := strings.Split(strings.TrimSpace(tc.input[names[random.IntN(len(names))]]), "\n")
		line := lines[len(lines)-1]
		const rule = "id: rare\nkind: cause\ntitle: t\nexplain: e\nfix: [f]\nsignals: [{id: s, at_least: 9999, any: [%q, lost a whole batch]}]"
		set := loadFolder(t, site(fmt.Sprintf(rule, fmt.Sprintf("%-12s", line[len(line)/2:]))))
		input := maps.Clone(tc.input)
		input["other/server.log"] = start(-secondsPerDay, 7) + at(100-secondsPerDay, "FATAL [Broker id=7] The exporter lost a whole batch")
		got, err := set.Analyze(t.Context(), input.inputs(), rules.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(told(analyze(t, input, rules.Options{})), told(got)); diff != "" {
			t.Errorf("%s (-without +with):\n%s", tc.name, diff)
		}
	}
}

func TestEveryProblemIsCountedOnce(t *testing.T) {
	bundles := []files{{"server.log": mixedLog(seeded(), 200<<10, 3)}}
	for _, tc := range incidents {
		bundles = append(bundles, tc.input)
	}
	for i, input := range bundles {
		var want int64
		for _, text := range input {
			want += int64(strings.Count(text, "] WARN ") + strings.Count(text, "] ERROR ") + strings.Count(text, "] FATAL "))
		}
		got := analyze(t, input, rules.Options{}).Input.Problems
		sum := got.InIncidents + got.Unknown
		for _, aside := range got.SetAside {
			sum += aside.Count
		}
		if sum != got.Total || got.Total < want {
			t.Errorf("bundle %d: %+v, want parts that add up to at least %d", i, got, want)
		}
	}
}
