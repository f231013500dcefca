package groups

import (
	"cmp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// group is one group's output, with what the logs say of its past.
type group struct {
	*history.GroupOutput
	past past
	// values is the room for those of its answer.
	values check.Values
	// inOutline is set when its answer needs neither proof nor values.
	inOutline bool
}

// A judge returns a finding if its condition holds.
type judge struct {
	answer     func(group) (check.Finding, bool)
	needsTable bool
}

// judges are tried in order: a state that makes the lag meaningless comes before the offsets, and
// the offsets before their trend.
var judges = []judge{
	always(group.refusedReset), always(group.gone), always(group.notReady), always(group.rebalancing), always(group.resetAlone),
	withTable(group.negativeLag), withTable(group.absent), withTable(group.resetToZero),
	always(group.noMembers),
	withTable(group.skew), withTable(group.stall), withTable(group.trend), withTable(group.monitored),
	always(group.totals), withTable(group.lagging), withTable(group.partlyAbsent),
	always(group.idle), withTable(group.caughtUp), always(group.headerOnly),
}

func always(answer func(group) (check.Finding, bool)) judge    { return judge{answer, false} }
func withTable(answer func(group) (check.Finding, bool)) judge { return judge{answer, true} }

// judge asks the judges from first on, and returns the first finding and its judge.
func (g group) judge(first int) (check.Finding, int) {
	for i := first; i < len(judges); i++ {
		if judges[i].needsTable && len(g.Snapshots) == 0 {
			continue
		}
		if f, ok := judges[i].answer(g); ok {
			return f, i
		}
	}
	return fromOutput(noFigures, spec.Likely, g.AnyOutput()), len(judges)
}

func fromOutput(of check.Ref, confidence spec.Confidence, output *history.Dump) check.Finding {
	return check.FromDump(of, history.Subject{}, confidence, output)
}

// fromRow starts a finding that rests on one row of the last snapshot. It ends the group's earlier ones.
func (g group) fromRow(of check.Ref, confidence spec.Confidence, row parse.GroupRow) check.Finding {
	clear(g.values)
	f := check.Finding{Of: of, Confidence: confidence, Values: g.values}
	if g.inOutline {
		return f
	}
	last := g.Last()
	f.Span, f.Proof = history.At(last.Time), []*history.Quote{last.QuoteRow(row)}
	f.Values["partition"], f.Values["topic"] = history.PartitionName(row), row.Topic
	f.Values["partitions"] = phrase.Count(len(last.Rows), "partition")
	if last.Lag().Known {
		f.Values["lag"] = phrase.Number(g.backlog())
	}
	if len(g.Snapshots) == 1 {
		f.Facts = []spec.Fact{oneSnapshot}
	}
	return f
}

// citingFirst puts quotes before a finding's own.
func citingFirst(f check.Finding, quotes ...*history.Quote) check.Finding {
	f.Proof = slices.Concat(quotes, f.Proof)
	return f
}

// worst returns the row with the most lag.
func worst(s history.Snapshot) parse.GroupRow {
	return slices.MaxFunc(s.Rows, func(a, b parse.GroupRow) int { return cmp.Compare(a.Lag.Value, b.Lag.Value) })
}

func (g group) notReady() (check.Finding, bool) {
	if g.State != "NotReady" {
		return check.Finding{}, false
	}
	return fromOutput(notReady, spec.Confirmed, g.StateAt), true
}

func (g group) rebalancing() (check.Finding, bool) {
	switch g.State {
	case "Rebalancing", "PreparingRebalance", "CompletingRebalance", "AwaitingSync", "Assigning", "Reconciling":
		return fromOutput(rebalancing, spec.Confirmed, g.StateAt), true
	}
	return check.Finding{}, false
}

func (g group) noMembers() (check.Finding, bool) {
	isEmpty := g.State == "Empty"
	if len(g.Snapshots) == 0 && isEmpty {
		return fromOutput(noMembers, spec.Confirmed, g.StateAt), true
	}
	if len(g.Snapshots) == 0 {
		return check.Finding{}, false
	}
	last := g.Last()
	isUnowned := func(row parse.GroupRow) bool { return row.Owner == "-" }
	showsNoOwner := g.State == "" && !last.Partial() && last.Count(isUnowned) > 0 && last.Count(history.IsOwned) == 0
	if !isEmpty && !showsNoOwner || g.movesWithoutMembers() {
		return check.Finding{}, false
	}
	if isEmpty {
		return citingFirst(g.fromRow(noMembers, spec.Confirmed, worst(last)), g.StateAt.QuoteSource()), true
	}
	return g.fromRow(noMembers, spec.Likely, worst(last)), true
}

// movesWithoutMembers is the mark of an application that uses assign().
func (g group) movesWithoutMembers() bool {
	return len(g.Snapshots) > 1 && g.Reset.Dump == nil && g.compare(g.Snapshots[len(g.Snapshots)-2], g.Last()).read > 0
}

func (g group) idle() (check.Finding, bool) {
	idle := history.Filter(g.Members, func(m history.Typed[*parse.GroupMember]) bool { return m.Is.Partitions == 0 })
	if len(idle) == 0 || idle[0].Is.Type == parse.ShareGroup { // Its members share the partitions.
		return check.Finding{}, false
	}
	f := fromOutput(idleConsumers, spec.Confirmed, idle[0].Dump)
	return f.Giving(check.Values{"members": phrase.Count(len(idle), "member")}), true
}
