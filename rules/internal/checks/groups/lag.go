package groups

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	// largeLag is two default polls. Below it, records in flight between commits explain the lag.
	largeLag = 1000
	// slightLag is what a test leaves behind, or a monitor that reads its two offsets a moment apart.
	slightLag = 100
	// skewPercent of the lag on one partition is four fifths, less the noise of a moving snapshot.
	skewPercent = 78
)

// partitionNumbers lists a topic's partitions as the tools take them after "TOPIC:".
func partitionNumbers(rows []parse.GroupRow, topic string) string {
	var numbers []string
	for _, row := range rows {
		if row.Topic == topic {
			numbers = append(numbers, strconv.Itoa(row.Partition))
		}
	}
	return strings.Join(numbers, ",")
}

// negativeLag gives way to a larger backlog on other partitions. The table's notes then name the offset.
func (g *group) negativeLag() (check.Finding, bool) {
	beyond := history.Filter(g.Last().Rows, history.IsBeyondEnd)
	if len(beyond) == 0 {
		return check.Finding{}, false
	}
	row := slices.MinFunc(beyond, func(a, b parse.GroupRow) int { return cmp.Compare(a.Lag.Value, b.Lag.Value) })
	if g.backlog() >= max(largeLag, -row.Lag.Value) {
		return check.Finding{}, false
	}
	f := g.fromRow(negativeLag, spec.Confirmed, row)
	f.Values["some"] = phrase.Count(len(beyond), "partition")
	f.Values["numbers"] = partitionNumbers(beyond, row.Topic)
	if row.Current.Known && row.End.Known {
		f.Values["current"], f.Values["end"] = phrase.Number(row.Current.Value), phrase.Number(row.End.Value)
	}
	// In a log that is no longer than the gap, two readings a moment apart cannot explain it.
	if -row.Lag.Value < slightLag && (!row.End.Known || row.End.Value > largeLag) {
		f = f.With(isSlight, nil)
		f.Confidence = spec.Possible
	}
	return f, true
}

// skew does not apply to a share group, where a partition has many readers.
func (g *group) skew() (check.Finding, bool) {
	last := g.Last()
	row, total := worst(last), g.backlog()
	siblings := last.Count(func(r parse.GroupRow) bool { return r.Topic == row.Topic && r.Lag.Known })
	if last.Share || total < largeLag || siblings < 2 || float64(row.Lag.Value) < float64(total)*skewPercent/100 {
		return check.Finding{}, false
	}
	share := fmt.Sprintf("%.0f%%", 100*float64(row.Lag.Value)/float64(total))
	f := g.fromRow(partitionSkew, spec.Likely, row).Giving(check.Values{"share": share})
	if len(g.Snapshots) > 1 {
		f = f.Giving(g.compare(g.Snapshots[0], last).values())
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

func (g *group) lagging() (check.Finding, bool) {
	switch backlog := g.backlog(); {
	case backlog >= largeLag:
		return g.fromRow(lagging, spec.Likely, worst(g.Last())), true
	case backlog >= slightLag && g.isMostOfLog():
		return g.fromRow(lagging, spec.Possible, worst(g.Last())).With(mostOfLog, nil), true
	}
	return check.Finding{}, false
}

// isMostOfLog reports whether the group has read less than half of all that was ever written.
func (g *group) isMostOfLog() bool {
	var read, unread int64
	for _, row := range g.Last().Rows {
		if row.Current.Known && row.End.Known {
			read, unread = read+row.Current.Value, unread+max(0, row.Lag.Value)
		}
	}
	return unread > read
}

func (g *group) caughtUp() (check.Finding, bool) {
	last := g.Last()
	switch lag := last.Lag(); {
	case last.Count(history.IsRoundedAway) > 0:
		return check.Finding{}, false
	case !lag.Known && last.Count(func(r parse.GroupRow) bool { return r.End.Known && r.End.Value == 0 }) < len(last.Rows):
		return check.Finding{}, false
	case !lag.Known:
		return g.fromRow(caughtUp, spec.Confirmed, worst(last)).With(allEmpty, nil), true
	case lag.Value == 0 && g.backlog() == 0:
		return g.fromRow(caughtUp, spec.Confirmed, worst(last)).With(lagZero, nil), true
	case g.isMostOfLog():
		return g.fromRow(caughtUp, spec.Possible, worst(last)).With(mostOfLog, nil), true
	}
	return g.fromRow(caughtUp, spec.Likely, worst(last)), true
}
