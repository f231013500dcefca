package history

import (
	"cmp"
	"slices"
	"strconv"

	"kafka-rca/parse"
)

// Snapshot is one offsets table.
type Snapshot struct {
	*Dump
	Rows  []parse.GroupRow
	Share bool
}

// Partial reports whether the output leaves out the partitions that are well.
func (s Snapshot) Partial() bool { return s.Dump.Dump.(*parse.GroupOffsets).Partial }

// Type returns the kind of group, or "" if the output does not show it.
func (s Snapshot) Type() parse.GroupType { return s.Dump.Dump.(*parse.GroupOffsets).Type }

// Command returns the command line above the table, or "".
func (s Snapshot) Command() string { return s.Dump.Dump.(*parse.GroupOffsets).Command }

// Lag sums the numeric LAG cells. It is unknown when there is none.
func (s Snapshot) Lag() parse.Number {
	var sum parse.Number
	for _, row := range s.Rows {
		sum = parse.Number{Value: sum.Value + row.Lag.Value, Known: sum.Known || row.Lag.Known}
	}
	return sum
}

// Backlog sums the lags above 0, so that an offset beyond one log's end cannot cancel what waits in another.
func (s Snapshot) Backlog() (sum int64) {
	for _, row := range s.Rows {
		sum += max(0, row.Lag.Value)
	}
	return sum
}

// Ends sums the log ends.
func (s Snapshot) Ends() (sum int64) {
	for _, row := range s.Rows {
		sum += row.End.Value
	}
	return sum
}

// Count counts the rows for which something holds.
func (s Snapshot) Count(holds func(parse.GroupRow) bool) (n int) {
	for _, row := range s.Rows {
		if holds(row) {
			n++
		}
	}
	return n
}

// QuoteRow quotes a row under its header, without which its numbers mean nothing, and among its neighbours.
func (s Snapshot) QuoteRow(row parse.GroupRow) *Quote { return s.QuoteRowIn(&Quote{}, row) }

// QuoteRowIn is QuoteRow in the memory of q, which it overwrites.
func (s Snapshot) QuoteRowIn(q *Quote, row parse.GroupRow) *Quote {
	const neighbours = 2
	*q = s.quote(row.Line, row.Text)
	if header := s.Dump.Dump.(*parse.GroupOffsets).Header; header.Line > 0 {
		q.Head = cutLine(header.Line, header.Text)
	}
	i, _ := slices.BinarySearchFunc(s.Rows, row.Line, func(r parse.GroupRow, line int) int { return r.Line - line })
	for j := max(0, i-neighbours); j < min(len(s.Rows), i+neighbours+1); j++ {
		line := Line{s.Rows[j].Line, s.Rows[j].Text}
		if j < i {
			q.Before = append(q.Before, line)
		} else if j > i {
			q.After = append(q.After, line)
		}
	}
	return q
}

// PartitionName writes a row's partition as Kafka does.
func PartitionName(row parse.GroupRow) string {
	return cmp.Or(row.Topic, "partition") + "-" + strconv.Itoa(row.Partition)
}

// IsOwned reports whether a row names the member that reads its partition.
func IsOwned(row parse.GroupRow) bool { return row.Owner != "" && row.Owner != "-" }

// LacksOffset reports whether a partition has records, and the group no offset for it.
func LacksOffset(row parse.GroupRow) bool {
	return !row.Current.Known && row.End.Value > 0 && !row.Rounded
}

// IsBeyondEnd reports whether a group's offset is past the end of the log. A lag of -1 with no offset
// beside it is how an exporter says that there is none.
func IsBeyondEnd(row parse.GroupRow) bool {
	return row.Lag.Value < -1 || row.Lag.Value == -1 && row.Current.Known
}

// IsRoundedAway reports whether a row's lag is unknown only because a spreadsheet rounded its numbers.
func IsRoundedAway(row parse.GroupRow) bool { return row.Rounded && !row.Lag.Known }
