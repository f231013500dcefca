package parse

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// prometheusFormat is the lag in a scrape of kafka_exporter, kafka-lag-exporter, kminion or Burrow,
// or in rows copied from Prometheus's own pages. It gives [GroupOffsets] and [GroupTotal].
var prometheusFormat = format{
	words: []string{
		"consumergroup_", "_consumer_group_topic_", "_current_offset{", "_latest_offset{", "burrow_kafka",
	},
	newReader: func(t *transcript) reader { return &scrapeReader{transcript: t} },
}

// lagSeries gives the column that each series fills. colOther is a sum of lag.
var lagSeries = map[string]column{
	// kafka_exporter
	"kafka_consumergroup_lag":              colLag,
	"kafka_consumergroup_current_offset":   colCurrent,
	"kafka_topic_partition_current_offset": colEnd,
	"kafka_consumergroup_lag_sum":          colOther,
	// kafka-lag-exporter
	"kafka_consumergroup_group_lag":           colLag,
	"kafka_consumergroup_group_offset":        colCurrent,
	"kafka_partition_latest_offset":           colEnd,
	"kafka_consumergroup_group_topic_sum_lag": colOther,
	"kafka_consumergroup_group_sum_lag":       colOther,
	// kminion, which gives no offset for a partition
	"kminion_kafka_consumer_group_topic_partition_lag": colLag,
	"kminion_kafka_consumer_group_topic_lag":           colOther,
	// Burrow
	"burrow_kafka_consumer_partition_lag":  colLag,
	"burrow_kafka_consumer_current_offset": colCurrent,
	"burrow_kafka_topic_partition_offset":  colEnd,
	"burrow_kafka_consumer_lag_total":      colOther,
}

var (
	// A page of Prometheus puts a tab or a bar before the value.
	seriesLine  = newPattern(`(\w+)\{(.*)\}[\s|]+([-+\w.]+)`)
	seriesLabel = newPattern(`(\w+)="((?:[^"\\]|\\.)*)"`)
)

// scrapeReader gathers a whole scrape, as a partition's numbers are in series far apart.
type scrapeReader struct {
	*transcript
	tables  []*scrapedTable
	byGroup map[scrapedKey]*scrapedTable
	ends    map[scrapedKey]Number
	seen    map[scrapedSample]string // the instance that gave it
}

// scrapedKey names a group, a topic's partition, or a group's partition, and is blank in the other fields.
type scrapedKey struct {
	cluster, group, topic string
	partition             int
}

type scrapedSample struct {
	scrapedKey
	column column
}

type scrapedTable struct {
	GroupOffsets
	rows map[scrapedKey]int // places in Rows
}

func (r *scrapeReader) read(l *dumpLine) bool {
	m := l.match(seriesLine, "{")
	if m == nil {
		return false
	}
	series, known := lagSeries[m[1]]
	if !known {
		return false
	}
	labels := readLabels(m[2])
	sample := scrapedSample{scrapedKey: keyOfLabels(labels), column: series}
	if !r.admit(sample, labels["instance"]) {
		return true
	}
	value := wholeNumber(m[3])
	switch {
	case series == colEnd:
		r.ends[sample.scrapedKey] = unlessNegative(value)
	case series == colOther && value.Known:
		r.emit(&GroupTotal{Source: l.source(), Group: sample.group, Topic: sample.topic, Lag: value.Value})
	case series != colOther:
		r.setCell(l.source(), sample, value, labels)
	}
	return true
}

// admit reports whether a sample is new and within the row limit. One that comes again opens the
// next scrape, unless it is from a second exporter of the same cluster.
func (r *scrapeReader) admit(sample scrapedSample, instance string) bool {
	if first, repeated := r.seen[sample]; repeated {
		if first != instance {
			return false
		}
		r.flush()
	}
	if !r.admitRow() {
		return false
	}
	if r.seen == nil {
		r.seen, r.ends, r.byGroup = map[scrapedSample]string{}, map[scrapedKey]Number{}, map[scrapedKey]*scrapedTable{}
	}
	r.seen[sample] = instance
	return true
}

func readLabels(text string) map[string]string {
	labels := map[string]string{}
	for _, m := range seriesLabel.findAll(text) {
		value, err := strconv.Unquote(`"` + m[2] + `"`)
		if err != nil {
			value = m[2]
		}
		labels[m[1]] = value
	}
	return labels
}

func keyOfLabels(labels map[string]string) scrapedKey {
	return scrapedKey{
		cluster:   cmp.Or(labels["cluster_name"], labels["cluster"]),
		group:     cmp.Or(labels["consumergroup"], labels["consumer_group"], labels["group_id"], labels["group"]),
		topic:     cmp.Or(labels["topic"], labels["topic_name"]),
		partition: intIn(cmp.Or(labels["partition"], labels["partition_id"])),
	}
}

// wholeNumber reads a sample's value, such as 1.234567e+06. It has all its digits, unlike a spreadsheet's.
func wholeNumber(text string) Number {
	value, ok := parseFloat(text)
	if !ok || math.Abs(value) >= math.MaxInt64 {
		return Number{}
	}
	return Number{Value: int64(value), Known: true}
}

func (r *scrapeReader) setCell(s Source, sample scrapedSample, value Number, labels map[string]string) {
	group := scrapedKey{cluster: sample.cluster, group: sample.group}
	table := r.byGroup[group]
	if table == nil {
		offsets := GroupOffsets{Source: s, Group: sample.group, Type: ConsumerGroup}
		table = &scrapedTable{GroupOffsets: offsets, rows: map[scrapedKey]int{}}
		r.byGroup[group] = table
		r.tables = append(r.tables, table)
	}
	i, known := table.rows[sample.scrapedKey]
	if !known {
		i = len(table.Rows)
		table.rows[sample.scrapedKey] = i
		table.Rows = append(table.Rows, GroupRow{Topic: sample.topic, Partition: sample.partition})
	}
	row := &table.Rows[i]
	row.setNumber(sample.column, value)
	if !known || sample.column == colLag {
		row.Line, row.Text = s.Line, s.Text
	}
	if owner := labels["consumer_id"]; owner != "" && owner != "unknown" {
		row.Owner, row.ClientID = owner, labels["client_id"]
	}
}

// complete gives the log end to the rows that have a series for their offset. Beside a missing
// series it would read as a partition with records and no offset.
func (r *scrapeReader) complete(table *scrapedTable) {
	for key, i := range table.rows {
		if _, hasOffset := r.seen[scrapedSample{scrapedKey: key, column: colCurrent}]; !hasOffset {
			continue
		}
		row := &table.Rows[i]
		row.End = r.ends[scrapedKey{cluster: key.cluster, topic: key.topic, partition: key.partition}]
		if !row.Current.Known {
			row.Lag = Number{} // kafka_exporter gives -1 for both.
		}
	}
	slices.SortFunc(table.Rows, func(a, b GroupRow) int { return cmp.Compare(a.Line, b.Line) })
	table.Line, table.Text = table.Rows[0].Line, table.Rows[0].Text
}

func (r *scrapeReader) flush() {
	for _, table := range r.tables {
		r.complete(table)
		offsets := table.GroupOffsets
		r.emit(&offsets)
	}
	*r = scrapeReader{transcript: r.transcript}
}
