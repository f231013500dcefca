package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// partitionRow is a partition in its latest description.
type partitionRow struct {
	*parse.TopicPartition
	topic *parse.Topic
	dump  *scan.Dump
}

func (p partitionRow) name() string       { return fmt.Sprintf("%s-%d", p.topic.Name, p.ID) }
func (p partitionRow) quote() *scan.Quote { return p.dump.Quote(p.Line, p.Text) }

// missing returns the replicas that are not in sync. A reassignment is expected to have some.
func (p partitionRow) missing() []int {
	if p.Reassigning {
		return nil
	}
	return filter(p.Replicas, func(id int) bool { return !p.Leader.Known || !slices.Contains(p.ISR, id) })
}

func latestPartitions(dumps []scan.Dump) []partitionRow {
	var rows []partitionRow
	type key struct {
		topic string
		id    int
	}
	index := map[key]int{}
	for n := range dumps {
		dump := &dumps[n]
		topic, ok := dump.Dump.(*parse.Topic)
		if !ok {
			continue
		}
		for p := range topic.Partitions {
			row, k := partitionRow{&topic.Partitions[p], topic, dump}, key{topic.Name, topic.Partitions[p].ID}
			if i, seen := index[k]; !seen {
				index[k], rows = len(rows), append(rows, row)
			} else if old := rows[i].dump.Time; !old.Comparable(dump.Time) || old.Millis <= dump.Time.Millis {
				rows[i] = row
			}
		}
	}
	return rows
}

// absentFromTopics returns the brokers that lead nothing and are in no ISR, although they are
// the preferred leader of a partition and a replica of at least two.
func (d *diagnosis) absentFromTopics() map[int]bool {
	missed, preferred, alive := map[int]int{}, map[int]bool{}, map[int]bool{}
	for _, row := range d.Settings.partitions {
		for _, id := range row.missing() {
			missed[id]++
			// A filter such as --under-replicated-partitions prints no topic line, and hides where the broker is well.
			preferred[id] = preferred[id] || id == row.Replicas[0] && row.topic.ReplicationFactor > 0
		}
		for _, id := range row.ISR {
			alive[id] = alive[id] || row.Leader.Known
		}
	}
	// With no leader at all, the output does not show which brokers are there.
	absent, anyAlive := map[int]bool{}, slices.Contains(slices.Collect(maps.Values(alive)), true)
	for id, count := range missed {
		if count > 1 && preferred[id] && !alive[id] && anyAlive {
			absent[id] = true
		}
	}
	return absent
}

