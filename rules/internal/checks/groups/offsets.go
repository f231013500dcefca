package groups

import (
	"fmt"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// hasOffset counts a number that a spreadsheet rounded, too.
func hasOffset(row parse.GroupRow) bool { return row.Current.Known || row.Rounded }

// some gives "2 of 6 partitions".
func some(n int, s history.Snapshot) check.Values {
	return check.Values{"some": fmt.Sprintf("%d of %s", n, phrase.Count(len(s.Rows), "partition"))}
}

func (g *group) gone() (check.Finding, bool) {
	if g.State == "Unknown" && len(g.Snapshots) == 0 { // Kafka 0.9 has one sentence for both.
		return fromOutput(notFound, spec.Possible, g.StateAt).With(orRebalancing, nil), true
	}
	if g.State == "NOTFOUND" {
		return fromOutput(notFound, spec.Possible, g.StateAt).With(byMonitor, nil), true
	}
	if g.State != "Dead" {
		return check.Finding{}, false
	}
	f := fromOutput(notFound, spec.Confirmed, g.StateAt)
	switch {
	case g.past.deleted != nil:
		return f.With(wasDeleted, nil).Citing(g.past.deleted), true
	case g.past.expiry != nil:
		return g.expired(f.With(isGone, nil), *g.past.expiry), true
	case g.past.removedEmpty != nil:
		return f.With(removedEmpty, nil).Citing(g.past.removedEmpty), true
	case len(g.Snapshots) > 0:
		return citingFirst(f.With(hadOffsets, nil), g.Last().QuoteRow(worst(g.Last()))), true
	}
	return f.Giving(check.Values{"similar": g.past.similar}), true
}

// expired makes an expiry the reason for what a table shows.
func (g *group) expired(table, expiry check.Finding) check.Finding {
	f := expiry.Citing(table.Proof...).Giving(table.Values)
	f.Facts, f.Span = slices.Concat(f.Facts, table.Facts), expiry.Join(table.Span)
	if !f.Has(isGone) && g.Last().Count(history.IsOwned) > 0 {
		f = f.With(hasResumed, nil)
	}
	for _, s := range slices.Backward(g.Snapshots) {
		if s.Backlog() > 0 {
			return f.Giving(check.Values{"unread": phrase.Count(s.Backlog(), "record")})
		}
	}
	return f
}

func (g *group) absent() (check.Finding, bool) {
	last, first := g.Last(), g.Snapshots[0]
	missing := history.Filter(last.Rows, history.LacksOffset)
	if last.Count(func(row parse.GroupRow) bool { return hasOffset(row) || row.End.Known || row.Lag.Known }) == 0 {
		missing = last.Rows // Not even the log ends are known.
	}
	// A large lag that is known comes first, unless the partitions without an offset may hide more.
	hidden := history.Snapshot{Rows: missing}.Ends()
	if last.Share || len(missing) <= last.Count(hasOffset) || g.backlog() >= max(largeLag, hidden) {
		return check.Finding{}, false
	}
	f := g.fromRow(offsetsAbsent, spec.Confirmed, missing[0]).Giving(some(len(missing), last))
	never := f.As(neverCommitted)
	never.Confidence = spec.Likely
	switch {
	case g.past.expiry != nil:
		return g.expired(f, *g.past.expiry), true
	case first.Count(hasOffset) <= last.Count(hasOffset) && last.Count(hasOffset) > 0:
		return f.With(othersStored, nil), true
	case first.Count(hasOffset) > last.Count(hasOffset):
		expiry := check.Finding{Of: offsetsExpired, Confidence: spec.Likely, Facts: []spec.Fact{hadOffsets}}
		return g.expired(f, expiry.Citing(first.QuoteRow(worst(first)))), true
	case g.past.manualCommit != nil && !g.isSink() && !g.isStreams(): // Those always commit by hand.
		return never.With(manualCommit, nil).Citing(g.past.manualCommit), true
	case g.past.removedEmpty != nil:
		return never.With(removedEmpty, nil).Citing(g.past.removedEmpty), true
	case g.hadTimeToCommit(first, last):
		return never.Citing(first.QuoteRow(first.Rows[0])), true
	}
	return f, true
}

// hadTimeToCommit reports whether records came while the group had members, for longer than a commit takes.
func (g *group) hadTimeToCommit(first, last history.Snapshot) bool {
	hadMembers := first.Count(history.IsOwned) > 0 && last.Count(history.IsOwned) > 0
	return hadMembers && last.Ends() > first.Ends() && !g.isTooSoon(first, last)
}

// partlyAbsent keeps a group from being called caught up while the lag of a partition with records is
// unknown. It is not sure, as an idle partition of an application that commits by hand looks the same.
func (g *group) partlyAbsent() (check.Finding, bool) {
	last := g.Last()
	missing := history.Filter(last.Rows, history.LacksOffset)
	if last.Share || len(missing) == 0 {
		return check.Finding{}, false
	}
	return g.fromRow(offsetsAbsent, spec.Likely, missing[0]).With(othersStored, some(len(missing), last)), true
}

// headerOnly reads a table with no rows, which tools before 2.1 print even for a group with members.
func (g *group) headerOnly() (check.Finding, bool) {
	if g.Header == nil || len(g.Snapshots) > 0 {
		return check.Finding{}, false
	}
	return fromOutput(offsetsAbsent, spec.Likely, g.Header).With(noRows, nil), true
}

func (g *group) refusedReset() (check.Finding, bool) {
	if !g.Reset.Is.Refused {
		return check.Finding{}, false
	}
	return fromOutput(resetRefused, spec.Confirmed, g.Reset.Dump), true
}

func (g *group) wasResetToZero() bool {
	isNotZero := func(row parse.GroupRow) bool { return row.Current.Value != 0 }
	return g.Reset.Dump != nil && len(g.Reset.Is.Rows) > 0 && !slices.ContainsFunc(g.Reset.Is.Rows, isNotZero)
}

// resetAlone judges a reset that no describe follows.
func (g *group) resetAlone() (check.Finding, bool) {
	if !g.ResetLast || !g.wasResetToZero() || g.Reset.Is.DryRun {
		return check.Finding{}, false
	}
	f := fromOutput(resetToZero, spec.Confirmed, g.Reset.Dump).With(afterReset, check.Values{"topic": g.Reset.Is.Rows[0].Topic})
	if !g.Reset.Is.Executed {
		f = f.With(maybeDryRun, nil)
		f.Confidence = spec.Possible
	}
	return f, true
}

func isAtZero(row parse.GroupRow) bool {
	return row.Current.Known && row.Current.Value == 0 && row.End.Value > 0
}

func (g *group) resetToZero() (check.Finding, bool) {
	last := g.Last()
	atZero := history.Filter(last.Rows, isAtZero)
	if last.Share || len(atZero) == 0 {
		return check.Finding{}, false
	}
	f := g.fromRow(resetToZero, spec.Confirmed, atZero[0]).Giving(some(len(atZero), last))
	sawReset := g.wasResetToZero() && !g.ResetLast
	if sawReset {
		f = citingFirst(f.With(afterReset, nil), g.Reset.QuoteSource())
	}
	for _, before := range slices.Backward(g.Snapshots[:len(g.Snapshots)-1]) {
		for _, p := range pairs(before, last) {
			if isAtZero(p.after) && p.before.Current.Value > 0 {
				earlier := check.Values{"partition": history.PartitionName(p.before), "earlier": phrase.Number(p.before.Current.Value)}
				return citingFirst(f.With(afterReset, earlier), before.QuoteRow(p.before)), true
			}
		}
	}
	if sawReset {
		return f, true
	}
	moved := last.Count(func(row parse.GroupRow) bool { return row.Current.Value > 0 })
	f.Confidence = spec.Likely
	return f, len(g.Snapshots) == 1 && moved == 0 && g.backlog() >= largeLag
}
