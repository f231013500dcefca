// Package groups answers the question behind a consumer group's table: what its lag means.
// It puts each group's snapshots in order, and judges them with what the logs and configs add.
package groups

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
)

// Group is all the command output about one group.
type Group struct {
	Name      string
	Snapshots []Snapshot // oldest first
	State     string     // as of the last snapshot; "" if no output gives it

	stateAt  scan.Dump
	stateAge int         // how many snapshots came before the state
	members  []scan.Dump // of the last --members run
	reset    *scan.Dump  // the last reset
	header   *scan.Dump  // an offsets table with no rows
	// resetLast is set when no snapshot follows the reset.
	resetLast bool
}

// Snapshot is one offsets table.
type Snapshot struct {
	scan.Dump
	Rows  []parse.GroupRow
	Share bool
}

// Lag sums the numeric LAG cells. It is unknown when there is none.
func (s Snapshot) Lag() parse.Number {
	var sum parse.Number
	for _, row := range s.Rows {
		sum = parse.Number{Value: sum.Value + row.Lag.Value, Known: sum.Known || row.Lag.Known}
	}
	return sum
}

func (s Snapshot) ends() (sum int64) {
	for _, row := range s.Rows {
		sum += row.End.Value
	}
	return sum
}

func (s Snapshot) count(holds func(parse.GroupRow) bool) (n int) {
	for _, row := range s.Rows {
		if holds(row) {
			n++
		}
	}
	return n
}

// quote quotes a row under its header, without which its numbers mean nothing, and among its neighbours.
func (s Snapshot) quote(row parse.GroupRow) *scan.Quote {
	const neighbours = 2
	q := s.Quote(row.Line, row.Text)
	if header := s.Dump.Dump.(*parse.GroupOffsets).Header; header.Line > 0 {
		q.Head = s.Quote(header.Line, header.Text).Head
	}
	i, _ := slices.BinarySearchFunc(s.Rows, row.Line, func(r parse.GroupRow, line int) int { return r.Line - line })
	for j := max(0, i-neighbours); j < min(len(s.Rows), i+neighbours+1); j++ {
		if line := s.Quote(s.Rows[j].Line, s.Rows[j].Text).Match; j < i {
			q.Before = append(q.Before, line)
		} else if j > i {
			q.After = append(q.After, line)
		}
	}
	return q
}

// PartitionName writes a row's partition as Kafka does.
func PartitionName(row parse.GroupRow) string {
	return fmt.Sprintf("%s-%d", cmp.Or(row.Topic, "partition"), row.Partition)
}

// Collect gathers the groups in dumps, which must be in file and line order. They come sorted by name.
func Collect(dumps []scan.Dump) []*Group {
	byName := map[string][]scan.Dump{}
	for _, d := range dumps {
		if name, ok := groupOf(d.Dump); ok {
			byName[name] = append(byName[name], d)
		}
	}
	adoptUnnamed(byName)
	var groups []*Group
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		for _, own := range splitUnrelated(name, inOrder(byName[name])) {
			g := &Group{Name: name}
			for _, d := range own {
				g.add(d)
			}
			groups = append(groups, g)
		}
	}
	return groups
}

func groupOf(dump parse.Dump) (string, bool) {
	switch d := dump.(type) {
	case *parse.GroupOffsets:
		return d.Group, true
	case *parse.GroupState:
		return d.Group, true
	case *parse.GroupMember:
		return d.Group, true
	case *parse.GroupReset:
		return d.Group, true
	}
	return "", false
}

// adoptUnnamed gives output with no GROUP column to the only group that the input names.
func adoptUnnamed(byName map[string][]scan.Dump) {
	if len(byName) != 2 || byName[""] == nil {
		return
	}
	name := slices.Max(slices.Collect(maps.Keys(byName)))
	named, unnamed := firstTable(byName[name]), firstTable(byName[""])
	if named == nil || unnamed == nil || shareTopic(named, unnamed) {
		all := append(byName[name], byName[""]...)
		slices.SortStableFunc(all, func(a, b scan.Dump) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Where().Line, b.Where().Line))
		})
		byName[name] = all
		delete(byName, "")
	}
}

