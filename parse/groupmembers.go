package parse

import (
	"slices"
	"strings"
)

// readStateRow reads from the right, as the strategy cell is blank for an empty group and a
// group's name may hold any word.
func (d *DumpReader) readStateRow(s Source, cells []string) bool {
	state := len(cells) - 1
	for state >= 0 && !groupStates[cells[state]] {
		state--
	}
	columns := d.groups.columns
	if state < 0 {
		return false
	} else if !slices.Contains(columns, colMemberCount) { // --list --state
		words := max(1, state-slices.Index(columns, colState)+1)
		d.emit(&GroupState{Source: s, Group: strings.Join(cells[:words], " "), State: cells[state]})
		return true
	}
	distance := slices.Index(columns, colMemberCount) - slices.Index(columns, colState)
	members, _ := parseNumber(beforePrompt(cells[max(0, min(state+distance, len(cells)-1))]))
	group := d.groups.named
	if columns[0] == colGroup {
		id := slices.IndexFunc(cells, func(cell string) bool { return strings.HasPrefix(cell, "(") })
		group = strings.Join(cells[:max(1, id-1)], " ")
	}
	d.emit(&GroupState{Source: s, Group: group, State: cells[state], Members: members})
	return true
}

// readMemberRow anchors on the host, which starts with "/": the instance id and the client id may be blank.
func (d *DumpReader) readMemberRow(s Source, cells []string) bool {
	columns := d.groups.columns
	host := slices.IndexFunc(cells, func(cell string) bool { return cell[0] == '/' })
	if host < 0 { // A name may stand before the slash, or the host was blanked out.
		host = min(slices.Index(columns, colOwner)+1, len(cells))
	}
	partitions := partitionCount(cells[min(host+1, len(cells)):], columns[len(columns)-1] == colPartitionCount)
	if host == 0 || !partitions.Known {
		return false
	}
	member := &GroupMember{Source: s, Group: d.groups.named, ID: cells[0], Partitions: int(partitions.Value)}
	if columns[0] == colGroup {
		words := d.groups.wordsInGroup(s.Text, cells[:host])
		member.Group, member.ID = strings.Join(cells[:words], " "), cells[words]
	}
	if d.admitRow() {
		d.emit(member)
	}
	return true
}

// partitionCount finds #PARTITIONS among the cells after the host. A client id may hold
// numbers too, so where the count is the last column, the last of a run of numbers is taken.
func partitionCount(cells []string, isLast bool) (count Number) {
	for _, cell := range cells {
		if isLast && strings.ContainsAny(cell, promptMarks) {
			cell = beforePrompt(cell)
		}
		if n, _ := parseNumber(cell); n.Known && (isLast || !count.Known) {
			count = n
		} else if count.Known {
			break
		}
	}
	return count
}

// wordsInGroup tells how many of the cells before the host are the group's name: by the name
// on the command line, or else by where the member's id starts in an aligned table.
func (g *groupReader) wordsInGroup(text string, cells []string) int {
	if named := splitCells(g.named); len(named) > 1 && len(named) < len(cells) && slices.Equal(named, cells[:len(named)]) {
		return len(named)
	}
	if id := strings.Index(g.header.Text, "CONSUMER-ID"); id > 0 && id < len(text) && text[id-1] == ' ' && text[id] != ' ' {
		if words := len(splitCells(text[:id])); words > 0 && words < len(cells) {
			return words
		}
	}
	return 1
}
