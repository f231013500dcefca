package parse

import (
	"slices"
	"strings"
)

// groupReader is the group table being read.
type groupReader struct {
	columns     []column // nil outside a table
	header      Source
	delimiter   rune   // what parts the cells of a CSV or Markdown table; 0 for blanks
	firstHeader Source // the header's first line, where header joins a wrapped one
	empty       bool   // no row has followed the header
	named       string // the group of a table with no GROUP column
	topic       string // the topic of a table with no TOPIC column
	tables      []*GroupOffsets
	byGroup     map[string]*GroupOffsets
	fragment    Source // the last line that was no row, which may be the first half of one
	strays      int
}

// maxStrays is how many lines that are no rows (a rule, an ellipsis, a remark, the wrapped
// end of a row) can stand together inside a table.
const maxStrays = 6

func (d *DumpReader) closeGroupTable() {
	g := &d.groups
	if g.empty && g.strays == 0 && slices.Contains(g.columns, colCurrent) {
		d.emit(&GroupOffsets{Source: g.header, Group: g.named})
	}
	d.flushGroupRows()
	g.columns, g.delimiter, g.empty, g.firstHeader = nil, 0, false, Source{}
}

func (d *DumpReader) flushGroupRows() {
	g := &d.groups
	for _, table := range g.tables {
		if slices.Contains(g.columns, colNew) {
			executed := strings.Contains(d.command, "--execute")
			dryRun := !executed && strings.Contains(d.command, "--reset-offsets")
			d.emit(&GroupReset{Source: table.Source, Group: table.Group, Rows: table.Rows, Executed: executed, DryRun: dryRun})
		} else {
			d.emit(table)
		}
	}
	g.tables, g.byGroup = nil, nil
}

func (d *DumpReader) readGroupRow(s Source, text string) bool {
	g := &d.groups
	if g.columns == nil {
		return false
	}
	var fields []string
	if g.delimiter != 0 {
		fields = splitFields(text, g.delimiter)
	}
	var ok bool
	switch {
	case slices.Contains(g.columns, colState):
		ok = d.readStateRow(s, splitCells(text))
	case slices.Contains(g.columns, colPartitionCount):
		ok = d.readMemberRow(s, splitCells(text))
	case len(fields) == len(g.columns):
		ok = d.readDelimitedRow(s, fields)
	default:
		split := splitPadded
		if g.delimiter == ',' {
			split = splitCells
		}
		cells := split(text)
		ok = d.readOffsetRow(s, cells)
		if !ok && g.strays > 0 && g.fragment.Line == s.Line-1 {
			ok = d.readOffsetRow(g.fragment, append(splitCells(g.fragment.Text), cells...))
		}
	}
	if g.fragment, g.strays = s, g.strays+1; ok {
		g.strays, g.empty = 0, false
	} else if g.strays > maxStrays {
		d.closeGroupTable()
	}
	return ok
}

// readOffsetRow anchors on the run of numeric cells. Positions cannot be trusted: long values
// push a row to the right, pastes squeeze spaces, and group names may hold spaces.
func (d *DumpReader) readOffsetRow(s Source, cells []string) bool {
	columns := d.groups.columns
	first := slices.IndexFunc(columns, column.numeric)
	for start := first; start < len(cells); start++ {
		row := GroupRow{Line: s.Line, Text: s.Text, Topic: d.groups.topic}
		if !readNumbers(&row, columns[first:], cells[start:]) {
			if !slices.Contains(columns[:first], colGroup) {
				return false
			}
			continue
		}
		group, extra := d.groups.named, start-first
		for i, c := range columns[:first] {
			switch c {
			case colGroup:
				group = strings.Join(cells[i:i+extra+1], " ")
			case colTopic:
				if row.Topic = cells[i]; i > slices.Index(columns, colGroup) {
					row.Topic = cells[i+extra]
				}
			}
		}
		d.addRowOrMember(s, group, row)
		return true
	}
	return false
}

// readDelimitedRow reads a row that has one field for each column, in whatever order they stand.
func (d *DumpReader) readDelimitedRow(s Source, fields []string) bool {
	group := d.groups.named
	for i, c := range d.groups.columns {
		switch fields[i] = strings.Trim(fields[i], " \t`*"); {
		case c == colTopic && fields[i] == "":
			return false // a row of totals
		case c == colGroup && fields[i] != "":
			group = fields[i]
		case c > colPartition && fields[i] == "":
			fields[i] = "-"
		case c.numeric():
			fields[i] = plainNumber(fields[i])
		}
	}
	row := GroupRow{Line: s.Line, Text: s.Text, Topic: d.groups.topic}
	if !readNumbers(&row, d.groups.columns, fields) {
		return false
	}
	d.addRowOrMember(s, group, row)
	return true
}

