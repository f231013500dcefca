package groups

import (
	"cmp"
	"fmt"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	// largeLag is two default polls. Below it, records in flight between commits explain the lag.
	largeLag = 1000
	// skewPercent of the lag on one partition is four fifths, less the noise of a moving snapshot.
	skewPercent = 78
)

// group is one group's output, with what the logs say of its past.
type group struct {
	*history.GroupOutput
	past past
}

// A judge returns a finding if its condition holds.
type judge func(group) (check.Finding, bool)

// judges are tried in order: a state that makes the lag meaningless comes before the offsets, and
// the offsets before their trend.
var judges = []judge{
	group.refusedReset, group.gone, group.rebalancing, group.resetAlone,
	withTable(group.negativeLag), withTable(group.absent), withTable(group.resetToZero),
	group.noMembers,
	withTable(group.skew), withTable(group.stall), withTable(group.trend), withTable(group.lagging),
	group.idle, withTable(group.caughtUp), group.headerOnly,
}

func withTable(j judge) judge {
	return func(g group) (check.Finding, bool) {
		if len(g.Snapshots) == 0 {
			return check.Finding{}, false
		}
		return j(g)
	}
}

func (g group) judge() check.Finding {
	for _, j := range judges {
		if f, ok := j(g); ok {
			return f
		}
	}
	return fromOutput(noFigures, spec.Likely, g.AnyOutput())
}

func fromOutput(of check.Ref, confidence spec.Confidence, output *history.Dump) check.Finding {
	return check.FromDump(of, history.Subject{}, confidence, output)
}

// fromRow starts a finding that rests on one row of the last snapshot.
func (g group) fromRow(of check.Ref, confidence spec.Confidence, row parse.GroupRow) check.Finding {
	last := g.Last()
	f := check.Finding{Of: of, Confidence: confidence, Span: history.At(last.Time), Proof: []*history.Quote{last.QuoteRow(row)}}
	f.Values = check.Values{
		"partition": history.PartitionName(row), "topic": row.Topic, "partitions": phrase.Count(len(last.Rows), "partition"),
	}
	if lag := last.Lag(); lag.Known {
		f.Values["lag"] = phrase.Number(lag.Value)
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

func (g group) rebalancing() (check.Finding, bool) {
	switch g.State {
	case "Rebalancing", "PreparingRebalance", "CompletingRebalance", "AwaitingSync", "Assigning", "Reconciling":
		return fromOutput(rebalancing, spec.Confirmed, g.StateAt), true
	}
	return check.Finding{}, false
}

func (g group) negativeLag() (check.Finding, bool) {
	negative := history.Filter(g.Last().Rows, func(row parse.GroupRow) bool { return row.Lag.Value < 0 && row.Current.Known })
	if len(negative) == 0 {
		return check.Finding{}, false
	}
	row := negative[0]
	return g.fromRow(negativeLag, spec.Confirmed, row).Giving(check.Values{
		"some": phrase.Count(len(negative), "partition"), "current": phrase.Number(row.Current.Value), "end": phrase.Number(row.End.Value),
	}), true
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
	showsNoOwner := g.State == "" && last.Count(isUnowned) > 0 && last.Count(history.IsOwned) == 0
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
	return len(g.Snapshots) > 1 && g.Reset.Dump == nil && compare(g.Snapshots[len(g.Snapshots)-2], g.Last()).read > 0
}

func (g group) skew() (check.Finding, bool) {
	last := g.Last()
	row, total := worst(last), last.Lag().Value
	siblings := last.Count(func(r parse.GroupRow) bool { return r.Topic == row.Topic && r.Lag.Known })
	if total < largeLag || siblings < 2 || float64(row.Lag.Value) < float64(total)*skewPercent/100 {
		return check.Finding{}, false
	}
	share := fmt.Sprintf("%.0f%%", 100*float64(row.Lag.Value)/float64(total))
	f := g.fromRow(partitionSkew, spec.Likely, row).Giving(check.Values{"share": share})
	if len(g.Snapshots) > 1 {
		f = f.Giving(compare(g.Snapshots[0], last).values())
	}
	meanOfOthers := (last.Ends() - row.End.Value) / int64(len(last.Rows)-1)
	switch {
	case row.End.Value > 2*meanOfOthers:
		return f.With(longLog, nil), true
	case row.End.Known:
		return f.With(evenLogs, nil), true
	}
	return f, true
}

func (g group) lagging() (check.Finding, bool) {
	if g.Last().Lag().Value < largeLag {
		return check.Finding{}, false
	}
	return g.fromRow(lagging, spec.Likely, worst(g.Last())), true
}

func (g group) idle() (check.Finding, bool) {
	idle := history.Filter(g.Members, func(m history.Typed[*parse.GroupMember]) bool { return m.Is.Partitions == 0 })
	if len(idle) == 0 {
		return check.Finding{}, false
	}
	f := fromOutput(idleConsumers, spec.Confirmed, idle[0].Dump)
	return f.Giving(check.Values{"members": phrase.Count(len(idle), "member")}), true
}

func (g group) caughtUp() (check.Finding, bool) {
	last := g.Last()
	switch lag := last.Lag(); {
	case !lag.Known && last.Count(func(r parse.GroupRow) bool { return r.End.Known }) < len(last.Rows):
		return check.Finding{}, false
	case !lag.Known:
		return g.fromRow(caughtUp, spec.Confirmed, worst(last)).With(allEmpty, nil), true
	case lag.Value == 0 && last.Count(lacksOffset) == 0:
		return g.fromRow(caughtUp, spec.Confirmed, worst(last)).With(lagZero, nil), true
	}
	return g.fromRow(caughtUp, spec.Likely, worst(last)), true
}
