package parse

import (
	"math/bits"
	"slices"
)

// headlessLayouts are Kafka's table with and without GROUP, and rpk's with LOG-START-OFFSET.
var headlessLayouts = [][]column{
	{colGroup, colTopic, colPartition, colCurrent, colEnd, colLag, colOwner, colOther, colClient},
	{colTopic, colPartition, colCurrent, colEnd, colLag, colOwner, colOther, colClient},
	{colTopic, colPartition, colCurrent, colOtherNumber, colEnd, colLag, colOwner, colClient, colOther},
}

// readHeadlessRow takes a line for a row that grep parted from its header, when its numbers add up.
func (r *groupReader) readHeadlessRow(l *dumpLine) bool {
	columns := headlessLayout(l.trimmed)
	if columns == nil {
		return false
	}
	if r.delimiter != 0 && len(splitFields(l.text(), r.delimiter)) == len(r.columns) {
		return false // It has a header, which has refused it.
	}
	r.flush()
	r.columns = columns
	return r.readPaddedRow(l.source(), splitCells(l.text()))
}

// leadingCell is one of the first cells of a line that may be a row.
type leadingCell struct {
	Number
	present bool
	numeric bool // a number or a placeholder
}

// isHeadlessRow is asked of every line of free text, so it allocates nothing and gives up early.
func isHeadlessRow(text []byte) bool { return mayHaveTwoNumbers(text) && headlessLayout(text) != nil }

// headlessLayout returns the layout in which the numbers of text add up, or nil.
func headlessLayout(text []byte) []column {
	const longestRow = 600
	if len(text) > longestRow {
		return nil
	}
	var cells [7]leadingCell // as far as the owner
	for i := range cells {
		cells[i], text = nextLeadingCell(text)
		if (i == 2 || i == 3) && !cells[i].numeric {
			return nil
		}
	}
	for _, columns := range headlessLayouts {
		if addsUp(columns, cells[:]) {
			return columns
		}
	}
	return nil
}

// mayHaveTwoNumbers tests how the third and the fourth cell start, which are numbers in each layout.
func mayHaveTwoNumbers(text []byte) bool {
	starts := cellStarts(text)
	for cell := 1; cell <= 4; cell, starts = cell+1, starts&(starts-1) {
		if starts == 0 {
			return len(text) > maskedBytes
		}
		first := text[bits.TrailingZeros64(starts)]
		if first == boxBar[0] { // A bar counts as no cell.
			return true
		}
		if cell >= 3 && !mayOpenNumber[first] {
			return false
		}
	}
	return true
}

var mayOpenNumber = func() (table [256]bool) {
	for _, c := range "-0123456789" {
		table[c] = true
	}
	for _, word := range placeholders {
		table[word[0]] = true
	}
	return table
}()

func addsUp(columns []column, cells []leadingCell) bool {
	for i, cell := range cells {
		if columns[i].numeric() && !cell.numeric {
			return false
		}
	}
	under := func(c column) leadingCell { return cells[slices.Index(columns, c)] }
	partition, end, lag, owner := under(colPartition), under(colEnd), under(colLag), under(colOwner)
	row := GroupRow{Current: unlessNegative(under(colCurrent).Number), End: end.Number, Lag: lag.Number}
	if under(colTopic).numeric || !partition.Known || partition.Value < 0 || owner.Known {
		return false
	}
	if !owner.present && end.Value <= 0 {
		return false // Zeros add up anywhere.
	}
	return row.addsUp()
}

// nextLeadingCell splits as splitCells does, and reads as parseNumber does.
func nextLeadingCell(text []byte) (leadingCell, []byte) {
	start, end := nextCell(text, 0)
	word := text[start:end]
	cell := leadingCell{present: len(word) > 0, numeric: isPlaceholder(word)}
	sign := skipped(word, 0, "-")
	const mostDigits = 18 // that always fit
	if value, stop := digits(word, sign); stop == len(word) && stop > sign && stop-sign <= mostDigits {
		if sign > 0 {
			value = -value
		}
		cell.Number, cell.numeric = Number{Value: value, Known: true}, true
	}
	return cell, text[end:]
}

// nextCell returns the bounds of the first cell from i. Both are len(text) if there is none.
func nextCell(text []byte, i int) (start, end int) {
	for {
		for i < len(text) && isCellSeparator[text[i]] {
			i++
		}
		start = i
		for i < len(text) && !isCellSeparator[text[i]] {
			i++
		}
		if string(text[start:i]) != boxBar {
			return start, i
		}
	}
}
