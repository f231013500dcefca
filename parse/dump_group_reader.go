package parse

import (
	"bytes"
	"cmp"
	"strings"
)

var groupFormat = format{
	words: []string{
		"PARTITION", "Partition", "partition", "logSize", "#MEMBERS", "ASSIGNMENTS", "GROUP", "Group ID", "STATE",
		"onsumer group ", "Share group ", "Streams group ", "GroupIdNotFound", "only be reset",
	},
	openings: []string{"State:", "Total"},
	shapes: []shape{
		{fits: isTopicTitle, endsIn: ":"},
		{fits: isHeadlessRow},
	},
	newReader: func(t *transcript) reader { return &groupReader{transcript: t} },
}

// groupReader reads the tables and sentences of the tools that describe groups.
type groupReader struct {
	*transcript
	groupTable
	named     string    // the group of a table with no GROUP column
	namedType GroupType // from the command line or a sentence
	topic     []byte    // the topic of a table with no TOPIC column
	tables    []*GroupOffsets
	byGroup   map[string]*GroupOffsets
	cells     []string    // of the latest row, kept for their room
	repeated  groupHeader // the latest header, which --all-groups prints again for each group
}

// groupTable is the table that is being read. It is zero outside one.
type groupTable struct {
	groupHeader
	header      Source
	firstHeader Source // the header's first line, where header joins a wrapped one
	empty       bool   // no row has followed the header
	fragment    Source // the last line that was no row, which may be the first half of one
	strays      int
}

// maxStrays is how many lines that are no rows (a rule, a remark, the wrapped end of a row)
// can stand together inside a table.
const maxStrays = 6

func (r *groupReader) groupType() GroupType { return cmp.Or(r.headerType, r.namedType) }

func (r *groupReader) following() bool { return r.columns != nil }

func (r *groupReader) follow(l *dumpLine) bool {
	isHeader := r.repeats(l)
	if isHeader {
		l.shareText(r.repeated.text)
	}
	if !isHeader && r.readRow(l.source(), l.text()) {
		r.strays, r.empty = 0, false
		r.readCommand(l.text()) // Kafka 3.8 and 3.9 end the table with no newline, so the prompt follows the last row.
		return true
	}
	if r.readRestOfHeader(l) {
		return true
	}
	if !isHeader && r.isDamagedRow(l.text()) {
		r.inexact.DamagedRows++
		r.strays, r.empty = 0, false
		return false
	}
	r.fragment = l.source()
	r.strays++
	if r.strays > maxStrays {
		r.flush()
	}
	return false
}

func (r *groupReader) readRow(s Source, text string) bool {
	switch {
	case r.has(colState):
		return r.readStateRow(s, splitCells(text))
	case r.has(colPartitionCount):
		return r.readMemberRow(s, splitCells(text))
	case r.has(colTasks):
		return r.readStreamsMemberRow(s, text)
	}
	return r.readOffsets(s, text)
}

func (r *groupReader) read(l *dumpLine) bool {
	if isTopicTitle(l.trimmed) {
		r.topic = append(r.topic[:0], l.trimmed[:len(l.trimmed)-1]...)
		return true
	}
	return r.readSentence(l) || r.readHeader(l) || r.readSummary(l) || r.readHeadlessRow(l)
}

// isTopicTitle recognises the "orders:" that kaf prints above each topic's table.
func isTopicTitle(text []byte) bool { return hasSuffix(text, ":") && !bytes.ContainsAny(text, " \t") }

func (r *groupReader) flush() {
	if r.empty && r.strays == 0 && r.has(colCurrent) {
		r.emit(&GroupOffsets{Source: r.header, Group: r.named, Type: r.groupType()})
	}
	r.flushRows()
	r.groupTable = groupTable{}
}

func (r *groupReader) flushRows() {
	for _, table := range r.tables {
		if !r.has(colNew) {
			r.emit(table)
			continue
		}
		reset := &GroupReset{Source: table.Source, Group: table.Group, Rows: table.Rows, Type: table.Type}
		reset.Executed = strings.Contains(r.command, "-execute") // The tool takes one dash too.
		reset.DryRun = !reset.Executed && strings.Contains(r.command, "--reset-offsets")
		r.emit(reset)
	}
	if len(r.byGroup) > 1 { // A map that has grown is slow to clear.
		r.byGroup = nil
	}
	clear(r.byGroup)
	r.tables = r.tables[:0]
}

