package history

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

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
	var groups []*GroupOutput
	for _, own := range dumps.ByGroup() {
		groups = append(groups, own.Output())
	}
	return groups
}

// GroupDumps is the dumps about one group. It is far smaller than the [GroupOutput] that they make.
type GroupDumps struct {
	Name  string
	dumps []*Dump
}

// Output puts the dumps together.
func (own GroupDumps) Output() *GroupOutput { return own.OutputIn(&GroupOutput{}) }

// OutputIn is Output in the memory of an earlier one.
func (own GroupDumps) OutputIn(g *GroupOutput) *GroupOutput {
	*g = GroupOutput{Name: own.Name, Snapshots: g.Snapshots[:0]}
	for _, d := range own.dumps {
		g.add(d)
	}
	if len(g.Snapshots) == 0 || g.Last().Partial() {
		g.Totals = totalsOf(own.dumps)
	}
	return g
}

// ByGroup returns the dumps about each group, sorted by name.
func (dumps Dumps) ByGroup() []GroupDumps {
	groups := adoptUnnamed(dumps.byGroupName())
	for i := range groups {
		groups[i].dumps = inOrder(groups[i].dumps)
	}
	if len(groups) > 0 && groups[0].Name == "" {
		return slices.Replace(groups, 0, 1, splitUnrelated(groups[0].dumps)...)
	}
	return groups
}

// byGroupName sorts and uses no map, as --all-groups prints the groups in this order already.
func (dumps Dumps) byGroupName() []GroupDumps {
	type namedDump struct {
		name  string
		place int
	}
	named := make([]namedDump, 0, len(dumps.byType[reflect.TypeFor[*parse.GroupOffsets]()]))
	for i, d := range dumps.all {
		if name, ok := groupOf(d.Dump); ok {
			named = append(named, namedDump{name, i})
		}
	}
	slices.SortFunc(named, func(a, b namedDump) int { return cmp.Or(strings.Compare(a.name, b.name), a.place-b.place) })
	sorted, groups := make([]*Dump, len(named)), make([]GroupDumps, 0, len(named))
	first := 0
	for i, d := range named {
		sorted[i] = dumps.all[d.place]
		if end := i + 1; end == len(named) || named[end].name != d.name {
			groups, first = append(groups, GroupDumps{d.name, sorted[first:end:end]}), end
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
func adoptUnnamed(groups []GroupDumps) []GroupDumps {
	if len(groups) != 2 || groups[0].Name != "" {
		return groups
	}
	unnamed, named := firstTable(groups[0].dumps), firstTable(groups[1].dumps)
	if named != nil && unnamed != nil && !shareTopic(named, unnamed) {
		return groups
	}
	all := slices.Concat(groups[1].dumps, groups[0].dumps)
	slices.SortStableFunc(all, (*Dump).Compare)
	return []GroupDumps{{groups[1].Name, all}}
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
func splitUnrelated(dumps []*Dump) []GroupDumps {
	parts, current := []GroupDumps{{}}, 0
	byTopic := map[string]int{}
	for _, d := range dumps {
		if table, ok := d.Dump.(*parse.GroupOffsets); ok && len(table.Rows) > 0 {
			known := slices.IndexFunc(table.Rows, func(row parse.GroupRow) bool { _, ok := byTopic[row.Topic]; return ok })
			if known >= 0 {
				current = byTopic[table.Rows[known].Topic]
			} else if len(byTopic) > 0 {
				parts, current = append(parts, GroupDumps{}), len(parts)
			}
			for _, row := range table.Rows {
				byTopic[row.Topic] = current
			}
		}
		parts[current].dumps = append(parts[current].dumps, d)
	}
	return parts
}

// inOrder orders a group's files by their dates, or else by their log ends, which only grow.
// A file that repeats another is dropped, or it would look like a stall.
func inOrder(dumps []*Dump) []*Dump {
	if len(dumps) == 1 {
		return dumps
	}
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
