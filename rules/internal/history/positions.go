package history

import (
	"slices"

	"kafka-rca/parse"
)

// BeforeOffsetsWent returns the last table that has the group's offsets as they were before they expired
// or were moved back. lost is when that happened, if it is known.
func (g *GroupOutput) BeforeOffsetsWent(lost Time) (Snapshot, bool) {
	hasOffset := func(row parse.GroupRow) bool { return row.Current.Value > 0 }
	for i, s := range slices.Backward(g.Snapshots) {
		isLast := i == len(g.Snapshots)-1
		wentLater := isLast && (g.State == "Dead" || g.ResetLast) || !isLast && s.Count(hasOffset) > g.Last().Count(hasOffset)
		if s.Count(hasOffset) > 0 && (wentLater || s.Time.Before(lost) && lost.Before(g.Last().Time)) {
			return s, true
		}
	}
	return Snapshot{}, false
}
