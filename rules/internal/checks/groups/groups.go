// Package groups answers the question behind a consumer group's table: what its lag means. It judges
// each group's snapshots with what the logs and configs add.
package groups

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	negativeLag    check.Ref = "negative-lag"
	offsetsExpired check.Ref = "offsets-expired"
	resetRefused   check.Ref = "reset-refused-group-active"
	stalled        check.Ref = "consumer-stalled"
	neverCommitted check.Ref = "offsets-never-committed"
	offsetsAbsent  check.Ref = "offsets-absent"
	resetToZero    check.Ref = "offsets-reset-to-zero"
	fallingBehind  check.Ref = "consumer-falling-behind"
	partitionSkew  check.Ref = "partition-skew"
	noMembers      check.Ref = "group-no-members"
	lagging        check.Ref = "consumer-lagging"
	rebalancing    check.Ref = "group-rebalancing"
	notFound       check.Ref = "group-not-found"
	idleConsumers  check.Ref = "idle-consumers"

	caughtUp   check.Ref = "group-caught-up"
	catchingUp check.Ref = "group-catching-up"
	noFigures  check.Ref = "group-without-figures"
)

// byGravity lists the faults from the gravest: lost positions, then no progress, then slow progress.
var byGravity = []check.Ref{
	negativeLag, offsetsExpired, resetRefused, stalled, neverCommitted, offsetsAbsent, resetToZero, fallingBehind,
	partitionSkew, noMembers, lagging, rebalancing, notFound, idleConsumers,
}

// The facts that tell the wordings of one condition apart.
const (
	inTable       spec.Fact = "in-table"
	orRebalancing spec.Fact = "or-rebalancing"
	wasDeleted    spec.Fact = "deleted"
	removedEmpty  spec.Fact = "removed-empty"
	hadOffsets    spec.Fact = "had-offsets"
	isGone        spec.Fact = "gone"
	manualCommit  spec.Fact = "manual-commit"
	noRows        spec.Fact = "no-rows"
	afterReset    spec.Fact = "after-reset"
	maybeDryRun   spec.Fact = "maybe-dry-run"
	oneSnapshot   spec.Fact = "one-snapshot"
	longLog       spec.Fact = "long-log"
	evenLogs      spec.Fact = "even-logs"
	allEmpty      spec.Fact = "all-empty"
	lagZero       spec.Fact = "lag-zero"
	namesNoGroup  spec.Fact = "names-no-group"
	inOnePass     spec.Fact = "in-one-pass"
	byTombstones  spec.Fact = "by-tombstones"
)

var (
	facts = []spec.Fact{
		inTable, orRebalancing, wasDeleted, removedEmpty, hadOffsets, isGone, manualCommit, noRows, afterReset,
		maybeDryRun, oneSnapshot, longLog, evenLogs, allEmpty, lagZero, namesNoGroup, inOnePass, byTombstones,
	}
	values = []string{
		"partition", "topic", "lag", "partitions", "some", "current", "end", "share", "members", "similar", "unread",
		"expired_at", "idle", "earlier", "lag_before", "lag_now", "between", "read_rate", "write_rate", "drain",
	}
)

// Check gives every group that has command output one answer, and looks for expiry among the others.
var Check = &check.Check{
	Name:     "groups",
	Reads:    coordinatorLines,
	Raises:   raises(),
	Settings: []string{"group.id", "enable.auto.commit", "offsets.retention.minutes"},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func raises() (all []check.Raise) {
	for _, ref := range append([]check.Ref{caughtUp, catchingUp, noFigures}, byGravity...) {
		all = append(all, check.Raise{Condition: ref, Facts: facts, Values: values})
	}
	return all
}

func run(p *check.Pass) {
	logs := readCoordinators(p)
	outputs := p.Dumps.Groups()
	described := map[string]bool{}
	for _, output := range outputs {
		name := output.Name
		if name == "" && len(outputs) == 1 && len(logs.names) == 1 {
			name = logs.names[0]
		}
		described[name] = true
		g := group{GroupOutput: output, past: logs.pastOf(name, len(outputs) == 1)}
		p.Report(g.answer())
	}
	logs.findOtherExpiries(described)
}

func (g group) answer() check.Finding {
	f := g.judge()
	f.Subject, f.Snapshot = history.GroupNamed(g.Name), true
	f.Answer = &check.Answer{Group: g.GroupOutput, Gravity: g.gravity(f.Of)}
	if len(g.Snapshots) > 0 {
		f.Answer.Lag = g.Last().Lag().Value
	}
	if len(g.Snapshots) > 0 && f.Answer.Gravity > 0 && f.Of != partitionSkew {
		f.Partitions = partitionsBehind(g.Last())
	}
	return f.With(inTable, nil)
}

func (g group) gravity(of check.Ref) int {
	if of == noMembers && (len(g.Snapshots) == 0 || g.Last().Lag().Value < largeLag) {
		return 1 // most likely a batch job between runs
	}
	if i := slices.Index(byGravity, of); i >= 0 {
		return len(byGravity) - i + 1
	}
	return 0
}

func partitionsBehind(s history.Snapshot) (names []string) {
	const listed = 50
	for _, row := range s.Rows {
		if len(names) < listed && (row.Lag.Value != 0 || lacksOffset(row)) {
			names = append(names, history.PartitionName(row))
		}
	}
	return names
}
