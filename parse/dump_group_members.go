package parse

import (
	"cmp"
	"slices"
	"strings"
)

var groupStates = map[string]bool{
	"Stable": true, "Empty": true, "Dead": true, "Unknown": true, "NotReady": true, "Assigning": true,
	"Reconciling": true, "PreparingRebalance": true, "CompletingRebalance": true, "AwaitingSync": true,
}

// listedTypes holds the values of the TYPE column of --list.
var listedTypes = map[string]GroupType{
	"Classic": ConsumerGroup, "Consumer": ConsumerGroup, "Share": ShareGroup, "Streams": StreamsGroup,
}

// readStateRow reads from the right, as the strategy cell is blank for an empty group and a
// group's name may hold any word.
func (r *groupReader) readStateRow(s Source, cells []string) bool {
	at := len(cells) - 1
	for at >= 0 && !groupStates[cells[at]] {
		at--
	}
	if at < 0 {
		return false
	}
	cell := func(c column) string {
		distance := slices.Index(r.columns, c) - slices.Index(r.columns, colState)
		return cells[max(0, min(at+distance, len(cells)-1))]
	}
	state := &GroupState{Source: s, Group: r.named, State: cells[at], Type: r.groupType()}
	switch {
	case !r.has(colMemberCount): // --list --state
		words := max(1, at-slices.Index(r.columns, colState)+1)
		state.Group = strings.Join(cells[:words], " ")
	case r.columns[0] == colGroup:
		id := slices.IndexFunc(cells, func(cell string) bool { return strings.HasPrefix(cell, "(") })
		state.Group = strings.Join(cells[:max(1, id-1)], " ")
	}
	if r.has(colMemberCount) {
		state.Members = numberIn(beforePrompt(cell(colMemberCount)))
	}
	if r.has(colType) {
		state.Type = cmp.Or(listedTypes[cell(colType)], state.Type)
	}
	if state.State == "NotReady" { // No other type has this state.
		state.Type = StreamsGroup
	}
	r.emit(state)
	return true
}

// readMemberRow anchors on the host, which starts with "/": the instance id and the client id may be blank.
func (r *groupReader) readMemberRow(s Source, cells []string) bool {
	host := slices.IndexFunc(cells, func(cell string) bool { return cell[0] == '/' })
	if host < 0 { // A name may stand before the slash, or the host was blanked out.
		host = min(slices.Index(r.columns, colOwner)+1, len(cells))
	}
	rest := cells[min(host+1, len(cells)):]
	count := findPartitionCount(rest, r.columns[len(r.columns)-1] == colPartitionCount)
	if host == 0 || count < 0 {
		return false
	}
	member := &GroupMember{Source: s, Group: r.named, ID: cells[0], Type: r.groupType()}
	member.Partitions, member.ClientID = intIn(beforePrompt(rest[count])), clientOf(rest[:count])
	if r.columns[0] == colGroup {
		words := r.wordsInGroup(s.Text, cells[:host])
		member.Group, member.ID = strings.Join(cells[:words], " "), cells[words]
	}
	if r.admitRow() {
		r.emit(member)
	}
	return true
}

// findPartitionCount returns the place of #PARTITIONS among the cells after the host, or -1. A client
// id may hold numbers too, so where the count is the last column, the last of a run of numbers is taken.
func findPartitionCount(cells []string, isLast bool) int {
	found := -1
	for i, cell := range cells {
		if isLast && strings.ContainsAny(cell, promptMarks) {
			cell = beforePrompt(cell)
		}
		if numberIn(cell).Known && (isLast || found < 0) {
			found = i
		} else if found >= 0 {
			break
		}
	}
	return found
}

// wordsInGroup tells how many of the cells before the host are the group's name: by the name
// on the command line, or else by where the member's id starts in an aligned table.
func (r *groupReader) wordsInGroup(text string, cells []string) int {
	named := splitCells(r.named)
	if len(named) > 1 && len(named) < len(cells) && slices.Equal(named, cells[:len(named)]) {
		return len(named)
	}
	id := strings.Index(r.header.Text, "CONSUMER-ID")
	if id > 0 && id < len(text) && text[id-1] == ' ' && text[id] != ' ' {
		if words := len(splitCells(text[:id])); words > 0 && words < len(cells) {
			return words
		}
	}
	return 1
}

var (
	// streamsTasks is one list in the ASSIGNMENTS of a streams group's member: "ACTIVE: 0:[0,1]; 1:[0]; ".
	streamsTasks = newPattern(`(?:^|\s)((?:TARGET-)?(?:ACTIVE|STANDBY|WARMUP)):((?:\s*\S+:\[[\d,]*\];)+)`)
	taskNumbers  = newPattern(`[\[,]\d`)
)

// readStreamsMemberRow reads a row whose last cell, the tasks, is blank for an idle member.
func (r *groupReader) readStreamsMemberRow(s Source, text string) bool {
	member := &GroupMember{Source: s, Type: StreamsGroup}
	for _, m := range streamsTasks.findAll(text) {
		if m[1] == "ACTIVE" {
			member.Partitions = len(taskNumbers.findAll(m[2]))
		}
	}
	cells := splitCells(streamsTasks().ReplaceAllString(text, ""))
	process := slices.Index(r.columns, colClient) - 1
	if len(cells) != len(r.columns)-1 || process < 0 || process >= len(cells) || !isProcessID(cells[process]) {
		return false
	}
	for i, cell := range cells {
		switch r.columns[i] {
		case colGroup:
			member.Group = cell
		case colOwner:
			member.ID = cell
		case colClient:
			member.ClientID = cell
		}
	}
	if r.admitRow() {
		r.emit(member)
	}
	return true
}

// isProcessID tells a UUID, also one that was shortened or masked, from a word of a sentence.
func isProcessID(cell string) bool { return strings.ContainsAny(cell, "0123456789") }
