package rules

import (
	"cmp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
)

func (b builder) groups() []Group {
	all := make([]Group, 0, len(b.Answers))
	for _, answer := range b.Answers {
		output := answer.Answer.Group
		if len(output.Snapshots) == 0 {
			continue
		}
		story, last := narrate.TellFinding(b.History, answer, incident.Ongoing), output.Last()
		g := Group{
			Name: output.Name, Partitions: len(last.Rows), Lag: number(last.Lag()), State: output.State,
			Finding: narrate.CauseOf(answer), Summary: story.Headline(), Notes: list(story.Notes()),
			Healthy: answer.Answer.Gravity == 0, Evidence: []Evidence{}, Rows: []GroupRow{},
			Snapshots: each(output.Snapshots[max(0, len(output.Snapshots)-maxListed):], newSnapshot),
		}
		if len(all) < maxListed {
			g.Evidence, g.Rows = evidenceOfAll(answer.Proof, false), newRows(last.Rows)
		}
		all = append(all, g)
	}
	return all
}

func newSnapshot(s history.Snapshot) Snapshot {
	return Snapshot{Time: s.Time.Exact(), Lag: number(s.Lag())}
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
		return GroupRow{Topic: r.Topic, Partition: r.Partition, Current: number(r.Current), End: number(r.End), Lag: number(r.Lag)}
	})
}

func number(n parse.Number) *int64 {
	if !n.Known {
		return nil
	}
	return &n.Value
}
