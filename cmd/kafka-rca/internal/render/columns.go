package render

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// grid is lines of command output, by character.
type grid [][]rune

func newGrid(lines []string) (g grid) {
	for _, line := range lines {
		g = append(g, []rune(line))
	}
	return g
}

func (g grid) width() (widest int) {
	for _, row := range g {
		widest = max(widest, len(row))
	}
	return widest
}

// isGap reports whether no row has anything in a column.
func (g grid) isGap(column int) bool {
	return !slices.ContainsFunc(g, func(row []rune) bool { return column < len(row) && row[column] != ' ' })
}

// narrowed shrinks the gaps that all lines share to two spaces. Kafka's tools pad a table to twice the width of a screen.
func narrowed(lines []string) []string {
	g, kept := newGrid(lines), make([][]rune, len(lines))
	for column := range g.width() {
		if column >= 2 && g.isGap(column) && g.isGap(column-1) && g.isGap(column-2) {
			continue
		}
		for i, row := range g {
			if column < len(row) {
				kept[i] = append(kept[i], row[column])
			}
		}
	}
	all := make([]string, len(lines))
	for i, row := range kept {
		all[i] = string(row)
	}
	return all
}

// leftColumns returns as many whole columns of a table as fit a width, with "…" for the rest.
// It returns nil if the lines are no table, or so few of its columns fit that they would say nothing.
func leftColumns(lines []string, width int) []string {
	const fewestColumns = 4
	g := newGrid(lines)
	if len(lines) < 2 || strings.ContainsAny(strings.Join(lines, ""), "\t\n") {
		return nil
	}
	if g.width() <= width {
		return lines
	}
	end, columns := 0, 0
	for column := 1; column < width-1; column++ {
		if g.isGap(column) && !g.isGap(column-1) {
			end, columns = column, columns+1
		}
	}
	if columns < fewestColumns {
		return nil
	}
	var all []string
	for _, row := range g {
		all = append(all, padded(string(head(row, end)), end)+" …")
	}
	return all
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}
