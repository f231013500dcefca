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
	history.GroupOutput
	past past
	// The larger parts of its answer lie here, so that a sparing judge can use them again.
	values check.Values
	quote  history.Quote
	given  check.Answer
	// inOutline is set when its answer needs neither proof nor values.
	inOutline bool
}

func newGroup() *group { return &group{values: check.Values{}} }

// A judge returns a finding if its condition holds. It is asked only if the group has all that it needs.
type judge struct {
	answer func(*group) (check.Finding, bool)
	needs  outputs
}

// outputs is a set of the kinds of output that a group has.
type outputs uint8

const (
	aTable outputs = 1 << iota
	twoTables
	aState
	aReset
	aTotal
	aMember
	aStatus // Burrow's, on a row of the last table
)

// judges are tried in order: a state that makes the lag meaningless comes before the offsets, and
// the offsets before their trend.
var judges = []judge{
	{(*group).refusedReset, aReset},
	{(*group).gone, aState},
	{(*group).notReady, aState},
	{(*group).rebalancing, aState},
	{(*group).resetAlone, aReset},
	{(*group).negativeLag, aTable},
	{(*group).absent, aTable},
	{(*group).resetToZero, aTable},
	{(*group).noMembers, 0},
	{(*group).skew, aTable},
	{(*group).stall, twoTables},
	{(*group).trend, twoTables},
	{(*group).monitored, aStatus},
	{(*group).totals, aTotal},
	{(*group).lagging, aTable},
	{(*group).partlyAbsent, aTable},
	{(*group).idle, aMember},
	{(*group).caughtUp, aTable},
	{(*group).headerOnly, 0},
}

func (g *group) outputs() (held outputs) {
	note := func(kind outputs, isHeld bool) {
		if isHeld {
			held |= kind
		}
	}
	note(aTable, len(g.Snapshots) > 0)
	note(twoTables, len(g.Snapshots) > 1)
	note(aState, g.State != "")
	note(aReset, g.Reset.Dump != nil)
	note(aTotal, g.Totals != nil)
	note(aMember, len(g.Members) > 0)
	note(aStatus, len(g.Snapshots) > 0 && g.Last().Count(func(row parse.GroupRow) bool { return row.Status != "" }) > 0)
	return held
}

// judge asks the judges from first on, and returns the first finding and its judge.
func (g *group) judge(first int) (check.Finding, int) {
	held := g.outputs()
	for i := first; i < len(judges); i++ {
		if judges[i].needs&^held != 0 {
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
func (g *group) fromRow(of check.Ref, confidence spec.Confidence, row parse.GroupRow) check.Finding {
	clear(g.values)
	f := check.Finding{Of: of, Confidence: confidence, Values: g.values}
	if g.inOutline {
		return f
	}
	last := g.Last()
	f.Span, f.Proof = history.At(last.Time), []*history.Quote{last.QuoteRowIn(&g.quote, row)}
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

func (g *group) notReady() (check.Finding, bool) {
	if g.State != "NotReady" {
		return check.Finding{}, false
	}
	return fromOutput(notReady, spec.Confirmed, g.StateAt), true
}

func (g *group) rebalancing() (check.Finding, bool) {
	switch g.State {
	case "Rebalancing", "PreparingRebalance", "CompletingRebalance", "AwaitingSync", "Assigning", "Reconciling":
		return fromOutput(rebalancing, spec.Confirmed, g.StateAt), true
	}
	return check.Finding{}, false
}

func (g *group) noMembers() (check.Finding, bool) {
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
func (g *group) movesWithoutMembers() bool {
	return len(g.Snapshots) > 1 && g.Reset.Dump == nil && g.compare(g.Snapshots[len(g.Snapshots)-2], g.Last()).read > 0
}

func (g *group) idle() (check.Finding, bool) {
	idle := history.Filter(g.Members, func(m history.Typed[*parse.GroupMember]) bool { return m.Is.Partitions == 0 })
	if len(idle) == 0 || idle[0].Is.Type == parse.ShareGroup { // Its members share the partitions.
		return check.Finding{}, false
	}
	f := fromOutput(idleConsumers, spec.Confirmed, idle[0].Dump)
	return f.Giving(check.Values{"members": phrase.Count(len(idle), "member")}), true
}
