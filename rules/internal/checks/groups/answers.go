package groups

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/spec"
)

const (
	negativeLag    check.Ref = "negative-lag"
	offsetsExpired check.Ref = "offsets-expired"
	resetRefused   check.Ref = "reset-refused-group-active"
	notReady       check.Ref = "streams-group-not-ready"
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

// The facts that tell the wordings of one condition apart.
const (
	inTable     spec.Fact = "in-table"
	oneSnapshot spec.Fact = "one-snapshot"
	ofSink      spec.Fact = "sink-group"
	ofStreams   spec.Fact = "streams-application"

	orRebalancing spec.Fact = "or-rebalancing"
	wasDeleted    spec.Fact = "deleted"
	removedEmpty  spec.Fact = "removed-empty"
	hadOffsets    spec.Fact = "had-offsets"
	isGone        spec.Fact = "gone"
	hasResumed    spec.Fact = "resumed"
	manualCommit  spec.Fact = "manual-commit"
	noRows        spec.Fact = "no-rows"
	othersStored  spec.Fact = "others-stored"
	afterReset    spec.Fact = "after-reset"
	maybeDryRun   spec.Fact = "maybe-dry-run"
	namesNoGroup  spec.Fact = "names-no-group"
	inOnePass     spec.Fact = "in-one-pass"
	byTombstones  spec.Fact = "by-tombstones"

	isSlight  spec.Fact = "slight"
	byMonitor spec.Fact = "by-monitor"
	longLog   spec.Fact = "long-log"
	evenLogs  spec.Fact = "even-logs"
	mostOfLog spec.Fact = "most-of-log"
	allEmpty  spec.Fact = "all-empty"
	lagZero   spec.Fact = "lag-zero"
)

var (
	// Any answer may have these.
	commonFacts  = []spec.Fact{inTable, oneSnapshot, ofSink, ofStreams}
	commonValues = []string{"partition", "topic", "lag", "partitions", "some", "connector"}
	// movementValues compare two snapshots.
	movementValues = []string{"lag_before", "lag_now", "between", "read_rate", "write_rate", "still"}
)

// faults go from the gravest: lost positions, then no progress, then slow progress.
var faults = []check.Raise{
	answer(negativeLag, []string{"current", "end", "numbers"}, isSlight),
	answer(offsetsExpired, []string{"expired_at", "idle", "unread"},
		isGone, hasResumed, hadOffsets, namesNoGroup, inOnePass, byTombstones),
	answer(resetRefused, nil),
	answer(notReady, nil),
	answer(stalled, movementValues, byMonitor),
	answer(neverCommitted, nil, manualCommit, removedEmpty),
	answer(offsetsAbsent, nil, noRows, othersStored),
	answer(resetToZero, []string{"earlier"}, afterReset, maybeDryRun, byMonitor),
	answer(fallingBehind, movementValues, byMonitor),
	answer(partitionSkew, append([]string{"share"}, movementValues...), longLog, evenLogs),
	answer(noMembers, nil),
	answer(lagging, nil, mostOfLog),
	answer(rebalancing, nil),
	answer(notFound, []string{"similar"}, orRebalancing, wasDeleted, removedEmpty, hadOffsets, byMonitor),
	answer(idleConsumers, []string{"members"}),
}

var healthy = []check.Raise{
	answer(caughtUp, nil, allEmpty, lagZero, mostOfLog),
	answer(catchingUp, append([]string{"drain"}, movementValues...)),
	answer(noFigures, nil),
}

// answer declares a condition, with what it has beside the common values and facts.
func answer(of check.Ref, values []string, facts ...spec.Fact) check.Raise {
	return check.Raise{Condition: of, Values: slices.Concat(commonValues, values), Facts: slices.Concat(commonFacts, facts)}
}

// gravity is 0 for a healthy answer, and 1 is kept for a fault that may be none.
func (g *group) gravity(of check.Ref) int {
	if of == noMembers && g.backlog() < largeLag { // most likely a batch job between runs
		return 1
	}
	for i := range faults {
		if faults[i].Condition == of {
			return len(faults) - i + 1
		}
	}
	return 0
}
