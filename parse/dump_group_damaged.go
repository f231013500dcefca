package parse

import (
	"slices"
	"strings"
)

// isDamagedRow recognises a line that would be a row but for some of its numbers, such as a spreadsheet's "####".
func (r *groupReader) isDamagedRow(text string) bool {
	if !r.has(colPartition) {
		return false
	}
	var cells []string
	if r.delimiter != 0 {
		cells = splitFields(text, r.delimiter)
	} else {
		cells = splitCells(text)
	}
	if len(cells) > len(r.columns) || slices.ContainsFunc(r.columns[len(cells):], column.numeric) {
		return false
	}
	numbers, damaged := 0, 0
	for i, c := range r.columns[:len(cells)] {
		cell := strings.TrimSpace(cells[i])
		n, isNumber := parseNumber(cell)
		switch {
		case c == colTopic && (isNumber || cell == ""):
			return false // a row of totals, or of another table
		case c.numeric() && strings.Contains(cell, ":"):
			return false // the output of `date`
		case c.numeric() && n.Known:
			numbers++
		case c.numeric() && !isNumber:
			damaged++
		}
	}
	return damaged > 0 && damaged <= numbers
}
