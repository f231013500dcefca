package groups

import (
	"cmp"
	"fmt"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// largeLag is two default polls. Below it, records in flight between commits explain the lag.
	largeLag = 1000
	// skewPercent of the lag on one partition is "about 80%".
	skewPercent = 78
)

// Finding is the answer for one group. Cause is "" when a lagging group is recovering, or
// when the output shows nothing to judge.
type Finding struct {
	Cause      string
	Confidence spec.Confidence
	Summary    string
	Notes      []string
	Quotes     []*scan.Quote
	Row        parse.GroupRow // the partition that matters most
	Time       scan.Time
	Since      scan.Time // of the earlier snapshot, for a trend
}

// gravity lists the causes from the gravest: lost positions, then no progress, then slow progress.
var gravity = []string{
	"negative-lag", "offsets-expired", "reset-refused-group-active", "consumer-stalled", "offsets-never-committed", "offsets-absent",
	"offsets-reset-to-zero", "consumer-falling-behind", "partition-skew", "group-no-members", "consumer-lagging", "group-rebalancing",
	"group-not-found", "idle-consumers",
}

// Gravity is higher for a graver finding, and 0 for a healthy one.
func (g *Group) Gravity(f Finding) int {
	if f.Cause == "group-no-members" && (len(g.Snapshots) == 0 || g.Last().Lag().Value < largeLag) {
		return 1 // most likely a batch job between runs
	}
	if i := slices.Index(gravity, f.Cause); i >= 0 {
		return len(gravity) - i + 1
	}
	return 0
}

// Last returns the latest snapshot. The group must have one.
func (g *Group) Last() Snapshot { return g.Snapshots[len(g.Snapshots)-1] }

func (g *Group) label() string {
	if g.Name == "" {
		return "The group"
	}
	return "Group " + g.Name
}

// Judge returns the first finding that holds. The order matters: a state that makes the lag
// meaningless comes before the offsets, and the offsets before their trend.
func (g *Group) Judge(history History) Finding {
	checks := []func() (Finding, bool){g.refusedReset, func() (Finding, bool) { return g.gone(history) }, g.rebalancing, g.resetAlone}
	if len(g.Snapshots) > 0 {
		checks = append(checks, g.negativeLag, func() (Finding, bool) { return g.absent(history) }, g.resetToZero)
	}
	checks = append(checks, g.noMembers)
	if len(g.Snapshots) > 0 {
		checks = append(checks, g.skew, g.trend, g.lagging)
	}
	for _, check := range append(checks, g.idle, g.caughtUp, g.headerOnly) {
		if f, ok := check(); ok {
			return g.annotate(f)
		}
	}
	return Finding{Summary: g.label() + " shows nothing wrong, but the input has no lag figures for it."}
}

func (g *Group) annotate(f Finding) Finding {
	if len(g.Snapshots) == 0 {
		return f
	}
	last := g.Last()
	if f.Row.Line == 0 {
		f.Row = last.worst()
	}
	if !f.Time.Known() {
		f.Time = last.Time
	}
	if n := last.count(isAbsent); n > 0 && !last.Share && last.Lag().Known && f.Cause != "offsets-absent" {
		f.Notes = append(f.Notes, fmt.Sprintf(`The lag leaves out %s with records but no stored offset; "-" is unknown, not 0.`, phrase.Count(n, "partition")))
	}
	if n := last.count(func(r parse.GroupRow) bool { return !r.Current.Known && r.End.Known && r.End.Value == 0 }); n > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf(`The "-" on %s is healthy: nothing was ever written there.`, phrase.Count(n, "empty partition")))
	}
	if n := last.count(func(r parse.GroupRow) bool { return r.Current.Known && !r.End.Known && !r.Lag.Known }); n > 0 && !last.Share {
		f.Notes = append(f.Notes, fmt.Sprintf("The log end of %s could not be read, which usually means no leader.", phrase.Count(n, "partition")))
	}
	return f
}

// worst returns the row with the most lag.
func (s Snapshot) worst() parse.GroupRow {
	return slices.MaxFunc(s.Rows, func(a, b parse.GroupRow) int { return cmp.Compare(a.Lag.Value, b.Lag.Value) })
}

func (s Snapshot) describeLag() string {
	if lag := s.Lag(); lag.Known {
		return fmt.Sprintf("a lag of %s on %s", phrase.Number(lag.Value), phrase.Count(len(s.Rows), "partition"))
	}
	return "an unknown lag on " + phrase.Count(len(s.Rows), "partition")
}

// found makes a finding that rests on one row of the last snapshot.
func (g *Group) found(cause string, confidence spec.Confidence, row parse.GroupRow, format string, args ...any) (Finding, bool) {
	summary := g.label() + " " + fmt.Sprintf(format, args...)
	return Finding{Cause: cause, Confidence: confidence, Summary: summary, Row: row, Quotes: []*scan.Quote{g.Last().quote(row)}}, true
}

// stated makes a finding that rests on the group's state.
func (g *Group) stated(cause, text string) Finding {
	return Finding{Cause: cause, Confidence: spec.Confirmed, Summary: g.label() + " " + text, Quotes: []*scan.Quote{g.stateAt.QuoteSource()}, Time: g.stateAt.Time}
}

