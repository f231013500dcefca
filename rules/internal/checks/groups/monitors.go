package groups

import (
	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// monitored takes Burrow's word for a partition, as Burrow has watched a window of commits.
func (g *group) monitored() (check.Finding, bool) {
	stuck := func(row parse.GroupRow) bool {
		return (row.Status == "STOP" || row.Status == "STALL") && row.Lag.Value > markerLag
	}
	growing := func(row parse.GroupRow) bool { return row.Status == "WARN" && g.backlog() >= largeLag }
	rewound := func(row parse.GroupRow) bool {
		return row.Status == "REWIND" && row.Current == parse.Number{Known: true}
	}
	if f, ok := g.fromMarked(resetToZero, rewound); ok {
		return f, true
	}
	if f, ok := g.fromMarked(stalled, stuck); ok {
		return f, true
	}
	return g.fromMarked(fallingBehind, growing)
}

func (g *group) fromMarked(of check.Ref, isMarked func(parse.GroupRow) bool) (check.Finding, bool) {
	marked := history.Filter(g.Last().Rows, isMarked)
	if len(marked) == 0 {
		return check.Finding{}, false
	}
	f := g.fromRow(of, spec.Likely, worst(history.Snapshot{Rows: marked}))
	return f.With(byMonitor, check.Values{"some": phrase.Count(len(marked), "partition")}), true
}

// totals judges a group of which a monitor gives only the sum of the lag.
func (g *group) totals() (check.Finding, bool) {
	if len(g.Snapshots) > 0 {
		return check.Finding{}, false
	}
	first, last := g.Totals.First, g.Totals.Last
	f := fromOutput(lagging, spec.Likely, last.Dump).Giving(check.Values{"lag": phrase.Number(last.Lag)})
	m := movement{lagBefore: first.Lag, lagNow: last.Lag, elapsed: max(0, last.Time.Sub(first.Time))}
	switch way := direction(first.Lag, last.Lag); {
	case last.Lag < largeLag:
		return f.As(caughtUp), true
	case first == last:
		return f.With(oneSnapshot, nil), true
	case way > 0:
		f = f.As(fallingBehind).Giving(m.values())
	case way < 0:
		f = f.As(catchingUp).Giving(m.values())
	}
	return citingFirst(f, first.QuoteSource()), true
}
