package rules

import (
	"cmp"
	"iter"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
)

func (b builder) groups() []Group {
	return slices.AppendSeq(make([]Group, 0, len(b.Answers)), b.groupsOf(slices.Values(b.Answers), 0))
}

// unlistedGroups goes on after so many listed groups.
func (b builder) unlistedGroups(listed int) UnlistedGroups {
	unlisted := UnlistedGroups{Faulty: b.Unlisted.Faulty, Healthy: b.Unlisted.Healthy}
	if b.Unlisted.Answers == nil {
		return unlisted
	}
	unlisted.All = func(yield func(Group) bool) {
		for batch := range b.unlistedBatches(listed) {
			for _, g := range batch {
				if !yield(g) {
					return
				}
			}
		}
	}
	return unlisted
}

// unlistedBatches words the groups on several cores, a little ahead of their reader. A batch holds until the next.
func (b builder) unlistedBatches(listed int) iter.Seq[[]Group] {
	const size = 512
	batchesAhead := b.Workers
	if b.Workers > 1 {
		batchesAhead++ // so that no core waits while the reader takes one
	}
	total := b.Unlisted.Faulty + b.Unlisted.Healthy
	start := func(from int, room []Group) <-chan []Group {
		done := make(chan []Group, 1)
		go func() {
			groups := b.groupsOf(b.Unlisted.Answers(from, min(from+size, total)), listed+from)
			done <- *masked(new(slices.AppendSeq(room[:0], groups)))
		}()
		return done
	}
	return func(yield func([]Group) bool) {
		var ahead []<-chan []Group
		var read []Group
		for from := 0; from < total || len(ahead) > 0; ahead = ahead[1:] {
			for ; from < total && len(ahead) < batchesAhead; from += size {
				ahead, read = append(ahead, start(from, read)), nil
			}
			read = <-ahead[0]
			if !yield(read) {
				return
			}
		}
	}
}

// groupsOf words the answers that have a table, for the places of the list from first on.
func (b builder) groupsOf(answers iter.Seq[*check.Finding], first int) iter.Seq[Group] {
	return func(yield func(Group) bool) {
		place := first
		for story := range narrate.TellEach(b.History, answers, incident.Ongoing) {
			if len(story.Root.Answer.Group.Snapshots) == 0 {
				continue
			}
			if !yield(newGroup(story, place)) {
				return
			}
			place++
		}
	}
}

// newGroup gives evidence and rows only to the first places of the list.
func newGroup(story *narrate.Story, place int) Group {
	answer := story.Root
	output := answer.Answer.Group
	last := output.Last()
	g := Group{
		Name: output.Name, Partitions: len(last.Rows), Lag: number(last.Lag()), State: output.State,
		Finding: narrate.CauseOf(answer), Summary: story.Headline(), Notes: list(story.Notes()),
		Healthy: answer.Answer.Gravity == 0, Evidence: []Evidence{}, Rows: []GroupRow{},
		Snapshots: each(output.Snapshots[max(0, len(output.Snapshots)-maxListed):], newSnapshot),
	}
	if place < maxListed {
		g.Evidence, g.Rows = evidenceOfAll(answer.Proof, false), newRows(last.Rows)
	}
	return g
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