func (d *DumpReader) addRowOrMember(s Source, group string, row GroupRow) {
	if row.Topic != "-" && row.Partition >= 0 {
		d.addRow(s, group, row)
	} else if row.Owner != "" && row.Owner != "-" && d.admitRow() { // 0.10.2 to 1.0 list idle members in the offsets table
		d.emit(&GroupMember{Source: s, Group: group, ID: row.Owner})
	}
}

// readNumbers fills row from cells, which start at the first of columns.
func readNumbers(row *GroupRow, columns []column, cells []string) bool {
	for i, c := range columns {
		if i >= len(cells) {
			return !c.numeric()
		}
		if !c.numeric() {
			switch c {
			case colOwner:
				row.Owner = ownerOf(cells[i])
			case colTopic:
				row.Topic = cells[i]
			}
			continue
		}
		cell := cells[i]
		if i == len(columns)-1 && (i < len(cells)-1 || strings.ContainsAny(cell, promptMarks)) {
			cell = beforePrompt(cell)
		}
		n, ok := parseNumber(cell)
		if !ok {
			return false
		}
		switch c {
		case colPartition:
			if row.Partition = int(n.Value); !n.Known {
				row.Partition = -1
			}
		case colCurrent, colStart, colNew:
			if n.Value >= 0 { // Other tools print -1 for "no offset".
				row.Current = n
			}
		case colEnd:
			row.End = n
		case colLag:
			row.Lag = n
		}
	}
	return true
}

func ownerOf(cell string) string {
	if cell == "none" || cell == "–" || strings.HasPrefix(cell, "-") && (len(cell) == 1 || strings.ContainsAny(cell, promptMarks)) {
		return "-"
	}
	id, _, _ := strings.Cut(cell, "/") // 0.10.2 to 1.0 run a long id into the host.
	return id
}

func (d *DumpReader) addRow(s Source, group string, row GroupRow) {
	g := &d.groups
	if !d.admitRow() {
		return
	}
	if g.isNextSnapshot(group, row) {
		d.flushGroupRows()
	}
	if g.byGroup == nil {
		g.byGroup = map[string]*GroupOffsets{}
	}
	table := g.byGroup[group]
	if table == nil {
		table = &GroupOffsets{Source: s, Header: g.firstHeader, Group: group, Share: slices.Contains(g.columns, colStart) && !slices.Contains(g.columns, colCurrent)}
		g.byGroup[group], g.tables = table, append(g.tables, table)
	}
	table.Rows = append(table.Rows, row)
}

// isNextSnapshot reports whether a row starts the table over, as in a loop
// whose header was filtered out.
func (g *groupReader) isNextSnapshot(group string, row GroupRow) bool {
	table := g.byGroup[group]
	return table != nil && row.Topic != "" && table.Rows[0].Topic == row.Topic && table.Rows[0].Partition == row.Partition
}

// readHeadlessRow takes a line for a row that grep parted from its header, when its numbers add up.
func (d *DumpReader) readHeadlessRow(s Source, cells []string) {
	if g := &d.groups; g.delimiter != 0 && len(splitFields(strings.TrimSpace(s.Text), g.delimiter)) == len(g.columns) {
		return // It has a header, which has refused it.
	}
	for _, columns := range headlessLayouts {
		var row GroupRow
		names := slices.Index(columns, colPartition)
		if len(cells) <= names || !readNumbers(&row, columns[names:], cells[names:]) || !row.End.Known || row.Partition < 0 {
			continue
		}
		_, numericTopic := parseNumber(cells[names-1])
		owner, _ := parseNumber(row.Owner)
		addsUp := row.Current.Known == row.Lag.Known && (!row.Lag.Known || row.Current.Value+row.Lag.Value == row.End.Value)
		if addsUp && !numericTopic && !owner.Known && (row.Owner != "" || row.End.Value > 0) {
			d.closeGroupTable()
			d.groups.columns, d.groups.strays = columns, 0
			d.readOffsetRow(s, cells)
			return
		}
	}
}

// headlessLayouts are Kafka's table with and without GROUP, and rpk's with LOG-START-OFFSET.
var headlessLayouts = [][]column{
	{colGroup, colTopic, colPartition, colCurrent, colEnd, colLag, colOwner},
	{colTopic, colPartition, colCurrent, colEnd, colLag, colOwner},
	{colTopic, colPartition, colCurrent, colOtherNumber, colEnd, colLag, colOwner},
}
