package parse

import (
	"regexp"
	"strconv"
	"strings"
)

// Dump is a piece of command output. It is one of the pointer types of this package that
// embed [Source]; later releases may add more.
type Dump interface {
	Where() Source
}

// Source is where a dump, or a row of one, stands in its input.
type Source struct {
	Line   int
	Text   string // that line, less any wrapper
	Stream string
	Stamp  Stamp // the line's own time, or that of a `date` line above it
}

// Where returns s, so that every type that embeds a Source is a Dump.
func (s Source) Where() Source { return s }

// Number is a cell that may hold no value. Kafka's "-" is unknown, never 0.
type Number struct {
	Value int64
	Known bool
}

func parseNumber(cell string) (Number, bool) {
	switch cell {
	case "-", "unknown", "N/A", "n/a", "–", "—":
		return Number{}, true
	}
	if cell == "" || !isDigit(cell[len(cell)-1]) {
		return Number{}, false
	}
	n, err := strconv.ParseInt(cell, 10, 64)
	return Number{Value: n, Known: err == nil}, err == nil
}

// DumpReader finds command output among the records of one input.
type DumpReader struct {
	emit    func(Dump)
	maxRows int
	rows    int
	date    Stamp
	command string // the latest command line
	groups  groupReader
	topic   *Topic
	config  *Config
	quorum  quorumReader
	inodes  bool // the open df table counts inodes
	pod     podReader
	gc      gcReader
	crash   *JVMCrash
}

// NewDumpReader returns a reader that calls emit with each dump once it is complete.
// Group and topic rows past maxRows are dropped.
func NewDumpReader(maxRows int, emit func(Dump)) *DumpReader {
	return &DumpReader{emit: emit, maxRows: maxRows}
}

// Add reads the next record. Records must come in input order.
func (d *DumpReader) Add(r *Record) {
	if !r.loose {
		return
	}
	if r.Lines[0].Kind == Header && d.readLoggedConfig(r) {
		return
	}
	for _, line := range r.Lines {
		if line.Kind == Frame || line.Kind == Header && r.Level != NoLevel && !isJVMTag(r.Message()) {
			continue
		}
		s := Source{Line: line.Number, Text: string(line.Text), Stream: string(r.Stream), Stamp: r.Stamp}
		if r.Stamp.Detail == NoTime || line.Kind != Header && r.Lines[0].Kind == Header {
			s.Stamp = d.date
		}
		d.readLine(s, line.Kind)
	}
}

// Close emits what is still open, and returns how many rows were dropped at the limit.
func (d *DumpReader) Close() (dropped int) {
	d.closeTables()
	return max(0, d.rows-d.maxRows)
}

func (d *DumpReader) closeTables() {
	d.closeGroupTable()
	d.closeTopic()
	d.closeConfig()
	d.closeQuorum()
	d.closePod()
	d.closeCrash()
}

func (d *DumpReader) admitRow() bool {
	d.rows++
	return d.rows <= d.maxRows
}

func (d *DumpReader) readLine(s Source, kind LineKind) {
	text := strings.TrimSpace(s.Text)
	switch {
	case d.readGroupRow(s, text):
		d.readCommand(text) // Kafka 3.8 and 3.9 end the table with no newline, so the prompt follows the last row.
	case kind == Setting && d.readSetting(s, text):
	case d.readDate(text), d.readGroupSentence(s, text), d.readCommand(text), d.readGroupHeader(s, text):
	case d.readTopic(s, text), d.readConfigHeading(s, text), d.readLogDirs(s, text), d.readQuorum(s, text):
	case d.readGC(s, text), d.readKill(s, text), d.readCrash(s, text), d.readDisk(s, text), d.readEndOffset(s, text):
	default:
		d.readOtherGroupLine(s, text)
	}
}

// readDate reads the output of `date`, or the clock in the corner of `watch`.
func (d *DumpReader) readDate(text string) bool {
	text = strings.Trim(text, "#=-* ")
	if strings.HasPrefix(text, "Every ") {
		d.readCommand(text)
		text = strings.TrimSpace(text[strings.LastIndex(text, ": ")+1:])
		if gap := strings.LastIndex(text, "   "); gap >= 0 {
			text = text[gap+3:]
		}
	}
	const longestDate = len("Fri, 25 Dec 2026 10:08:30.123456789 PM +01:00")
	if len(text) > longestDate {
		return false
	}
	stamp, n := readStamp([]byte(text))
	if n == 0 || len(text)-n > len(" CEST") {
		return false
	}
	d.closeTables()
	d.date = stamp
	return true
}

var toolName = regexp.MustCompile(`(?:kafka-[a-z-]+(?:\.sh|\.bat)?|kafka\.(?:admin|tools)\.\w+)\s+(?:--|\\)|\b(?:rpk|kaf) +group |(?:^|[$#>] )df\b`)

// readCommand notes a command line. It names the group of a table that has no GROUP column,
// and tells `df -i` from `df` and a reset from a dry run.
func (d *DumpReader) readCommand(text string) bool {
	if !strings.Contains(text, " -") && !strings.Contains(text, "df") && !strings.Contains(text, " group ") && !strings.HasPrefix(text, "--") && !strings.HasSuffix(text, `\`) {
		return false
	}
	switch {
	case strings.HasSuffix(d.command, `\`), d.command != "" && strings.HasPrefix(text, "--") && len(text) > 2 && isLower(text[2]):
		d.command = strings.TrimSuffix(d.command, `\`) + " " + text
		if len(d.command) > 4096 {
			d.command = ""
		}
	case (strings.Contains(text, "kaf") || strings.Contains(text, "df") || strings.Contains(text, "rpk")) && !strings.HasPrefix(text, "df:") && toolName.MatchString(text):
		d.closeTables()
		d.command = text
	default:
		return false
	}
	d.groups.named = groupInCommand(d.command)
	d.inodes = dfInodes.MatchString(d.command)
	return true
}
