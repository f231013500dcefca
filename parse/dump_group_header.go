package parse

import (
	"slices"
	"strings"
)

// column is the meaning of a column in a group table, whatever a tool calls it.
type column uint8

const (
	colOther column = iota
	colGroup
	colTopic
	colOwner
	colClient
	colType
	colTasks
	colState
	colMemberCount
	colPartitionCount
	// The columns from here on hold a number or a placeholder.
	colPartition
	colCurrent
	colStart
	colNew
	colEnd
	colLag
	colOtherNumber
)

func (c column) numeric() bool { return c >= colPartition }

// columnNames maps a header's words, in capitals and without separators, to their meaning.
var columnNames = map[string]column{
	"GROUP": colGroup, "GROUPID": colGroup, "CONSUMERGROUP": colGroup,
	"TOPIC": colTopic, "TOPICNAME": colTopic,
	"PARTITION": colPartition, "PID": colPartition, "PARTITIONID": colPartition,
	"CURRENTOFFSET": colCurrent, "OFFSET": colCurrent, "GROUPOFFSET": colCurrent,
	"CONSUMEROFFSET": colCurrent, "COMMITTEDOFFSET": colCurrent,
	"LOGENDOFFSET": colEnd, "LOGSIZE": colEnd, "HIGHWATERMARK": colEnd,
	"ENDOFFSET": colEnd, "NEWESTOFFSET": colEnd, "LATESTOFFSET": colEnd,
	"LAG": colLag, "OFFSETLAG": colLag, "CONSUMERLAG": colLag,
	"STARTOFFSET": colStart, "NEWOFFSET": colNew,
	"LEADEREPOCH": colOtherNumber, "LOGSTARTOFFSET": colOtherNumber,
	"OLDESTOFFSET": colOtherNumber, "LOWWATERMARK": colOtherNumber,
	"CONSUMERID": colOwner, "OWNER": colOwner, "MEMBERID": colOwner, "CONSUMER": colOwner, "MEMBER": colOwner,
	"CLIENTID": colClient, "TYPE": colType, "ASSIGNMENTS": colTasks,
	"STATE": colState, "#MEMBERS": colMemberCount, "#PARTITIONS": colPartitionCount,
	"HOST": colOther, "GROUPINSTANCEID": colOther, "INSTANCEID": colOther, "METADATA": colOther,
	"COORDINATOR": colOther, "(ID)": colOther, "ASSIGNMENTSTRATEGY": colOther, "ASSIGNMENT": colOther,
	"CURRENTEPOCH": colOther, "CURRENTASSIGNMENT": colOther, "TARGETEPOCH": colOther, "TARGETASSIGNMENT": colOther,
	"UPGRADED": colOther, "PROCESS": colOther, "MEMBERPROTOCOL": colOther, "MEMBEREPOCH": colOther,
	"TARGETASSIGNMENTEPOCH": colOther, "TOPOLOGYEPOCH": colOther,
}

var headerSeparators = strings.NewReplacer("-", "", "_", "", "*", "")

// readColumns names each column of a header, and counts the words that it does not know.
func readColumns(text string) (columns []column, unknown int) {
	words := splitCells(strings.ToUpper(headerSeparators.Replace(text)))
	for len(words) > 0 {
		meaning, n := columnNamed(words)
		if n == 0 {
			unknown++
		}
		columns = append(columns, meaning)
		words = words[max(n, 1):]
	}
	return columns, unknown
}

// columnNamed returns the column that the first words name, and how many they are; 0 if they name none.
func columnNamed(words []string) (column, int) {
	const longestName = 3 // words, as in "LOG END OFFSET"
	for n := min(longestName, len(words)); n > 0; n-- {
		if meaning, ok := columnNames[strings.Join(words[:n], "")]; ok {
			return meaning, n
		}
	}
	return colOther, 0
}

// longestHeader is several times the widest that Kafka's tools print.
const longestHeader = 1000

