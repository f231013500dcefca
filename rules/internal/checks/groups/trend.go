package groups

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	// Snapshots that are closer than a commit cannot show a stall. These are the defaults of
	// auto.commit.interval.ms, Streams' commit.interval.ms and Connect's offset.flush.interval.ms.
	consumerCommits, streamsCommits, sinkCommits = 5 * time.Second, 30 * time.Second, time.Minute
	// markerLag is the steady lag that a transaction's marker leaves on a partition.
	markerLag = 1
	// stuckLag is how far one partition must be behind to count as stalled while others move.
	stuckLag = 100
	// steadyPercent is how much a lag may change and still be the same lag.
	steadyPercent = 10
	// longestDrain keeps an estimate from overflowing.
	longestDrain = 1e6 * time.Hour
)

// movement is what changed between two snapshots, on the partitions that both have.
type movement struct {
	read, written     int64 // both 0 if the rows give no commits
	lagBefore, lagNow int64
	stuck             []rowPair
	elapsed           time.Duration // 0 if the snapshots have no dates
	tooSoon           bool
}

type rowPair struct{ before, after parse.GroupRow }

func pairs(before, after history.Snapshot) []rowPair {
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
	return p.before.Current == p.after.Current && p.after.Lag.Value > markerLag &&
		(p.before.Lag.Value > markerLag || p.after.Lag.Value >= stuckLag)
}

// isTooSoon reports whether the group need not have committed between two snapshots.
func (g *group) isTooSoon(before, after history.Snapshot) bool {
	interval := consumerCommits
	if g.isStreams() {
		interval = streamsCommits
	} else if g.isSink() {
		interval = sinkCommits
	}
	elapsed := after.Time.Sub(before.Time)
	return elapsed > 0 && elapsed < interval
}

func (g *group) compare(before, after history.Snapshot) movement {
	m := movement{elapsed: max(0, after.Time.Sub(before.Time)), tooSoon: g.isTooSoon(before, after)}
	for _, p := range pairs(before, after) {
		if !p.before.Lag.Known || !p.after.Lag.Known {
			continue
		}
		m.lagBefore += max(0, p.before.Lag.Value)
		m.lagNow += max(0, p.after.Lag.Value)
		if after.Share || !p.before.Current.Known || !p.after.Current.Known {
			continue
		}
		read := p.after.Current.Value - p.before.Current.Value
		m.read += read
		m.written += read + p.after.Lag.Value - p.before.Lag.Value // Some monitors print no log end.
		if p.stalled() {
			m.stuck = append(m.stuck, p)
		}
	}
	return m
}

// showsStall reports whether a partition stood still for longer than a commit, and beyond doubt if others moved.
func (m movement) showsStall() bool {
	if len(m.stuck) == 0 || m.tooSoon {
		return false
	}
	return m.read == 0 || m.mostStuck().after.Lag.Value >= stuckLag
}

func (m movement) mostStuck() rowPair {
	return slices.MaxFunc(m.stuck, func(a, b rowPair) int { return cmp.Compare(a.after.Lag.Value, b.after.Lag.Value) })
}

// isDraining reports whether the group works off a large lag.
func (m movement) isDraining() bool {
	return m.lagBefore >= largeLag && direction(m.lagBefore, m.lagNow) < 0
}

func (m movement) values() check.Values {
	values := check.Values{"lag_before": phrase.Number(m.lagBefore), "lag_now": phrase.Number(m.lagNow)}
	if m.showsStall() {
		values["still"] = history.PartitionName(m.mostStuck().after)
	}
	if m.elapsed == 0 {
		return values
	}
	values["between"] = phrase.Duration(m.elapsed)
	if m.read != 0 || m.written != 0 {
		values["read_rate"] = fmt.Sprintf("%.1f", float64(m.read)/m.elapsed.Seconds())
		values["write_rate"] = fmt.Sprintf("%.1f", float64(m.written)/m.elapsed.Seconds())
	}
	return values
}

// direction is 1 for a lag that grew, -1 for one that fell, and 0 for one that is about the same.
func direction(before, now int64) int {
	change := max(now-before, before-now)
	if change > before*steadyPercent/100 || change >= largeLag {
		return cmp.Compare(now, before)
	}
	return 0
}

// trendStart returns the snapshot at which the latest rise or fall began. A rise that has not made
// up for half of the fall before it is a ripple in that fall, and the other way round.
func (g *group) trendStart() int {
	lags := make([]int64, len(g.Snapshots))
	for i, s := range g.Snapshots {
		lags[i] = s.Backlog()
	}
	last := len(lags) - 1
	now, start := lags[last], 0
	for i := 1; i < last; i++ {
		whole, latest := now-lags[start], now-lags[i]
		turned := (whole < 0) != (latest < 0) && direction(lags[i], now) != 0
		if turned && 2*max(latest, -latest) > max(lags[i]-lags[start], lags[start]-lags[i]) {
			start = i
		}
	}
	return start
}

func (g *group) trend() (check.Finding, bool) {
	first, last := g.Snapshots[g.trendStart()], g.Last()
	m := g.compare(first, last)
	row := worst(last)
	way := direction(m.lagBefore, m.lagNow)
	hasWorkLeft := way < 0 && (m.showsStall() || g.isMostOfLog())
	var f check.Finding
	switch {
	case way == 0, m.tooSoon && m.read == 0, m.lagNow < largeLag && !hasWorkLeft:
		return f, false
	case way > 0:
		f = g.fromRow(fallingBehind, spec.Confirmed, row).Giving(m.values())
	default:
		f = g.fromRow(catchingUp, spec.Likely, row).Giving(m.values())
		if m.elapsed > 0 {
			drain := float64(m.elapsed) * float64(m.lagNow) / float64(m.lagBefore-m.lagNow)
			f.Values["drain"] = phrase.Duration(time.Duration(min(drain, float64(longestDrain))))
		}
	}
	f.Span = f.Join(history.At(first.Time))
	for _, earlier := range first.Rows {
		if earlier.Topic == row.Topic && earlier.Partition == row.Partition {
			return citingFirst(f, first.QuoteRow(earlier)), true
		}
	}
	return f, true
}

// stall looks back from the last snapshot for as long as the offsets stood still.
func (g *group) stall() (check.Finding, bool) {
	last := g.Last()
	var m movement
	var since history.Snapshot
	for _, before := range slices.Backward(g.Snapshots[:len(g.Snapshots)-1]) {
		longer := g.compare(before, last)
		if len(longer.stuck) == 0 {
			break
		}
		m, since = longer, before
	}
	// A consumer with a backlog reads its partitions in turn, so one of them may wait.
	if !m.showsStall() || m.isDraining() {
		return check.Finding{}, false
	}
	most := m.mostStuck()
	f := g.fromRow(stalled, spec.Likely, most.after).Giving(m.values()).Giving(some(len(m.stuck), last))
	if m.elapsed > 0 && m.read == 0 {
		f.Confidence = spec.Confirmed
	}
	f.Span = f.Join(history.At(since.Time))
	return citingFirst(f, since.QuoteRow(most.before)), true
}
