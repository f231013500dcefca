package history

import (
	"cmp"
	"slices"
	"strconv"

	"kafka-rca/parse"
)

// PartitionRow is a partition in its latest description.
type PartitionRow struct {
	*parse.TopicPartition
	Topic Typed[*parse.Topic]
}

// Name writes the partition as Kafka does.
func (p PartitionRow) Name() string { return p.Topic.Is.Name + "-" + strconv.Itoa(p.ID) }

// Quote quotes the partition's line.
func (p PartitionRow) Quote() *Quote { return p.Topic.Quote(p.Line, p.Text) }

// Missing returns the replicas that are not in sync. One that is being added is not expected to be.
func (p PartitionRow) Missing() []int {
	return Filter(p.Replicas, func(id int) bool {
		return !slices.Contains(p.Adding, id) && (!p.Leader.Known || !slices.Contains(p.ISR, id))
	})
}

// MinISR returns the topic's own min.insync.replicas, or else the given default.
func (p PartitionRow) MinISR(brokerDefault int) int {
	if own, err := strconv.Atoi(p.Topic.Is.Configs["min.insync.replicas"]); err == nil {
		return own
	}
	return brokerDefault
}

func latestPartitions(dumps Dumps) []PartitionRow {
	type key struct {
		topic string
		id    int
	}
	var rows []PartitionRow
	index := map[key]int{}
	for _, topic := range DumpsOf[*parse.Topic](dumps, Always) {
		for p := range topic.Is.Partitions {
			row := PartitionRow{&topic.Is.Partitions[p], topic}
			i, seen := index[key{topic.Is.Name, row.ID}]
			if !seen {
				index[key{topic.Is.Name, row.ID}] = len(rows)
				rows = append(rows, row)
			} else if !topic.Time.Before(rows[i].Topic.Time) {
				rows[i] = row
			}
		}
	}
	slices.SortFunc(rows, func(a, b PartitionRow) int {
		return cmp.Or(cmp.Compare(a.Topic.Is.Name, b.Topic.Is.Name), cmp.Compare(a.ID, b.ID))
	})
	return rows
}