func firstTable(dumps []scan.Dump) *parse.GroupOffsets {
	for _, d := range dumps {
		if table, ok := d.Dump.(*parse.GroupOffsets); ok && len(table.Rows) > 0 {
			return table
		}
	}
	return nil
}

func shareTopic(a, b *parse.GroupOffsets) bool {
	return slices.ContainsFunc(a.Rows, func(row parse.GroupRow) bool { return row.Topic == b.Rows[0].Topic })
}

// splitUnrelated parts nameless tables about different topics, which are not snapshots of one group.
func splitUnrelated(name string, dumps []scan.Dump) [][]scan.Dump {
	if name != "" {
		return [][]scan.Dump{dumps}
	}
	parts, current := [][]scan.Dump{nil}, 0
	byTopic := map[string]int{}
	for _, d := range dumps {
		if table, ok := d.Dump.(*parse.GroupOffsets); ok && len(table.Rows) > 0 {
			known := slices.IndexFunc(table.Rows, func(row parse.GroupRow) bool { _, ok := byTopic[row.Topic]; return ok })
			if known >= 0 {
				current = byTopic[table.Rows[known].Topic]
			} else if len(byTopic) > 0 {
				parts, current = append(parts, nil), len(parts)
			}
			for _, row := range table.Rows {
				byTopic[row.Topic] = current
			}
		}
		parts[current] = append(parts[current], d)
	}
	return parts
}

// inOrder orders a group's files by their dates, or else by their log ends, which only grow.
// A file that repeats another is dropped, or it would look like a stall.
func inOrder(dumps []scan.Dump) []scan.Dump {
	var files [][]scan.Dump
	for i, d := range dumps {
		if i == 0 || d.File != dumps[i-1].File {
			files = append(files, nil)
		}
		files[len(files)-1] = append(files[len(files)-1], d)
	}
	slices.SortStableFunc(files, func(a, b []scan.Dump) int {
		if a[0].Time.Comparable(b[0].Time) {
			return cmp.Compare(a[0].Time.Millis, b[0].Time.Millis)
		}
		if x, y := firstTable(a), firstTable(b); x != nil && y != nil {
			return cmp.Compare(Snapshot{Rows: x.Rows}.ends(), Snapshot{Rows: y.Rows}.ends())
		}
		return 0
	})
	files = slices.CompactFunc(files, func(a, b []scan.Dump) bool {
		x, y := firstTable(a), firstTable(b)
		return len(a) == len(b) && a[0].Time == b[0].Time && x != nil && y != nil &&
			slices.EqualFunc(x.Rows, y.Rows, func(p, q parse.GroupRow) bool { return p.Text == q.Text })
	})
	return slices.Concat(files...)
}

func (g *Group) add(d scan.Dump) {
	switch dump := d.Dump.(type) {
	case *parse.GroupOffsets:
		if len(dump.Rows) == 0 {
			g.header = &d
			return
		}
		snapshot := Snapshot{Dump: d, Rows: dump.Rows, Share: dump.Share}
		if g.stateIsStale(snapshot) {
			g.State = ""
		}
		g.Snapshots, g.resetLast = append(g.Snapshots, snapshot), false
	case *parse.GroupState:
		g.State, g.stateAt = dump.State, d
		g.stateAge = len(g.Snapshots)
	case *parse.GroupMember:
		if first := g.members; len(first) > 0 && first[0].Dump.(*parse.GroupMember).ID == dump.ID {
			g.members = nil // the next run
		}
		g.members = append(g.members, d)
	case *parse.GroupReset:
		g.reset, g.resetLast = &d, true
	}
}

// stateIsStale reports whether the state belongs to an earlier run of the tool than next.
func (g *Group) stateIsStale(next Snapshot) bool {
	return g.stateAge < len(g.Snapshots) || g.State == "Dead" || g.State == "Empty" && next.count(isOwned) > 0
}

func isOwned(row parse.GroupRow) bool   { return row.Owner != "" && row.Owner != "-" }
func isUnowned(row parse.GroupRow) bool { return row.Owner == "-" }
