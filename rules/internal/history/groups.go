package history

import (
	"cmp"
	"maps"
	"slices"

	"kafka-rca/parse"
)

// GroupOutput is all the command output about one consumer group.
type GroupOutput struct {
	Name      string
	Snapshots []Snapshot                  // oldest first
	State     string                      // as of the last snapshot; "" if no output gives it
	StateAt   *Dump                       // the output that gave a state last
	Members   []Typed[*parse.GroupMember] // of the last --members run
	Reset     Typed[*parse.GroupReset]    // the last one; its Dump is nil if there is none
	Header    *Dump                       // an offsets table with no rows
	Totals    *Totals                     // nil if a table has all the rows, or no output gives a sum
	ResetLast bool                        // no snapshot follows the reset

	stateAge int32 // how many snapshots came before the state
}

// Last returns the latest snapshot. The group must have one.
func (g *GroupOutput) Last() Snapshot { return g.Snapshots[len(g.Snapshots)-1] }

// Groups gathers the output about each group, sorted by name.
func (dumps Dumps) Groups() []*GroupOutput {
	byName := map[string][]*Dump{}
	for i, d := range dumps.all {
		if name, ok := groupOf(d.Dump); ok {
			byName[name] = append(byName[name], &dumps.all[i])
		}
	}
	adoptUnnamed(byName)
	var groups []*GroupOutput
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		for _, own := range splitUnrelated(name, inOrder(byName[name])) {
			g := &GroupOutput{Name: name}
			for _, d := range own {
				g.add(d)
			}
			if len(g.Snapshots) == 0 || g.Last().Partial() {
				g.Totals = totalsOf(own)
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
	case *parse.GroupTotal:
		return d.Group, true
	}
	return "", false
}

// adoptUnnamed gives output with no GROUP column to the only group that the input names.
func adoptUnnamed(byName map[string][]*Dump) {
	if len(byName) != 2 || byName[""] == nil {
		return
	}
	name := slices.Max(slices.Collect(maps.Keys(byName)))
	named, unnamed := firstTable(byName[name]), firstTable(byName[""])
	if named == nil || unnamed == nil || shareTopic(named, unnamed) {
		all := append(byName[name], byName[""]...)
		slices.SortStableFunc(all, func(a, b *Dump) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Where().Line, b.Where().Line))
		})
		byName[name] = all
		delete(byName, "")
	}
}

func firstTable(dumps []*Dump) *parse.GroupOffsets {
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
func splitUnrelated(name string, dumps []*Dump) [][]*Dump {
	if name != "" {
		return [][]*Dump{dumps}
	}
	parts, current := [][]*Dump{nil}, 0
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
func inOrder(dumps []*Dump) []*Dump {
	var files [][]*Dump
	for i, d := range dumps {
		if i == 0 || d.File != dumps[i-1].File {
			files = append(files, nil)
		}
		files[len(files)-1] = append(files[len(files)-1], d)
	}
	slices.SortStableFunc(files, func(a, b []*Dump) int {
		if a[0].Time.Comparable(b[0].Time) {
			return cmp.Compare(a[0].Time.Millis, b[0].Time.Millis)
		}
		if x, y := firstTable(a), firstTable(b); x != nil && y != nil {
			return cmp.Compare(Snapshot{Rows: x.Rows}.Ends(), Snapshot{Rows: y.Rows}.Ends())
		}
		return 0
	})
	files = slices.CompactFunc(files, func(a, b []*Dump) bool {
		x, y := firstTable(a), firstTable(b)
		return len(a) == len(b) && a[0].Time == b[0].Time && x != nil && y != nil &&
			slices.EqualFunc(x.Rows, y.Rows, func(p, q parse.GroupRow) bool { return p.Text == q.Text })
	})
	return slices.Concat(files...)
}

func (g *GroupOutput) add(d *Dump) {
	switch dump := d.Dump.(type) {
	case *parse.GroupOffsets:
		if len(dump.Rows) == 0 {
			g.Header = d
			return
		}
		snapshot := Snapshot{Dump: d, Rows: dump.Rows, Share: dump.Share}
		if g.stateIsStale(snapshot) {
			g.State = ""
		}
		g.Snapshots, g.ResetLast = append(g.Snapshots, snapshot), false
	case *parse.GroupState:
		g.State, g.StateAt = dump.State, d
		g.stateAge = int32(len(g.Snapshots))
	case *parse.GroupMember:
		if len(g.Members) > 0 && g.Members[0].Is.ID == dump.ID {
			g.Members = nil // the next run
		}
		g.Members = append(g.Members, Typed[*parse.GroupMember]{d, dump})
	case *parse.GroupReset:
		g.Reset, g.ResetLast = Typed[*parse.GroupReset]{d, dump}, true
	}
}

// stateIsStale reports whether the state belongs to an earlier run of the tool than next.
func (g *GroupOutput) stateIsStale(next Snapshot) bool {
	if g.State == "Empty" { // It holds until a table shows a member, or that someone reads.
		return next.Count(IsOwned) > 0 || g.hasTableSinceState() && next.Backlog() < g.Last().Backlog()
	}
	return g.hasTableSinceState() || g.State == "Dead"
}

func (g *GroupOutput) hasTableSinceState() bool { return int(g.stateAge) < len(g.Snapshots) }

// AnyOutput returns one piece of the output about the group.
func (g *GroupOutput) AnyOutput() *Dump {
	if len(g.Snapshots) > 0 {
		return g.Last().Dump
	}
	if len(g.Members) > 0 {
		return g.Members[0].Dump
	}
	if g.Totals != nil {
		return g.Totals.Last.Dump
	}
	return cmp.Or(g.StateAt, g.Reset.Dump, g.Header)
}
