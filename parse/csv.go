package parse

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
)

// csvExport reads a CSV export that has a message column, and writes each line of each
// message as a JSON event on the line where it stood, so that line numbers stay true.
type csvExport struct {
	rows    *csv.Reader
	budget  *io.LimitedReader
	maxRow  int64
	columns map[string]int // by the JSON member that each one becomes
	header  int            // the line of the header
	out     bytes.Buffer
	line    int
}

// csvColumns gives the names that exporters use, the preferred one first.
var csvColumns = map[string][]string{
	"message":     {"message", "msg", "log", "raw", "textpayload", "logmessage", "logentry", "content", "line"},
	"time":        {"timestamp", "time", "date", "datetime", "timegenerated"},
	"level":       {"level", "log.level", "loglevel", "severity", "status"},
	"source_host": {"logstream", "logstreamname", "pod", "pod_name", "podname", "host", "hostname", "host.name"},
}

// maxTitleLines is how many lines (a title, a blank one, Excel's "sep=;") may stand above the header.
const maxTitleLines = 3

func newCSVExport(head []byte, source io.Reader, maxRow int) (*csvExport, bool) {
	for number := 1; number <= maxTitleLines+1; number++ {
		var line []byte
		line, head = nextLine(head)
		if c := at(line, 0); c == '[' || c == '{' || isDigit(c) || isException(line) {
			break // A log has begun.
		}
		for _, comma := range ",;\t" {
			if columns := readCSVHeader(string(line), comma, number == 1); columns != nil {
				budget := &io.LimitedReader{R: source}
				rows := csv.NewReader(budget)
				rows.Comma, rows.FieldsPerRecord, rows.LazyQuotes, rows.ReuseRecord = comma, -1, true, true
				limit := int64(max(maxRow, maxRecordBytes))
				return &csvExport{rows: rows, budget: budget, maxRow: limit, columns: columns, header: number, line: 1}, true
			}
		}
	}
	return nil, false
}

// readCSVHeader returns the columns of a header, or nil. To take a sentence such as "see the
// config, log, and table" for one would lose the whole file, so where there is doubt, a
// second known name must stand beside the message's.
func readCSVHeader(line string, comma rune, first bool) map[string]int {
	if !strings.ContainsRune(line, comma) {
		return nil
	}
	names := splitFields(strings.ToLower(line), comma)
	for i, name := range names {
		names[i] = strings.Trim(name, `"@_ `)
	}
	columns := map[string]int{}
	for member, synonyms := range csvColumns {
		for _, name := range slices.Backward(synonyms) {
			if i := slices.Index(names, name); i >= 0 {
				columns[member] = i
			}
		}
	}
	_, hasMessage := columns["message"]
	if doubt := !first || strings.Contains(line, string(comma)+" "); !hasMessage || doubt && len(columns) < 2 {
		return nil
	}
	return columns
}

func (e *csvExport) Read(p []byte) (int, error) {
	for e.out.Len() == 0 {
		e.budget.N = e.maxRow
		row, err := e.rows.Read()
		if e.budget.N == 0 {
			return 0, fmt.Errorf("a CSV row after line %d is longer than the line limit; is a quote left open?", e.line)
		}
		if err != nil {
			return 0, err
		}
		if index := e.columns["message"]; index < len(row) {
			if line, _ := e.rows.FieldPos(index); line > e.header {
				e.writeRow(row, index, line)
			}
		}
	}
	return e.out.Read(p)
}

var jsonEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ")

func (e *csvExport) writeRow(row []string, index, line int) {
	for ; e.line < line; e.line++ {
		e.out.WriteByte('\n')
	}
	members := []string{"level", "time", "source_host"}
	for text := range strings.Lines(row[index]) {
		e.out.WriteByte('{')
		for _, member := range members {
			if i, ok := e.columns[member]; ok && i < len(row) {
				e.writeMember(member, row[i])
			}
		}
		e.writeMember("message", strings.TrimSuffix(text, "\n"))
		e.out.WriteString("}\n")
		e.line++
		members = members[len(members)-2:] // A level would make each line a record.
	}
}

func (e *csvExport) writeMember(name, value string) {
	for _, part := range [...]string{`"`, name, `":"`, jsonEscaper.Replace(value), `",`} {
		e.out.WriteString(part)
	}
}
