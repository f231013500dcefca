package groups

import (
	"fmt"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// commitInterval is auto.commit.interval.ms by default. Closer snapshots cannot show a stall.
	commitInterval = 5 * time.Second
	// markerLag is the steady lag that a transaction's marker leaves on a partition.
	markerLag = 1
	// stuckLag is how far one partition must be behind to count as stalled while others move.
	stuckLag = 100
	// steadyPercent is how much a lag may change and still be the same lag.
	steadyPercent = 10
)

// movement is what changed between two snapshots, on the partitions that both have.
type movement struct {
	read, written     int64
	lagBefore, lagNow int64
	stuck             []rowPair
	elapsed           time.Duration // 0 if the snapshots have no dates
}

type rowPair struct{ before, after parse.GroupRow }

func pairs(before, after Snapshot) []rowPair {
	type key struct {
		topic     string
		partition int
	}
	earlier := make(map[key]int, len(before.Rows))
	for i, row := range before.Rows {
		earlier[key{row.Topic, row.Partition}] = i
	}
	var both []rowPair
	for _, row := range after.Rows {
		if i, ok := earlier[key{row.Topic, row.Partition}]; ok {
			both = append(both, rowPair{before.Rows[i], row})
		}
	}
	return both
}

// stalled reports whether records were waiting and the group committed none of them.
func (p rowPair) stalled() bool {
	return p.before.Current.Known && p.before.Current == p.after.Current && p.after.Lag.Value > markerLag &&
		(p.before.Lag.Value > markerLag || p.after.Lag.Value >= stuckLag)
}

func compare(before, after Snapshot) movement {
	var m movement
	if before.Time.Comparable(after.Time) {
		m.elapsed = max(0, after.Time.Sub(before.Time))
	}
	for _, p := range pairs(before, after) {
		if !p.before.Lag.Known || !p.after.Lag.Known {
			continue
		}
		m.read += p.after.Current.Value - p.before.Current.Value
		m.written += p.after.End.Value - p.before.End.Value
		m.lagBefore, m.lagNow = m.lagBefore+p.before.Lag.Value, m.lagNow+p.after.Lag.Value
		if p.stalled() && !after.Share {
			m.stuck = append(m.stuck, p)
		}
	}
	return m
}

func (m movement) period() string {
	if m.elapsed == 0 {
		return "between the snapshots"
	}
	return "in " + phrase.Duration(m.elapsed)
}

func (m movement) rates() string {
	if m.elapsed == 0 || m.read == 0 && m.written == 0 {
		return ""
	}
	perSecond := func(n int64) string { return fmt.Sprintf("%.1f", float64(n)/m.elapsed.Seconds()) }
	return fmt.Sprintf(" It reads %s records a second, and producers write %s.", perSecond(m.read), perSecond(m.written))
}

func (g *Group) trend() (Finding, bool) {
	if len(g.Snapshots) < 2 {
		return Finding{}, false
	}
	if f, ok := g.stall(); ok {
		return f, true
	}
	first, last := g.Snapshots[0], g.Last()
	m := compare(first, last)
	change := fmt.Sprintf("from %s to %s %s.%s", phrase.Number(m.lagBefore), phrase.Number(m.lagNow), m.period(), m.rates())
	var f Finding
	switch {
	case m.lagNow < largeLag && m.lagBefore < largeLag:
		return Finding{}, false
	case m.lagNow > m.lagBefore && (m.lagNow-m.lagBefore > m.lagBefore*steadyPercent/100 || m.lagNow-m.lagBefore >= largeLag):
		f, _ = g.found("consumer-falling-behind", spec.Confirmed, last.worst(), "is falling behind: its lag grew %s", change)
	case m.lagNow < m.lagBefore && m.lagNow >= largeLag && (m.lagBefore-m.lagNow > m.lagBefore*steadyPercent/100 || m.lagBefore-m.lagNow >= largeLag):
		f, _ = g.found("", spec.Likely, last.worst(), "is catching up: its lag fell %s", change)
		if m.elapsed > 0 {
			drain := min(m.elapsed.Hours()*float64(m.lagNow)/float64(m.lagBefore-m.lagNow), 1e6)
			f.Summary += fmt.Sprintf(" At that pace the lag is gone in about %s.", phrase.Duration(time.Duration(drain*float64(time.Hour))))
		}
	default:
		return Finding{}, false
	}
	f.Since = first.Time
	if i := slices.IndexFunc(first.Rows, func(row parse.GroupRow) bool { return row.Topic == f.Row.Topic && row.Partition == f.Row.Partition }); i >= 0 {
		f.Quotes = append([]*scan.Quote{first.quote(first.Rows[i])}, f.Quotes...)
	}
	return f, true
}

// stall looks back from the last snapshot for as long as the offsets stood still.
func (g *Group) stall() (Finding, bool) {
	last, from := g.Last(), len(g.Snapshots)-2
	m := compare(g.Snapshots[from], last)
	for len(m.stuck) > 0 && from > 0 {
		longer := compare(g.Snapshots[from-1], last)
		if len(longer.stuck) == 0 {
			break
		}
		m, from = longer, from-1
	}
	if len(m.stuck) == 0 || m.elapsed > 0 && m.elapsed < commitInterval {
		return Finding{}, false
	}
	worst := m.stuck[0]
	for _, p := range m.stuck {
		if p.after.Lag.Value > worst.after.Lag.Value {
			worst = p
		}
	}
	if m.read != 0 && worst.after.Lag.Value < stuckLag {
		return Finding{}, false
	}
	f, _ := g.found("consumer-stalled", spec.Likely, worst.after, "is stalled: it committed nothing on %d of %s %s, and its lag went from %s to %s.",
		len(m.stuck), phrase.Count(len(last.Rows), "partition"), m.period(), phrase.Number(m.lagBefore), phrase.Number(m.lagNow))
	if m.elapsed > 0 && m.read == 0 {
		f.Confidence = spec.Confirmed
	}
	f.Since, f.Quotes = g.Snapshots[from].Time, append([]*scan.Quote{g.Snapshots[from].quote(worst.before)}, f.Quotes...)
	return f, true
}
