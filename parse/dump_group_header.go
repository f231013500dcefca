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

func (r *groupReader) readHeader(l *dumpLine) bool {
	if !mayBeHeader(l.trimmed) {
		return false
	}
	columns, unknown := readColumns(l.text())
	has := func(c column) bool { return slices.Contains(columns, c) }
	offsets := has(colPartition) && (has(colLag) || has(colCurrent) || has(colStart) || has(colNew))
	members := has(colPartitionCount) || has(colTasks) && has(colOwner)
	if unknown >= len(columns)-unknown || !offsets && !members && !has(colState) {
		return false
	}
	if has(colTopic) || !offsets {
		r.flush()
	} // else kaf, which repeats its header under each topic
	r.firstHeader, r.empty = l.source(), len(r.tables) == 0
	r.setHeader(l.source(), columns)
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
			r.setHeader(joined, columns)
			return true
		}
	}
	return false
}

func (r *groupReader) setHeader(header Source, columns []column) {
	r.header, r.columns, r.strays = header, columns, 0
	r.delimiter = delimiterOf(strings.TrimSpace(header.Text), len(columns))
	r.headerType = r.typeOfHeader()
}

// typeOfHeader goes by the columns that only one of Kafka's three tools prints.
func (r *groupReader) typeOfHeader() GroupType {
	names := func(word string) bool { return strings.Contains(r.header.Text, word) }
	switch {
	case names("ASSIGNMENT-STRATEGY"), names("CURRENT-EPOCH"), r.has(colCurrent) && names("CONSUMER-ID"):
		return ConsumerGroup
	case names("OFFSET-LAG"), r.has(colTasks), names("TARGET-ASSIGNMENT-EPOCH"):
		return StreamsGroup
	case r.has(colStart) && !r.has(colCurrent), names("MEMBER-EPOCH"), names("ASSIGNMENT-EPOCH"):
		return ShareGroup
	case r.columns[len(r.columns)-1] == colPartitionCount:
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
