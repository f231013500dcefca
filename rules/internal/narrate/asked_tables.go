package narrate

import (
	"fmt"
	"strconv"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/ask"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
)

// lagEvents tells the lag at each snapshot, of the asked group or of each that reads the asked topic.
func lagEvents(n *ask.Inquiry) (events []ask.Event) {
	for _, g := range n.History.Dumps.Groups() {
		if n.Group() != "" && g.Name != n.Group() {
			continue
		}
		for _, snapshot := range g.Snapshots {
			snapshot.Rows = history.Filter(snapshot.Rows, func(r parse.GroupRow) bool { return n.HasPartition(history.PartitionName(r)) })
			if len(snapshot.Rows) == 0 {
				continue
			}
			group, first := history.GroupNamed(g.Name), snapshot.Rows[0]
			events = append(events, ask.Event{
				ID: "lag-seen", Text: Name(n.History, group) + " had " + lagOf(snapshot), Subject: group,
				Span: history.At(snapshot.Time), Count: 1, Quote: snapshot.Quote(first.Line, first.Text),
			})
		}
	}
	return events
}

func lagOf(snapshot history.Snapshot) string {
	where := phrase.Count(len(snapshot.Rows), "partition")
	if len(snapshot.Rows) == 1 {
		where = history.PartitionName(snapshot.Rows[0])
	}
	if lag := snapshot.Lag(); lag.Known {
		return fmt.Sprintf("a lag of %s on %s", phrase.Number(lag.Value), where)
	}
	return "no figure for its lag on " + where
}

// describedEvents tells what each description of the asked topic shows.
func describedEvents(n *ask.Inquiry) (events []ask.Event) {
	for _, topic := range history.DumpsOf[*parse.Topic](n.History.Dumps, history.Always) {
		for i := range topic.Is.Partitions {
			row := history.PartitionRow{TopicPartition: &topic.Is.Partitions[i], Topic: topic}
			if !n.HasPartition(row.Name()) {
				continue
			}
			leader := "no leader"
			if row.Leader.Known {
				leader = "leader " + strconv.FormatInt(row.Leader.Value, 10)
			}
			text := fmt.Sprintf("%s had %s, with %d of %s in sync", row.Name(), leader, len(row.ISR), phrase.Count(len(row.Replicas), "replica"))
			if missing := row.Missing(); len(missing) > 0 {
				text += " (not " + phrase.IDs(missing) + ")"
			}
			events = append(events, ask.Event{
				ID: "partition-seen", Text: text, Subject: history.Subject{Kind: history.Partition, Name: row.Name()},
				Span: history.At(topic.Time), Count: 1, Quote: row.Quote(),
			})
		}
	}
	return events
}
