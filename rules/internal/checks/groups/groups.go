// Package groups answers the question behind a consumer group's table: what its lag means. It judges
// each group's snapshots with what the logs and configs add.
package groups

import (
	"slices"
	"sort"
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
	all := described{logs: readCoordinators(p), groups: p.Dumps.ByGroup()}
	all.firstJudge = make([]uint8, len(all.groups))
	p.ReportAnswers(all)
	all.logs.findOtherExpiries(all)
}

// described is the groups that have command output. It is a [check.Judge].
type described struct {
	logs   coordinators
	groups []history.GroupDumps
	// firstJudge has for each group the judge that answered its outline, so those before it are not asked again.
	firstJudge []uint8
	spare      *group // nil if each answer is to last
}

func (d described) Sparing() check.Judge {
	d.spare = newGroup()
	return d
}

func (d described) Len() int { return len(d.groups) }

func (d described) Outline(i int) check.Outline {
	g := d.group(i)
	g.inOutline = true
	f, answering := g.judge(0)
	d.firstJudge[i] = uint8(answering)
	return check.Outline{Of: f.Of, Confidence: f.Confidence, Gravity: g.gravity(f.Of), Lag: g.backlog()}
}

func (d described) Answer(i int) check.Finding { return d.group(i).answer(int(d.firstJudge[i])) }

func (d described) group(i int) *group {
	g := d.spare
	if g == nil {
		g = newGroup()
	}
	d.groups[i].OutputIn(&g.GroupOutput)
	g.past, g.inOutline = d.logs.pastOf(d.nameInLogs(i), len(d.groups) == 1), false
	return g
}

// nameInLogs takes the only output, if it has no name, to be of the only group in the logs.
func (d described) nameInLogs(i int) string {
	if d.groups[i].Name == "" && len(d.groups) == 1 && len(d.logs.names) == 1 {
		return d.logs.names[0]
	}
	return d.groups[i].Name
}

func (d described) has(name string) bool {
	_, found := sort.Find(len(d.groups), func(i int) int { return strings.Compare(name, d.nameInLogs(i)) })
	return found
}

func (g *group) answer(firstJudge int) check.Finding {
	f, _ := g.judge(firstJudge)
	f.Subject, f.Snapshot = history.GroupNamed(g.Name), true
	g.given = check.Answer{Group: &g.GroupOutput, Gravity: g.gravity(f.Of), Lag: g.backlog()}
	f.Answer = &g.given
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
func (g *group) backlog() int64 {
	switch {
	case g.Totals != nil:
		return g.Totals.Last.Lag
	case len(g.Snapshots) > 0:
		return g.Last().Backlog()
	}
	return 0
}

func (g *group) isSink() bool { return strings.HasPrefix(g.Name, SinkPrefix) }

// isStreams recognises a Streams application under either protocol.
func (g *group) isStreams() bool {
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
