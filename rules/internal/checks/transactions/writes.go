package transactions

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/groups"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// write is the part of an open transaction that one partition holds.
type write struct {
	parse.Producer
	dump       *history.Dump
	isListed   bool
	idle       time.Duration
	waiting    []*check.Finding // the groups that stand at its first offset
	confidence spec.Confidence
}

func (w write) partition() string { return fmt.Sprintf("%s-%d", w.Topic, w.Partition) }

// stuckWrites returns the open transactions that do not look like live ones, the surest first.
func stuckWrites(p *check.Pass, known []transaction) (stuck []write) {
	open := openWrites(p)
	if len(open) == 0 {
		return nil
	}
	standing := standingGroups(p)
	for _, w := range open {
		for _, at := range standing[w.StartOffset.Value] {
			if w.Topic == "" || w.Topic == at.Topic && w.Partition == at.Partition {
				w.Topic, w.Partition, w.waiting = at.Topic, at.Partition, append(w.waiting, at.answer)
			}
		}
		_, done := endedBy(known, w.ID)
		switch {
		case w.isListed:
			w.confidence = spec.Confirmed
		case w.idle > longestTimeout+abortTime, len(w.waiting) > 0 && done:
			w.confidence = spec.Likely
		case len(w.waiting) > 0:
			w.confidence = spec.Possible
		default:
			continue
		}
		stuck = append(stuck, w)
	}
	slices.SortStableFunc(stuck, func(a, b write) int {
		return cmp.Or(cmp.Compare(b.confidence.Rank(), a.confidence.Rank()), cmp.Compare(len(b.waiting), len(a.waiting)))
	})
	return stuck
}

func openWrites(p *check.Pass) (open []write) {
	for _, table := range history.DumpsOf[*parse.Producers](p.Dumps, history.Always) {
		// The table has no clock but the partition's latest write.
		var latest int64
		for _, row := range table.Is.Rows {
			latest = max(latest, row.LastMillis)
		}
		for _, row := range table.Is.Rows {
			w := write{Producer: row, dump: table.Dump, isListed: table.Is.Hanging}
			if row.IdleMinutes.Known {
				w.idle = time.Duration(min(row.IdleMinutes.Value, int64(century.Minutes()))) * time.Minute
			} else if row.LastMillis > 0 {
				w.idle = millis(latest - row.LastMillis)
			}
			if row.StartOffset.Known {
				open = append(open, w)
			}
		}
	}
	return open
}

// position is where a group that does not read stands on one partition.
type position struct {
	parse.GroupRow
	answer *check.Finding
}

func standingGroups(p *check.Pass) map[int64][]position {
	byOffset := map[int64][]position{}
	for _, answer := range groups.Unread(p) {
		if len(answer.Answer.Group.Snapshots) == 0 {
			continue
		}
		for _, row := range answer.Answer.Group.Last().Rows {
			if row.Current.Known && row.Lag.Value > 0 && row.Owner != "-" {
				byOffset[row.Current.Value] = append(byOffset[row.Current.Value], position{row, answer})
			}
		}
	}
	return byOffset
}
