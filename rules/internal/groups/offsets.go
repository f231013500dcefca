package groups

import (
	"fmt"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// History is what the logs and configs say about one group.
type History struct {
	Expiry       *Expiry     // its offsets were removed
	RemovedEmpty *scan.Quote // it was cleaned up, and had no offset to remove
	Deleted      *scan.Quote // someone deleted it
	ManualCommit *scan.Quote // its client has enable.auto.commit=false
	Similar      string      // a group in the logs whose name is nearly the same
}

// Expiry is the coordinator's removal of a group's offsets.
type Expiry struct {
	Time       scan.Time
	Confidence spec.Confidence
	Note       string
	Quotes     []*scan.Quote
}

// isAbsent reports whether a partition has records and the group has no offset for it.
func isAbsent(row parse.GroupRow) bool { return !row.Current.Known && row.End.Value > 0 }

func hasOffset(row parse.GroupRow) bool { return row.Current.Known }

func (g *Group) gone(history History) (Finding, bool) {
	if g.State == "Unknown" && len(g.Snapshots) == 0 { // Kafka 0.9 has one sentence for both.
		f := g.stated("group-not-found", "does not exist, or is rebalancing; the tool does not say which.")
		f.Confidence = spec.Possible
		return f, true
	}
	if g.State != "Dead" {
		return Finding{}, false
	}
	f := g.stated("group-not-found", "does not exist on the cluster that was asked.")
	switch {
	case history.Deleted != nil:
		f.Summary, f.Quotes = g.label()+" does not exist because someone deleted it.", append(f.Quotes, history.Deleted)
	case history.Expiry != nil:
		f = g.expired(f, history.Expiry, "no longer exists")
	case history.RemovedEmpty != nil:
		f.Notes, f.Quotes = []string{"The coordinator removed it when it was empty and had no offsets, so it may never have committed."}, append(f.Quotes, history.RemovedEmpty)
	case len(g.Snapshots) > 0:
		f.Notes = []string{"An earlier snapshot shows it with offsets, so they expired or the group was deleted. The tables cannot tell which."}
		f.Quotes = append([]*scan.Quote{g.Last().quote(g.Last().worst())}, f.Quotes...)
	case history.Similar != "":
		f.Notes = []string{fmt.Sprintf("The logs know a group %s; check the spelling.", history.Similar)}
	}
	return f, true
}

func (g *Group) expired(f Finding, expiry *Expiry, state string) Finding {
	f.Cause, f.Confidence, f.Time = "offsets-expired", expiry.Confidence, expiry.Time
	f.Summary = fmt.Sprintf("%s %s because its offsets expired", g.label(), state)
	if expiry.Time.Known() {
		f.Summary += " at " + expiry.Time.String()
	}
	f.Summary += "."
	f.Notes, f.Quotes = append(f.Notes, expiry.Note), slices.Concat(expiry.Quotes, f.Quotes)
	for _, s := range slices.Backward(g.Snapshots) {
		if lag := s.Lag(); lag.Value > 0 {
			f.Notes = append(f.Notes, fmt.Sprintf("The last snapshot with offsets shows %s unread, which a restart at latest skips.", phrase.Count(lag.Value, "record")))
			break
		}
	}
	return f
}

func (g *Group) absent(history History) (Finding, bool) {
	last := g.Last()
	lacksOffset := isAbsent
	if last.count(func(row parse.GroupRow) bool { return row.Current.Known || row.End.Known || row.Lag.Known }) == 0 {
		lacksOffset = func(parse.GroupRow) bool { return true } // Not even the log ends are known.
	}
	missing := last.count(lacksOffset)
	// One idle partition of an application that commits by hand has no offset either.
	if last.Share || missing == 0 || missing <= last.count(hasOffset) || last.Lag().Value >= largeLag {
		return Finding{}, false
	}
	row := last.Rows[slices.IndexFunc(last.Rows, lacksOffset)]
	where := fmt.Sprintf("%d of %s", missing, phrase.Count(len(last.Rows), "partition"))
	f, _ := g.found("offsets-absent", spec.Confirmed, row, `has no stored offset on %s, so its lag is unknown, not 0. It never committed, or its offsets expired; this input cannot tell which.`, where)
	never := func(proof *scan.Quote, reason string) {
		f.Cause, f.Confidence, f.Quotes = "offsets-never-committed", spec.Likely, append(f.Quotes, proof)
		f.Summary = fmt.Sprintf("%s has never committed an offset, so its lag on %s is unknown, not 0. %s", g.label(), where, reason)
	}
	first := g.Snapshots[0]
	switch {
	case history.Expiry != nil:
		f = g.expired(f, history.Expiry, `shows "-" for its lag`)
	case first.count(hasOffset) > last.count(hasOffset):
		note := "An earlier snapshot has offsets and this one does not. Deleting the group or its offsets by hand looks the same."
		f = g.expired(f, &Expiry{Confidence: spec.Likely, Note: note, Quotes: []*scan.Quote{first.quote(first.worst())}}, `shows "-" for its lag`)
	case history.ManualCommit != nil:
		never(history.ManualCommit, "Its client has enable.auto.commit=false, and nothing shows an expiry.")
	case history.RemovedEmpty != nil:
		never(history.RemovedEmpty, "When it was last cleaned up, it had no offset to remove.")
	case len(g.Snapshots) > 1 && last.ends() > first.ends() && first.count(isOwned) > 0 && last.count(isOwned) > 0:
		never(first.quote(first.Rows[0]), "It had members in both snapshots, and stored nothing while the log grew.")
	}
	return f, true
}

// headerOnly reads a table with no rows, which tools before 2.1 print even for a group with members.
func (g *Group) headerOnly() (Finding, bool) {
	if g.header == nil || len(g.Snapshots) > 0 {
		return Finding{}, false
	}
	summary := g.label() + " has a table with no rows, so no offset is stored and its lag is unknown, not 0."
	return Finding{Cause: "offsets-absent", Confidence: spec.Likely, Summary: summary, Quotes: []*scan.Quote{g.header.QuoteSource()}, Time: g.header.Time}, true
}

func (g *Group) lastReset() *parse.GroupReset {
	if g.reset == nil {
		return nil
	}
	return g.reset.Dump.(*parse.GroupReset)
}

func (g *Group) refusedReset() (Finding, bool) {
	if reset := g.lastReset(); reset == nil || !reset.Refused {
		return Finding{}, false
	}
	summary := g.label() + " still has members, so the offset reset was refused and changed nothing."
	return Finding{Cause: "reset-refused-group-active", Confidence: spec.Confirmed, Summary: summary, Quotes: []*scan.Quote{g.reset.QuoteSource()}, Time: g.reset.Time}, true
}

func (g *Group) wasResetToZero() bool {
	reset := g.lastReset()
	return reset != nil && len(reset.Rows) > 0 && !slices.ContainsFunc(reset.Rows, func(row parse.GroupRow) bool { return row.Current.Value != 0 })
}

// resetAlone judges a reset that no describe follows.
func (g *Group) resetAlone() (Finding, bool) {
	if !g.resetLast || !g.wasResetToZero() || g.lastReset().DryRun {
		return Finding{}, false
	}
	f := Finding{Cause: "offsets-reset-to-zero", Confidence: spec.Confirmed, Quotes: []*scan.Quote{g.reset.QuoteSource()}, Row: g.lastReset().Rows[0], Time: g.reset.Time}
	if f.Summary = g.label() + " was reset to offset 0, and will read everything again."; !g.lastReset().Executed {
		f.Confidence, f.Notes = spec.Possible, []string{"A dry run prints the same table, and the command line is not in the input."}
	}
	return f, true
}

func (g *Group) resetToZero() (Finding, bool) {
	last := g.Last()
	atZero := func(row parse.GroupRow) bool { return row.Current.Known && row.Current.Value == 0 && row.End.Value > 0 }
	if last.Share || last.count(atZero) == 0 {
		return Finding{}, false
	}
	row := last.Rows[slices.IndexFunc(last.Rows, atZero)]
	where := fmt.Sprintf("%d of %s", last.count(atZero), phrase.Count(len(last.Rows), "partition"))
	f, _ := g.found("offsets-reset-to-zero", spec.Confirmed, row, "was reset to offset 0 on %s, and now has %s to read.", where, phrase.Count(last.Lag().Value, "record"))
	if g.wasResetToZero() && !g.resetLast {
		f.Quotes = append([]*scan.Quote{g.reset.QuoteSource()}, f.Quotes...)
	}
	for _, before := range slices.Backward(g.Snapshots[:len(g.Snapshots)-1]) {
		for _, p := range pairs(before, last) {
			if atZero(p.after) && p.before.Current.Value > 0 {
				f.Quotes = append([]*scan.Quote{before.quote(p.before)}, f.Quotes...)
				f.Notes = []string{fmt.Sprintf("Before the reset, %s was at offset %s.", PartitionName(p.before), phrase.Number(p.before.Current.Value))}
				return f, true
			}
		}
	}
	if len(f.Quotes) > 1 {
		return f, true
	}
	moved := last.count(func(row parse.GroupRow) bool { return row.Current.Value > 0 })
	if len(g.Snapshots) > 1 || moved > 0 || last.Lag().Value < largeLag {
		return Finding{}, false
	}
	f.Confidence = spec.Likely
	f.Summary = fmt.Sprintf("%s is at offset 0 on %s, with %s to read. Most likely its offsets were reset.", g.label(), where, phrase.Count(last.Lag().Value, "record"))
	return f, true
}