const quote = "['`\"‘’]"

var (
	groupSentence = newPattern(`([Cc]onsumer|Share|Streams) group ` + quote + `?(.*?)` + quote + `? ` +
		`(has no active members|has no offset information|is rebalancing|does not exist(?: or is rebalancing)?)`)
	groupMissing = newPattern(
		`GroupIdNotFoundException: (?:Group|The group id) (.+?) (?:not found|does not exist|was not found)`)
	resetRefused = newPattern(`can only be reset if the group ` + quote + `(.*?)` + quote + ` is inactive`)
	groupOption  = newPattern(
		`(?:\s--?group[ =]\s*|\b(?:rpk|kaf) +group +describe +)(?:"([^"]*)"|'([^']*)'|([^\s` + "`" + `]+))`)
	groupTool = newPattern(`kafka-(consumer|share|streams)-groups`)
)

var sentenceStates = map[string]string{
	"has no active members":            "Empty",
	"is rebalancing":                   "Rebalancing",
	"does not exist":                   "Dead",
	"does not exist or is rebalancing": "Unknown",
}

func (r *groupReader) noteCommand(command string) {
	r.named, r.namedType = "", ""
	if m := groupOption.find(command); m != nil {
		r.named = m[1] + m[2] + m[3]
	}
	if m := groupTool.find(command); m != nil {
		r.namedType = GroupType(m[1])
	}
}

func (r *groupReader) readSentence(l *dumpLine) bool {
	if m := l.match(resetRefused, "only be reset"); m != nil {
		r.emit(&GroupReset{Source: l.source(), Group: m[1], Refused: true, Type: r.namedType})
		return true
	}
	if m := l.match(groupMissing, "GroupIdNotFound"); m != nil {
		r.nameGroup(m[1])
		r.emit(&GroupState{Source: l.source(), Group: r.named, State: "Dead", Type: r.namedType})
		return true
	}
	m := l.match(groupSentence, " group ")
	if m == nil {
		return false
	}
	r.nameGroup(m[2])
	r.namedType = GroupType(strings.ToLower(m[1]))
	if state, ok := sentenceStates[m[3]]; ok {
		r.emit(&GroupState{Source: l.source(), Group: r.named, State: state, Type: r.namedType})
	} else {
		r.emit(&GroupOffsets{Source: l.source(), Group: r.named, Share: r.namedType == ShareGroup, Type: r.namedType})
	}
	return true
}

// nameGroup notes the group of a sentence. With 2>&1 the sentence can land under its own table.
func (r *groupReader) nameGroup(group string) {
	if r.named == "" && len(r.tables) == 1 && r.tables[0].Group == "" {
		r.tables[0].Group = group
	}
	r.flushRows()
	r.named = group
}

// readSummary reads the lines that rpk and kaf print above and below their tables.
func (r *groupReader) readSummary(l *dumpLine) bool {
	if !hasAnyPrefix(bytes.TrimLeft(l.trimmed, "`| "), "GROUP", "Group ID:", "STATE", "State:", "Total") {
		return false
	}
	cells := splitCells(l.text())
	key, value := strings.Join(cells[:len(cells)-1], " "), cells[len(cells)-1]
	inKafOutput := len(r.topic) > 0 && (r.named != "" || r.following()) && !r.has(colTopic)
	switch {
	case key == "GROUP" || key == "Group ID:":
		r.flush()
		r.named = value
	case (key == "STATE" || key == "State:") && groupStates[value]:
		r.emit(&GroupState{Source: l.source(), Group: r.named, State: value})
	case inKafOutput && len(cells) == 3 && cells[0] == "Total" && numberIn(value).Known:
		if r.admitRow() {
			r.emit(&GroupTotal{Source: l.source(), Group: r.named, Topic: string(r.topic), Lag: numberIn(value).Value})
		}
	default:
		return false
	}
	return true
}
