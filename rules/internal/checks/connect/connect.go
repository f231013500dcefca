// Package connect tells which of a connector's tasks died and whether they run again, from the workers'
// logs and the answers of their REST API. It also blames a dead task or Streams client for its group's lag.
package connect

import (
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/groups"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	taskFailed      check.Ref = "task-failed"
	taskStarted     check.Ref = "task-started"
	connectorFailed check.Ref = "connector-failed"
	connectorIdle   check.Ref = "connector-idle"
	requestFailed   check.Ref = "connect-request-failed"
	streamsFailed   check.Ref = "streams-failed"
	unknownError    check.Ref = "unknown-error"
)

const (
	withSiblings spec.Fact = "with-siblings"
	unassigned   spec.Fact = "unassigned"
	noTasks      spec.Fact = "no-tasks"
	paused       spec.Fact = "paused"
)

// Check reads any cause, as a task can die of any.
var Check = &check.Check{
	Name:  "connect",
	Reads: []check.Ref{check.AnyCondition, taskStarted, streamsFailed, unknownError},
	Raises: []check.Raise{
		{Condition: taskFailed, Values: []string{"connector", "number", "worker", "siblings"}, Facts: []spec.Fact{withSiblings}},
		{Condition: connectorFailed, Values: []string{"connector", "worker"}},
		{Condition: connectorIdle, Values: []string{"connector", "worker", "state"}, Facts: []spec.Fact{unassigned, noTasks, paused}},
		{Condition: requestFailed, Values: []string{"code"}},
	},
	Requires: []*check.Check{groups.Check},
	Run:      run,
}

func run(p *check.Pass) {
	readStatuses(p)
	readRefusals(p)
	joinSiblings(p)
	explainGroups(p)
}

// explainGroups makes a consumer that is still dead, or paused, the reason why its group does not read.
func explainGroups(p *check.Pass) {
	stopped := map[string][]*check.Finding{}
	for _, f := range p.Findings(history.Anyone, history.Always, taskFailed, connectorFailed, connectorIdle, streamsFailed) {
		group := groups.SinkPrefix + f.Value("connector")
		if f.Is(streamsFailed) {
			group = f.Subject.Name
		}
		stopped[group] = append(stopped[group], f)
	}
	delete(stopped, "")
	if len(stopped) == 0 {
		return
	}
	for _, answer := range groups.Unread(p) {
		for _, f := range stopped[answer.Subject.Name] {
			if isStoppedAt(p, f, answer.To) {
				p.Explain(asIncident(p, f), answer)
				break
			}
		}
	}
}

func isStoppedAt(p *check.Pass, f *check.Finding, at history.Time) bool {
	back := check.RecoveryOf(p.History, f)
	return (f.Snapshot || !f.From.After(at.Add(check.ClockSkew))) && (back == nil || back.From.After(at))
}

// asIncident gives full weight to a pause, which is a fault only once records wait for it.
func asIncident(p *check.Pass, f *check.Finding) *check.Finding {
	if f.Weight == check.Full {
		return f
	}
	changed := *f
	changed.Weight = check.Full
	return p.Replace(changed, f)
}

// classOf returns the name of the exception on a line of a trace.
func classOf(line string) string {
	class, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "Caused by: "), ":")
	return class
}
