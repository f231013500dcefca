package parse

import (
	"regexp"
	"strings"
)

// GroupOffsets is one group's rows in one offsets table, from kafka-consumer-groups,
// kafka-share-groups, kafka-streams-groups, the old offset checker, rpk or kaf.
type GroupOffsets struct {
	Source            // the first row
	Group  string     // from the GROUP column, the command line or a status sentence; else ""
	Header Source     // zero for rows that came without one
	Share  bool       // Current is a share group's START-OFFSET, which is not a commit
	Rows   []GroupRow // none when the table is only a header, which Source then is
}

// GroupRow is one partition of a group.
type GroupRow struct {
	Line      int
	Text      string
	Topic     string
	Partition int
	Current   Number // the committed offset
	End       Number // the high watermark
	Lag       Number // can be negative
	Owner     string // the member's id; "-" when there is none, "" when the row does not say
}

// GroupMember is one row of --members.
type GroupMember struct {
	Source
	Group      string
	ID         string
	Partitions int
}

// GroupState is one row of --state, or a status sentence.
type GroupState struct {
	Source
	Group string
	// State is as Kafka prints it. The sentences give "Empty", "Dead" (the group does not
	// exist), "Rebalancing" and "Unknown" (to 0.10.0, which cannot tell those two apart).
	State   string
	Members Number
}

// GroupReset is the outcome of --reset-offsets. A dry run prints the same table as a real reset.
type GroupReset struct {
	Source
	Group    string
	Rows     []GroupRow // Current is the new offset
	Executed bool       // the command line is in the input, and has --execute
	DryRun   bool       // the command line is in the input, and has no --execute
	Refused  bool       // the group was active
}

const quotes = "'`\"‘’"

var (
	groupSentence = regexp.MustCompile(`(?:[Cc]onsumer|Share|Streams) group [` + quotes + `]?(.*?)[` + quotes + `]? (has no active members|is rebalancing|does not exist(?: or is rebalancing)?)`)
	groupMissing  = regexp.MustCompile(`GroupIdNotFoundException: (?:Group|The group id) (.+?) (?:not found|does not exist|was not found)`)
	resetRefused  = regexp.MustCompile(`can only be reset if the group [` + quotes + `](.*?)[` + quotes + `] is inactive`)
	groupOption   = regexp.MustCompile(`(?:\s--?group[ =]\s*|\b(?:rpk|kaf) +group +describe +)(?:"([^"]*)"|'([^']*)'|([^\s` + "`" + `]+))`)
)

var sentenceStates = map[string]string{
	"has no active members": "Empty", "is rebalancing": "Rebalancing", "does not exist": "Dead", "does not exist or is rebalancing": "Unknown",
}

func (d *DumpReader) readGroupSentence(s Source, text string) bool {
	if !strings.Contains(text, "roup") {
		return false
	}
	state := &GroupState{Source: s}
	if m := submatch(groupSentence, text, " group "); m != nil {
		state.Group, state.State = m[1], sentenceStates[m[2]]
	} else if m := submatch(groupMissing, text, "GroupIdNotFound"); m != nil {
		state.Group, state.State = m[1], "Dead"
	} else if m := submatch(resetRefused, text, "only be reset"); m != nil {
		d.emit(&GroupReset{Source: s, Group: m[1], Refused: true})
		return true
	} else {
		return false
	}
	// With 2>&1 a sentence can land under its own table.
	if d.groups.named == "" && len(d.groups.tables) == 1 && d.groups.tables[0].Group == "" {
		d.groups.tables[0].Group = state.Group
	}
	d.flushGroupRows()
	d.groups.named = state.Group
	d.emit(state)
	return true
}

// submatch runs pattern only on text that holds the literal, as a regexp is slow on a long file.
func submatch(pattern *regexp.Regexp, text, literal string) []string {
	if !strings.Contains(text, literal) {
		return nil
	}
	return pattern.FindStringSubmatch(text)
}

func groupInCommand(command string) string {
	if m := groupOption.FindStringSubmatch(command); m != nil {
		return m[1] + m[2] + m[3]
	}
	return ""
}

// readOtherGroupLine reads the lines that rpk and kaf print above their tables, and rows that
// came without a header.
func (d *DumpReader) readOtherGroupLine(s Source, text string) {
	const longestLine = 600
	if len(text) > longestLine || strings.Count(text, " ") > 3 && !strings.ContainsAny(text, "0123456789") && !strings.Contains(text, "  ") {
		return
	}
	cells := splitCells(text)
	if len(cells) == 0 {
		return
	}
	key, value := strings.Join(cells[:min(len(cells)-1, 2)], " "), cells[len(cells)-1]
	switch {
	case len(cells) <= 3 && (key == "GROUP" || key == "Group ID:"):
		d.closeGroupTable()
		d.groups.named = value
	case len(cells) == 2 && (key == "STATE" || key == "State:") && groupStates[value]:
		d.emit(&GroupState{Source: s, Group: d.groups.named, State: value})
	case len(cells) == 1 && strings.HasSuffix(value, ":"):
		d.groups.topic = strings.TrimSuffix(value, ":")
	default:
		d.readHeadlessRow(s, cells)
	}
}

var groupStates = map[string]bool{
	"Stable": true, "Empty": true, "Dead": true, "Unknown": true, "PreparingRebalance": true, "CompletingRebalance": true,
	"AwaitingSync": true, "Assigning": true, "Reconciling": true, "NotReady": true,
}
