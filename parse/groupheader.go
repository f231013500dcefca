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
	"CURRENTOFFSET": colCurrent, "OFFSET": colCurrent, "GROUPOFFSET": colCurrent, "CONSUMEROFFSET": colCurrent, "COMMITTEDOFFSET": colCurrent,
	"LOGENDOFFSET": colEnd, "LOGSIZE": colEnd, "HIGHWATERMARK": colEnd, "ENDOFFSET": colEnd, "NEWESTOFFSET": colEnd, "LATESTOFFSET": colEnd,
	"LAG": colLag, "OFFSETLAG": colLag, "CONSUMERLAG": colLag,
	"STARTOFFSET": colStart, "NEWOFFSET": colNew,
	"LEADEREPOCH": colOtherNumber, "LOGSTARTOFFSET": colOtherNumber, "OLDESTOFFSET": colOtherNumber, "LOWWATERMARK": colOtherNumber,
	"CONSUMERID": colOwner, "OWNER": colOwner, "MEMBERID": colOwner, "CONSUMER": colOwner,
	"STATE": colState, "#MEMBERS": colMemberCount, "#PARTITIONS": colPartitionCount,
	"HOST": colOther, "TYPE": colOther, "CLIENTID": colOther, "GROUPINSTANCEID": colOther, "INSTANCEID": colOther, "METADATA": colOther,
	"COORDINATOR": colOther, "(ID)": colOther, "ASSIGNMENTSTRATEGY": colOther, "ASSIGNMENT": colOther,
	"CURRENTEPOCH": colOther, "CURRENTASSIGNMENT": colOther, "TARGETEPOCH": colOther, "TARGETASSIGNMENT": colOther, "UPGRADED": colOther,
}

var headerSeparators = strings.NewReplacer("-", "", "_", "", "*", "")

// readColumns names each column of a header, and counts the words that it does not know.
func readColumns(text string) (columns []column, unknown int) {
	const longestName = 3 // words, as in "LOG END OFFSET"
	words := splitCells(strings.ToUpper(headerSeparators.Replace(text)))
	for len(words) > 0 {
		n := min(longestName, len(words))
		for ; n > 0; n-- {
			if meaning, ok := columnNames[strings.Join(words[:n], "")]; ok {
				columns = append(columns, meaning)
				break
			}
		}
		if n == 0 {
			columns, unknown, n = append(columns, colOther), unknown+1, 1
		}
		words = words[n:]
	}
	return columns, unknown
}

func (d *DumpReader) readGroupHeader(s Source, text string) bool {
	const longestHeader = 1000
	g := &d.groups
	if len(text) > longestHeader {
		return false
	}
	// A header that a narrow window broke in two.
	wrapped := g.columns != nil && g.empty && s.Line == g.header.Line+1
	if !wrapped && !mayBeHeader(text) {
		return false
	}
	if wrapped {
		for _, joined := range []string{g.header.Text + text, g.header.Text + " " + text} {
			if columns, unknown := readColumns(joined); unknown == 0 && len(columns) >= len(g.columns) && strings.Trim(text, "-|: ") != "" {
				g.columns, g.header.Text, g.header.Line, g.strays = columns, joined, s.Line, 0
				g.delimiter = delimiterOf(joined, len(columns))
				return true
			}
		}
	}
	columns, unknown := readColumns(text)
	has := func(c column) bool { return slices.Contains(columns, c) }
	offsets := has(colPartition) && (has(colLag) || has(colCurrent) || has(colStart) || has(colNew))
	if unknown >= len(columns)-unknown || !offsets && !has(colPartitionCount) && !has(colState) {
		return false
	}
	if has(colTopic) || !offsets {
		d.closeGroupTable()
	} // else kaf, which repeats its header under each topic
	g.firstHeader = s
	g.columns, g.header, g.strays, g.empty = columns, s, 0, len(g.tables) == 0
	g.delimiter = delimiterOf(text, len(columns))
	return true
}

func mayBeHeader(text string) bool {
	if strings.Contains(text, "Partition: ") {
		return false // kafka-topics
	}
	for _, word := range [...]string{"PARTITION", "Partition", "Pid", "#MEMBERS", " STATE"} {
		if strings.Contains(text, word) {
			return true
		}
	}
	return strings.Contains(text, "partition") && (strings.Contains(text, "lag") || strings.Contains(text, "-offset"))
}
