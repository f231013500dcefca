// Package groups answers the question behind a consumer group's table: what its lag means. It judges
// each group's snapshots with what the logs and configs add.
package groups

import (
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
)

// Check gives every group that has command output one answer, and looks for expiry among the others.
var Check = &check.Check{
	Name:     "groups",
	Reads:    coordinatorLines,
	Raises:   slices.Concat(faults, healthy),
	Settings: []string{"group.id", "enable.auto.commit", "offsets.retention.minutes"},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

const (
	// SinkPrefix and a sink connector's name are the name of its group.
	SinkPrefix = "connect-"
	// ThreadMark follows the Streams client's id in the id of each of its consumers.
	ThreadMark = "-StreamThread-"
)

// Unread returns the answers which say that a group does not read, or reads too slowly. A fault of its
// consumers explains those, and not a lost or reset position.
func Unread(p *check.Pass) []*check.Finding {
	found := p.Findings(history.Anyone, history.Always, UnreadConditions...)
	return history.Filter(found, func(f *check.Finding) bool { return f.Answer != nil })
}

// UnreadConditions are what a check that calls [Unread] reads.
var UnreadConditions = []check.Ref{
	notReady, stalled, neverCommitted, offsetsAbsent, fallingBehind, partitionSkew, noMembers, lagging, rebalancing,
}

func run(p *check.Pass) {
	logs := readCoordinators(p)
	outputs := p.Dumps.Groups()
	described := map[string]bool{}
	p.ReportAnswers(func(yield func(check.Finding) bool) {
		for _, output := range outputs {
			name := output.Name
			if name == "" && len(outputs) == 1 && len(logs.names) == 1 {
				name = logs.names[0]
			}
			described[name] = true
			g := group{GroupOutput: output, past: logs.pastOf(name, len(outputs) == 1)}
			if !yield(g.answer()) {
				return
			}
		}
	})
	logs.findOtherExpiries(described)
}

func (g group) answer() check.Finding {
	f := g.judge()
	f.Subject, f.Snapshot = history.GroupNamed(g.Name), true
	f.Answer = &check.Answer{Group: g.GroupOutput, Gravity: gravity(f.Of), Lag: g.backlog()}
	if f.Of == noMembers && f.Answer.Lag < largeLag { // most likely a batch job between runs
		f.Answer.Gravity = 1
	}
	if len(g.Snapshots) > 0 && f.Answer.Gravity > 0 && f.Of != partitionSkew {
		f.Partitions = partitionsBehind(g.Last())
	}
	f = f.With(inTable, nil)
	if g.isStreams() {
		return f.With(ofStreams, nil)
	}
	if g.isSink() {
		return f.With(ofSink, check.Values{"connector": strings.TrimPrefix(g.Name, SinkPrefix)})
	}
	return f
}

// backlog is how many records wait, as far as the last output shows.
func (g group) backlog() int64 {
	switch {
	case g.Totals != nil:
		return g.Totals.Last.Lag
	case len(g.Snapshots) > 0:
		return g.Last().Backlog()
	}
	return 0
}

func (g group) isSink() bool { return strings.HasPrefix(g.Name, SinkPrefix) }

// isStreams recognises a Streams application under either protocol.
func (g group) isStreams() bool {
	if len(g.Snapshots) == 0 {
		return g.State == "NotReady" || len(g.Members) > 0 && strings.Contains(g.Members[0].Is.ID, ThreadMark)
	}
	isInternal := func(topic string) bool {
		return strings.HasPrefix(topic, g.Name) && strings.HasSuffix(topic, "-repartition")
	}
	return g.Last().Type() == parse.StreamsGroup || slices.ContainsFunc(g.Last().Rows, func(row parse.GroupRow) bool {
		return strings.Contains(row.Owner, ThreadMark) || isInternal(row.Topic)
	})
}

func partitionsBehind(s history.Snapshot) (names []string) {
	const listed = 50
	for _, row := range s.Rows {
		if len(names) < listed && (row.Lag.Value != 0 || history.LacksOffset(row)) {
			names = append(names, history.PartitionName(row))
		}
	}
	return names
}