func (d *diagnosis) checkTopics() {
	rows := d.Settings.partitions
	if offline := filter(rows, func(p partitionRow) bool { return !p.Leader.Known }); len(offline) > 0 {
		d.addRows("partition-offline", scan.NoNode, offline, "no leader")
	}
	short := map[int][]partitionRow{}
	for _, row := range rows {
		for _, id := range row.missing() {
			if row.Leader.Known {
				short[id] = append(short[id], row)
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(short)) {
		d.addRows("under-replicated", id, short[id], fmt.Sprintf("broker %d out of sync", id))
	}
	if unmet := filter(rows, func(p partitionRow) bool {
		return p.Leader.Known && len(p.ISR) < min(d.minISR(p), len(p.Replicas))
	}); len(unmet) > 0 && len(d.all("min-isr-unmet")) == 0 {
		d.addRows("min-isr-unmet", scan.NoNode, unmet, "fewer in-sync replicas than min.insync.replicas")
	}
	for _, id := range slices.Sorted(maps.Keys(d.absentFromTopics())) {
		d.declareAbsent(id, filter(rows, func(p partitionRow) bool { return slices.Contains(p.missing(), id) }))
	}
	d.checkMinISRAboveFactor()
}

func (d *diagnosis) addRows(id string, node int, rows []partitionRow, what string) *Episode {
	e := d.add(id, node, spec.Confirmed, rows[0].dump.Time, rows[0].quote())
	verb := "have"
	if len(rows) == 1 {
		verb = "has"
	}
	e.Clause = fmt.Sprintf("%s %s %s", phrase.Count(len(rows), "partition"), verb, what)
	for _, row := range slices.Backward(rows[:min(len(rows), maxPartitions)]) {
		e.set("partition", row.name())
	}
	e.set("topic", rows[0].topic.Name)
	return e
}

func (d *diagnosis) declareAbsent(node int, rows []partitionRow) {
	note := fmt.Sprintf("In the topic description, broker %d leads nothing and is in no ISR.", node)
	for _, e := range d.all("broker-down", "broker-fenced", "peer-unreachable", "dns-failure") {
		if e.Node == node {
			e.Notes = append(e.Notes, note)
			return
		}
	}
	if slices.ContainsFunc(d.all("log-dir-failed"), func(e *Episode) bool { return e.Node == node }) && len(d.all("broker-exited")) == 0 {
		return // The broker lives, and one of its directories does not.
	}
	e := d.add("broker-down", node, spec.Likely, rows[0].dump.Time, rows[0].quote())
	e.Clause, e.Notes = fmt.Sprintf("broker %d is in no ISR", node), []string{note}
	e.Summary = fmt.Sprintf("Broker %d is down or cut off, and no log here says why.", node)
}

func (d *diagnosis) minISR(p partitionRow) int {
	value, ok := p.topic.Configs["min.insync.replicas"]
	if !ok {
		setting, _ := d.Settings.Get("min.insync.replicas", scan.NoNode, "")
		value = setting.Value
	}
	n, _ := strconv.Atoi(value)
	return n
}

// capsMinISR reports whether the brokers are 3.7 or later, which never ask for more in-sync replicas than there are.
func (d *diagnosis) capsMinISR(p partitionRow) bool {
	if len(d.Versions) == 0 {
		return p.HasELR
	}
	var major, minor int
	_, _ = fmt.Sscanf(d.Versions[0], "%d.%d", &major, &minor) // A version that does not parse counts as old.
	if strings.Contains(d.Versions[0], "-c") {                // Confluent 7.7 is Kafka 3.7.
		major -= 4
	}
	return major > 3 || major == 3 && minor >= 7
}

func (d *diagnosis) checkMinISRAboveFactor() {
	refused := d.all("min-isr-unmet")
	above := filter(d.Settings.partitions, func(p partitionRow) bool {
		return d.minISR(p) > len(p.Replicas) && len(p.Replicas) > 0 && (!d.capsMinISR(p) || len(refused) > 0 && len(p.missing()) == 0)
	})
	if len(above) > 0 {
		p := above[0]
		e := d.addRows("min-isr-above-replication-factor", scan.NoNode, above, "")
		e.Quotes = []*scan.Quote{p.dump.QuoteSource()}
		e.Clause = fmt.Sprintf("topic %s has %s, and min.insync.replicas=%d refuses every acks=all write to it", p.topic.Name, phrase.Count(len(p.Replicas), "replica"), d.minISR(p))
		if len(refused) == 0 {
			e.Confidence = spec.Likely
		}
		return
	}
	if len(refused) == 0 || len(d.Settings.partitions) > 0 {
		return
	}
	factorKey, minimumKey := "default.replication.factor", "min.insync.replicas"
	if partition := PartitionIn(refused[0].Quotes[0]); strings.HasPrefix(partition, "__consumer_offsets") {
		factorKey = "offsets.topic.replication.factor"
	} else if strings.HasPrefix(partition, "__transaction_state") {
		factorKey, minimumKey = "transaction.state.log.replication.factor", "transaction.state.log.min.isr"
	}
	factor, minimum := d.Settings.number(factorKey), d.Settings.number(minimumKey)
	if factor > 0 && minimum > factor && len(d.all("broker-down", "isr-shrunk")) == 0 {
		e := d.derive("min-isr-above-replication-factor", scan.NoNode, spec.Possible, refused[0])
		e.Notes = []string{fmt.Sprintf("The broker has %s=%d and %s=%d. A topic can override either.", minimumKey, minimum, factorKey, factor)}
	}
}
