package parse

import (
	"slices"
	"strings"
)

// readOffsets reads a row of an offsets table, or of the outcome of a reset.
func (r *groupReader) readOffsets(s Source, text string) bool {
	if r.delimiter != 0 {
		if fields := splitFields(text, r.delimiter); len(fields) == len(r.columns) {
			return r.readDelimitedRow(s, fields)
		}
	}
	if r.delimiter != ',' {
		text = joinThousands(text)
	}
	r.cells = appendCells(r.cells[:0], text)
	if r.readPaddedRow(s, r.cells) {
		return true
	}
	mayBeWrapped := r.strays > 0 && r.fragment.Line == s.Line-1
	return mayBeWrapped && r.readPaddedRow(r.fragment, append(splitCells(r.fragment.Text), r.cells...))
}

// readPaddedRow anchors on the run of numeric cells. Positions cannot be trusted: long values
// push a row to the right, pastes squeeze spaces, and group names may hold spaces.
func (r *groupReader) readPaddedRow(s Source, cells []string) bool {
	first := slices.IndexFunc(r.columns, column.numeric)
	if first < 0 {
		return false
	}
	names := r.columns[:first]
	for start := first; start < len(cells); start++ {
		row := GroupRow{Line: s.Line, Text: s.Text, Topic: string(r.topic)}
		if !readCells(&row, r.columns[first:], cells[start:]) {
			if !slices.Contains(names, colGroup) {
				return false
			}
			continue
		}
		// With no cell to spare, a name with spaces is no likelier than a damaged number.
		if start > first && len(cells) <= len(r.columns) && !row.addsUp() {
			return false
		}
		row.ClientID = paddedClient(r.columns[first:], cells[start:])
		group, extra := r.named, start-first // The extra cells are words of the group's name.
		for i, c := range names {
			switch {
			case c == colGroup:
				group = strings.Join(cells[i:i+extra+1], " ")
			case c == colTopic && i > slices.Index(names, colGroup):
				row.Topic = cells[i+extra]
			case c == colTopic:
				row.Topic = cells[i]
			}
		}
		r.addRowOrMember(s, group, row)
		return true
	}
	return false
}

// paddedClient finds the client id. Kafka prints it last, after the owner and the host, and it may hold spaces.
func paddedClient(columns []column, cells []string) string {
	client, owner := slices.Index(columns, colClient), slices.Index(columns, colOwner)
	switch {
	case client < 0:
		return ""
	case len(cells) == len(columns):
		return clientOf(cells[client : client+1])
	case client != len(columns)-1 || owner != client-2 || owner >= len(cells):
		return ""
	case strings.Contains(cells[owner], "/"): // The id ran into the host.
		return clientOf(cells[owner+1:])
	}
	return clientOf(cells[min(client, len(cells)):])
}

// clientOf joins the words of a client id. Where a prompt is glued to it, its end cannot be found.
func clientOf(words []string) string {
	id := strings.Join(words, " ")
	if id == "-" || strings.ContainsAny(id, "$@>") || strings.HasSuffix(id, "#") {
		return ""
	}
	return id
}

// readDelimitedRow reads a row that has one field for each column, in whatever order they stand.
func (r *groupReader) readDelimitedRow(s Source, fields []string) bool {
	group := r.named
	row := GroupRow{Line: s.Line, Text: s.Text, Topic: string(r.topic)}
	for i, c := range r.columns {
		fields[i] = strings.Trim(fields[i], " \t`*")
		switch {
		case c == colTopic && fields[i] == "":
			return false // a row of totals
		case c == colGroup && fields[i] != "":
			group = fields[i]
		case c == colClient:
			row.ClientID = clientOf(fields[i : i+1])
		case c > colPartition && fields[i] == "":
			fields[i] = "-"
		case c.numeric():
			fields[i] = plainNumber(fields[i])
		}
	}
	if !readCells(&row, r.columns, fields) {
		return false
	}
	r.addRowOrMember(s, group, row)
	return true
}