// groupHeader is what a table's header says of its rows.
type groupHeader struct {
	text       string
	columns    []column
	headerType GroupType // if only one tool prints such a header
	delimiter  rune      // between the cells of a CSV or Markdown table; 0 for blanks
}

func newGroupHeader(text string, columns []column) groupHeader {
	h := groupHeader{text: text, columns: columns, delimiter: delimiterOf(strings.TrimSpace(text), len(columns))}
	h.headerType = h.typeOfHeader()
	return h
}

func (h *groupHeader) has(c column) bool { return slices.Contains(h.columns, c) }

func (h *groupHeader) isOfOffsets() bool {
	return h.has(colPartition) && (h.has(colLag) || h.has(colCurrent) || h.has(colStart) || h.has(colNew))
}

// headerIn reads a line if it is the header of a group table.
func headerIn(l *dumpLine) (groupHeader, bool) {
	if !mayBeHeader(l.trimmed) {
		return groupHeader{}, false
	}
	columns, unknown := readColumns(l.text())
	if unknown >= len(columns)-unknown {
		return groupHeader{}, false
	}
	h := newGroupHeader(l.source().Text, columns)
	members := h.has(colPartitionCount) || h.has(colTasks) && h.has(colOwner)
	return h, h.isOfOffsets() || members || h.has(colState)
}

// repeats reports whether a line is the latest header once more.
func (r *groupReader) repeats(l *dumpLine) bool {
	return r.repeated.columns != nil && string(l.Text) == r.repeated.text
}

func (r *groupReader) readHeader(l *dumpLine) bool {
	if !r.repeats(l) {
		h, ok := headerIn(l)
		if !ok {
			return false
		}
		r.repeated = h
	}
	if r.repeated.has(colTopic) || !r.repeated.isOfOffsets() {
		r.flush()
	} // else kaf, which repeats its header under each topic
	r.firstHeader, r.empty = l.source(), len(r.tables) == 0
	r.groupHeader, r.header, r.strays = r.repeated, l.source(), 0
	return true
}

// readRestOfHeader reads the second half of a header that a narrow window broke in two.
func (r *groupReader) readRestOfHeader(l *dumpLine) bool {
	text := l.text()
	if !r.empty || l.Number != r.header.Line+1 || len(text) > longestHeader || strings.Trim(text, "-|: ") == "" {
		return false
	}
	for _, gap := range [...]string{"", " "} {
		joined := r.header
		joined.Line, joined.Text = l.Number, r.header.Text+gap+text
		if columns, unknown := readColumns(joined.Text); unknown == 0 && len(columns) >= len(r.columns) {
			r.groupHeader, r.header, r.strays = newGroupHeader(joined.Text, columns), joined, 0
			return true
		}
	}
	return false
}

// typeOfHeader goes by the columns that only one of Kafka's three tools prints.
func (h *groupHeader) typeOfHeader() GroupType {
	names := func(word string) bool { return strings.Contains(h.text, word) }
	switch {
	case names("ASSIGNMENT-STRATEGY"), names("CURRENT-EPOCH"), h.has(colCurrent) && names("CONSUMER-ID"):
		return ConsumerGroup
	case names("OFFSET-LAG"), h.has(colTasks), names("TARGET-ASSIGNMENT-EPOCH"):
		return StreamsGroup
	case h.has(colStart) && !h.has(colCurrent), names("MEMBER-EPOCH"), names("ASSIGNMENT-EPOCH"):
		return ShareGroup
	case h.columns[len(h.columns)-1] == colPartitionCount:
		return ConsumerGroup
	}
	return ""
}

func mayBeHeader(text []byte) bool {
	if len(text) > longestHeader || contains(text, "Partition: ") { // The second is kafka-topics.
		return false
	}
	for _, word := range [...]string{"PARTITION", "Partition", "Pid", "#MEMBERS", " STATE", "ASSIGNMENTS"} {
		if contains(text, word) {
			return true
		}
	}
	return contains(text, "partition") && (contains(text, "lag") || contains(text, "-offset"))
}