func (g *Group) rebalancing() (Finding, bool) {
	switch g.State {
	case "Rebalancing", "PreparingRebalance", "CompletingRebalance", "AwaitingSync", "Assigning", "Reconciling":
		return g.stated("group-rebalancing", "is rebalancing, so its owners and lag are not steady figures."), true
	}
	return Finding{}, false
}

func (g *Group) negativeLag() (Finding, bool) {
	last := g.Last()
	negative := func(row parse.GroupRow) bool { return row.Lag.Value < 0 && row.Current.Known }
	i := slices.IndexFunc(last.Rows, negative)
	if i < 0 {
		return Finding{}, false
	}
	row := last.Rows[i]
	return g.found("negative-lag", spec.Confirmed, row, "has offsets beyond the log end on %s: %s is at %s, and its log ends at %s.",
		phrase.Count(last.count(negative), "partition"), PartitionName(row), phrase.Number(row.Current.Value), phrase.Number(row.End.Value))
}

func (g *Group) noMembers() (Finding, bool) {
	if len(g.Snapshots) == 0 {
		if g.State != "Empty" {
			return Finding{}, false
		}
		return g.stated("group-no-members", "has no members, so nothing is consuming."), true
	}
	last := g.Last()
	if g.State != "Empty" && (g.State != "" || last.count(isUnowned) == 0 || last.count(isOwned) > 0) || g.movesWithoutMembers() {
		return Finding{}, false
	}
	f, _ := g.found("group-no-members", spec.Likely, last.worst(), "has no members, and %s.", last.describeLag())
	if g.State == "Empty" {
		f.Confidence, f.Quotes = spec.Confirmed, append([]*scan.Quote{g.stateAt.QuoteSource()}, f.Quotes...)
	}
	return f, true
}

// movesWithoutMembers is the mark of an application that uses assign().
func (g *Group) movesWithoutMembers() bool {
	return len(g.Snapshots) > 1 && g.reset == nil && compare(g.Snapshots[len(g.Snapshots)-2], g.Last()).read > 0
}

func (g *Group) skew() (Finding, bool) {
	last := g.Last()
	row, total := last.worst(), last.Lag().Value
	siblings := last.count(func(r parse.GroupRow) bool { return r.Topic == row.Topic && r.Lag.Known })
	if total < largeLag || siblings < 2 || float64(row.Lag.Value) < float64(total)*skewPercent/100 {
		return Finding{}, false
	}
	f, _ := g.found("partition-skew", spec.Likely, row, "has %s, and %.0f%% of it is on %s.", last.describeLag(), 100*float64(row.Lag.Value)/float64(total), PartitionName(row))
	if row.End.Value > 2*(last.ends()-row.End.Value)/int64(len(last.Rows)-1) {
		f.Notes = append(f.Notes, "That partition's log is also far longer than the others, which points at a hot key.")
	} else if row.End.Known {
		f.Notes = append(f.Notes, "That partition's log is no longer than the others, which points at its consumer.")
	}
	if trend, ok := g.trend(); ok {
		f.Notes = append(f.Notes, trend.Summary)
	}
	return f, true
}

func (g *Group) lagging() (Finding, bool) {
	last := g.Last()
	if last.Lag().Value < largeLag {
		return Finding{}, false
	}
	trend := "One snapshot cannot show whether it is growing."
	if len(g.Snapshots) > 1 {
		trend = "It holds steady between the snapshots."
	}
	return g.found("consumer-lagging", spec.Likely, last.worst(), "has %s. %s", last.describeLag(), trend)
}

func (g *Group) idle() (Finding, bool) {
	idle := slices.DeleteFunc(slices.Clone(g.members), func(d scan.Dump) bool { return d.Dump.(*parse.GroupMember).Partitions > 0 })
	if len(idle) == 0 {
		return Finding{}, false
	}
	summary := fmt.Sprintf("%s has %s with no partition to read.", g.label(), phrase.Count(len(idle), "member"))
	return Finding{Cause: "idle-consumers", Confidence: spec.Confirmed, Summary: summary, Quotes: []*scan.Quote{idle[0].QuoteSource()}, Time: idle[0].Time}, true
}

func (g *Group) caughtUp() (Finding, bool) {
	if len(g.Snapshots) == 0 {
		return Finding{}, false
	}
	last := g.Last()
	switch lag := last.Lag(); {
	case !lag.Known && last.count(func(r parse.GroupRow) bool { return r.End.Known }) < len(last.Rows):
		return Finding{}, false
	case !lag.Known:
		return g.found("group-caught-up", spec.Confirmed, last.worst(), "has nothing to read: its partitions are empty.")
	case lag.Value == 0 && last.count(isAbsent) == 0:
		f, _ := g.found("group-caught-up", spec.Confirmed, last.worst(), "is caught up: the lag of 0 on %s is real.", phrase.Count(len(last.Rows), "partition"))
		if len(g.Snapshots) == 1 {
			f.Notes = []string{"Stopped producers, or a skip to latest, also give a lag of 0. If you expect traffic, check that LOG-END-OFFSET moves between two runs."}
		}
		return f, true
	default:
		return g.found("group-caught-up", spec.Likely, last.worst(), "is keeping up, with %s.", last.describeLag())
	}
}