// readCells fills row from cells, which start at the first of columns.
func readCells(row *GroupRow, columns []column, cells []string) bool {
	rounded := 0
	for i, c := range columns {
		if i >= len(cells) {
			if c.numeric() {
				return false
			}
			break
		}
		cell := cells[i]
		switch {
		case c == colOwner:
			row.Owner = ownerOf(cell)
		case c == colTopic:
			row.Topic = cell
		case c.numeric():
			mayHavePrompt := i == len(columns)-1 && (i < len(cells)-1 || strings.ContainsAny(cell, promptMarks))
			n, exact, ok := readNumberCell(cell, mayHavePrompt)
			if !ok || !exact && c == colPartition {
				return false
			}
			if !exact && c != colOtherNumber {
				rounded++
			}
			row.setNumber(c, n)
		}
	}
	row.Rounded = rounded > 0
	if rounded == 1 {
		row.workOutThirdNumber()
	}
	return true
}

func readNumberCell(cell string, mayHavePrompt bool) (n Number, exact, ok bool) {
	if n, ok := parseNumber(cell); ok {
		return n, true, true
	}
	if n, ok := parseScientific(cell); ok {
		return n, n.Known, true
	}
	if !mayHavePrompt {
		return Number{}, false, false
	}
	n, ok = parseNumber(beforePrompt(cell))
	return n, true, ok
}

func (row *GroupRow) setNumber(c column, n Number) {
	switch c {
	case colPartition:
		row.Partition = -1
		if n.Known {
			row.Partition = int(n.Value)
		}
	case colCurrent, colStart, colNew:
		row.Current = unlessNegative(n)
	case colEnd:
		row.End = n
	case colLag:
		row.Lag = n
	}
}

// addsUp reports whether the lag is what the offsets give. With no committed offset there is none.
func (row *GroupRow) addsUp() bool {
	if !row.End.Known || row.Current.Known != row.Lag.Known {
		return false
	}
	return !row.Lag.Known || row.Current.Value+row.Lag.Value == row.End.Value
}

func (row *GroupRow) workOutThirdNumber() {
	switch {
	case row.Current.Known && row.End.Known:
		row.Lag = Number{Value: row.End.Value - row.Current.Value, Known: true}
	case row.Current.Known && row.Lag.Known:
		row.End = Number{Value: row.Current.Value + row.Lag.Value, Known: true}
	case row.End.Known && row.Lag.Known:
		row.Current = Number{Value: row.End.Value - row.Lag.Value, Known: true}
	}
}

func ownerOf(cell string) string {
	dashAndPrompt := strings.HasPrefix(cell, "-") && strings.ContainsAny(cell, promptMarks)
	if cell == "none" || cell == "–" || cell == "-" || dashAndPrompt {
		return "-"
	}
	id, _, _ := strings.Cut(cell, "/") // 0.10.2 to 1.0 run a long id into the host.
	return id
}

func (r *groupReader) addRowOrMember(s Source, group string, row GroupRow) {
	if row.Topic != "-" && row.Partition >= 0 {
		r.addRow(s, group, row)
		return
	}
	if row.Topic != "-" && row.Current.Known && row.End.Known {
		r.inexact.DamagedRows++ // It has offsets, and no partition for them.
	}
	// 0.10.2 to 1.0 list idle members in the offsets table.
	if row.Owner != "" && row.Owner != "-" && r.admitRow() {
		r.emit(&GroupMember{Source: s, Group: group, ID: row.Owner, Type: r.groupType(), ClientID: row.ClientID})
	}
}

func (r *groupReader) addRow(s Source, group string, row GroupRow) {
	if !r.admitRow() {
		return
	}
	if row.Rounded {
		r.inexact.RoundedRows++
	}
	if r.isNextSnapshot(group, row) {
		r.flushRows()
	}
	if r.byGroup == nil {
		r.byGroup = map[string]*GroupOffsets{}
	}
	table := r.byGroup[group]
	if table == nil {
		table = &GroupOffsets{Source: s, Header: r.firstHeader, Group: group, Type: r.groupType(), Command: r.command}
		table.Share = r.has(colStart) && !r.has(colCurrent)
		r.byGroup[group] = table
		r.tables = append(r.tables, table)
	}
	table.Rows = append(table.Rows, row)
}

// isNextSnapshot reports whether a row starts the table over, as in a loop whose header was filtered out.
func (r *groupReader) isNextSnapshot(group string, row GroupRow) bool {
	table := r.byGroup[group]
	if table == nil || row.Topic == "" {
		return false
	}
	return table.Rows[0].Topic == row.Topic && table.Rows[0].Partition == row.Partition
}
