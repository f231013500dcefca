package rules

import (
	"cmp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/groups"
	"kafka-rca/rules/internal/scrub"
)

func newGroups(judged []*diagnose.JudgedGroup) []Group {
	judged = slices.DeleteFunc(slices.Clone(judged), func(g *diagnose.JudgedGroup) bool { return len(g.Snapshots) == 0 })
	all := make([]Group, len(judged))
	for i, g := range judged {
		last := g.Last()
		all[i] = Group{
			Name: scrub.Controls(g.Name), Partitions: len(last.Rows), Lag: number(last.Lag()), State: g.State,
			Finding: cmp.Or(g.Finding.Cause, "none"), Summary: scrub.Controls(g.Finding.Summary), Notes: each(g.Finding.Notes, scrub.Controls),
			Evidence: []Evidence{}, Rows: []GroupRow{},
			Snapshots: each(g.Snapshots[max(0, len(g.Snapshots)-maxListed):], func(s groups.Snapshot) Snapshot { return Snapshot{Time: s.Time.Exact(), Lag: number(s.Lag())} }),
		}
		if i < maxListed {
			all[i].Evidence, all[i].Rows = evidenceOfAll(g.Finding.Quotes, false), newRows(last.Rows)
		}
	}
	return all
}

func newRows(rows []parse.GroupRow) []GroupRow {
	rows = slices.Clone(rows)
	slices.SortStableFunc(rows, func(a, b parse.GroupRow) int {
		return cmp.Compare(max(b.Lag.Value, -b.Lag.Value), max(a.Lag.Value, -a.Lag.Value))
	})
	rows = rows[:min(len(rows), maxListed)]
	slices.SortFunc(rows, func(a, b parse.GroupRow) int {
		return cmp.Or(cmp.Compare(a.Topic, b.Topic), cmp.Compare(a.Partition, b.Partition))
	})
	return each(rows, func(r parse.GroupRow) GroupRow {
		return GroupRow{Topic: scrub.Controls(r.Topic), Partition: r.Partition, Current: number(r.Current), End: number(r.End), Lag: number(r.Lag)}
	})
}

func number(n parse.Number) *int64 {
	if !n.Known {
		return nil
	}
	return &n.Value
}
