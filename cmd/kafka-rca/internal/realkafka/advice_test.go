//go:build realkafka && linux

package realkafka

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// advice is a report's first incident, and how far its steps have been followed.
type advice struct {
	rules.Incident
	n  *node
	at int
}

// diagnose runs kafka-rca on files in Kafka's home, and checks its verdict.
func (n *node) diagnose(cause string, inputs ...string) *advice {
	n.t.Helper()
	n.sh("kafka-rca --format json " + strings.Join(inputs, " ") + " >aside/report.json")
	var report rules.Report
	check(n.t, json.Unmarshal([]byte(n.read("aside/report.json")), &report))
	if report.Verdict.Cause != cause {
		n.t.Fatalf("the cause should be %s:\n%s", cause, n.sh("kafka-rca "+strings.Join(inputs, " ")))
	}
	first := report.Incidents[0]
	n.t.Logf("%s\n- %s", first.Summary, strings.Join(first.Fix, "\n- "))
	return &advice{Incident: first, n: n}
}

// says moves on to the step that matches every pattern, in any case, and returns it. A trial calls it before
// each thing that it does, so it fails if the report lacks that step or has it in another order.
func (a *advice) says(patterns ...string) string {
	a.n.t.Helper()
	found := slices.IndexFunc(a.Fix[a.at:], func(step string) bool { return matchesAll(step, patterns) })
	if found < 0 {
		a.n.t.Fatalf("no step from number %d on says %q", a.at+1, patterns)
	}
	a.at += found
	return a.Fix[a.at]
}

func matchesAll(text string, patterns []string) bool {
	return !slices.ContainsFunc(patterns, func(pattern string) bool { return !regexp.MustCompile("(?i)" + pattern).MatchString(text) })
}

var backquoted = regexp.MustCompile("`([^`]+)`")

// command moves on to the step with a command that matches a pattern, and returns that command.
// The blanks are pairs of a word that the reader must fill in and its value.
func (a *advice) command(pattern string, blanks ...string) string {
	a.n.t.Helper()
	step := a.says("`[^`]*(" + pattern + ")[^`]*`")
	for _, quoted := range backquoted.FindAllStringSubmatch(step, -1) {
		if matchesAll(quoted[1], []string{pattern}) {
			return a.n.fillIn(quoted[1], blanks...)
		}
	}
	a.n.t.Fatalf("no command matches %q in: %s", pattern, step)
	return ""
}

// run runs that command, which must succeed.
func (a *advice) run(pattern string, blanks ...string) {
	a.n.t.Helper()
	a.n.sh(a.command(pattern, blanks...))
}

// fillIn gives a command's blanks their values, and finds the settings file for it.
func (n *node) fillIn(command string, blanks ...string) string {
	for pair := range slices.Chunk(blanks, 2) {
		command = regexp.MustCompile(`\b(`+pair[0]+`)\b`).ReplaceAllLiteralString(command, pair[1])
	}
	return settingsName.ReplaceAllLiteralString(command, " "+n.own(settingsFile))
}

var settingsName = regexp.MustCompile(` (server|controller)\.properties`)

// on returns the steps from here on, to be followed on another node.
func (a *advice) on(other *node) *advice {
	return &advice{Incident: a.Incident, n: other, at: a.at}
}

// start follows the step that starts the broker.
func (a *advice) start() {
	a.n.t.Helper()
	a.says(`\b(re)?start\b`)
	a.n.start()
}

// names checks that the report tells its reader which file or value the steps are about.
func (a *advice) names(text string) {
	a.n.t.Helper()
	told := slices.Concat([]string{a.Summary}, a.Notes, a.Confirm, a.Fix)
	if !strings.Contains(strings.Join(told, "\n"), text) {
		a.n.t.Errorf("the report does not name %s", text)
	}
}
