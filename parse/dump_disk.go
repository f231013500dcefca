package parse

import (
	"bytes"
	"cmp"
	"math"
	"strconv"
	"strings"
)

// Disk is one row of df or df -i, from Linux, BSD or macOS.
type Disk struct {
	Source
	Mount         string // "" when the row was cut short
	UsedPercent   Number
	InodesPercent Number
	// EitherPercent is set in place of those two when nothing tells whether the row counts bytes or inodes.
	EitherPercent Number
	FileSystem    string // the device, or a name such as tmpfs or composefs; "" when not shown
	Type          string // such as xfs or squashfs, from df -T
	SizeBytes     Number // as exact as df printed it; unknown when the size of a block is not shown
}

var diskFormat = format{
	words:     []string{"Filesystem", "Mounted on", "1024-", " de 1024"},
	shapes:    []shape{{fits: mayBeDF, needs: percentMark}},
	newReader: func(t *transcript) reader { return &diskReader{transcript: t} },
}

// mayBeDF looks for a row's percentage, or for a heading such as "Use%" or "%Ús".
func mayBeDF(text []byte) bool {
	const longestLine = 1024
	return len(text) <= longestLine && bytes.IndexByte(text, '%') > 0
}

type diskReader struct {
	*transcript
	heading dfHeading
	inside  bool   // the last line belonged to the table
	device  string // the last line, if it was a name too long to share a line with its row
}

var (
	dfCommand = newPattern(`\bdf\b([^|;&]*)`)
	dfInodes  = newPattern(`\s(?:-[a-zA-Z]*i|--inodes)`)
	// dfRow has the names, size, used, available and percent. BSD and macOS may add the same for inodes.
	dfRow = newPattern(`^(|.*?\s)(\d[\d.,]*[A-Za-z]{0,2})\s+(?:-?\d[\d.,]*[A-Za-z]{0,2}\s+){2}(\d{1,3})%` +
		`(?:\s+\S+\s+\S+\s+(\d{1,3})%)?(?:\s+(/.*))?$`)
	dfSize = newPattern(`^(\d+(?:[.,]\d+)?)([BkKMGTP]?)i?B?$`)
)

func (r *diskReader) noteCommand(command string) {
	r.heading = dfHeading{}
	if m := dfCommand.find(command); m != nil {
		r.heading.counts = countsBytes
		if dfInodes.matches(m[1]) {
			r.heading.counts = countsInodes
		}
	}
}

func (r *diskReader) following() bool { return r.inside }

func (r *diskReader) follow(l *dumpLine) bool {
	isName := r.device == "" && bytes.IndexByte(l.trimmed, '/') >= 0 && !bytes.ContainsAny(l.trimmed, " \t")
	if isName {
		r.device = l.text()
	} else if !mayBeDF(l.trimmed) {
		r.flush()
	}
	return false
}

func (r *diskReader) flush() { r.inside, r.device = false, "" }

func (r *diskReader) read(l *dumpLine) bool {
	var disk *Disk
	if hasPercentage(l.trimmed) {
		disk = cmp.Or(r.readByColumns(l.text()), r.readByShape(l.text()))
	} else if heading, ok := readDFHeading(l.text()); ok {
		heading.counts = cmp.Or(heading.counts, r.countsByCommand())
		r.heading, r.inside = heading, true
		return true
	}
	if disk == nil {
		return false
	}
	disk.Source = l.source()
	r.emit(disk)
	r.inside, r.device = true, ""
	return true
}

// countsByCommand is for a heading in a language that is not known.
func (r *diskReader) countsByCommand() dfUnit {
	if r.heading.words != nil {
		return countsEither // The command belongs to the table before.
	}
	return r.heading.counts
}

func hasPercentage(text []byte) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == '%' && isDigit(text[i-1]) {
			return true
		}
	}
	return false
}

// readByColumns reads a row that has one cell under each English heading, in whatever order --output gave them.
func (r *diskReader) readByColumns(text string) *Disk {
	cells := strings.Fields(text)
	if !r.inside || len(cells) != len(r.heading.words) {
		return nil
	}
	disk := &Disk{}
	for i, word := range r.heading.words {
		percent := numberIn(strings.TrimSuffix(cells[i], "%"))
		switch {
		case word == "Filesystem":
			disk.FileSystem = cells[i]
		case word == "Type":
			disk.Type = cells[i]
		case word == "Mounted":
			disk.Mount = cells[i]
		case word == "Size" || strings.HasSuffix(word, "-blocks"):
			disk.SizeBytes = sizeInBytes(cells[i], r.heading.blockBytes)
		case !strings.HasSuffix(cells[i], "%"):
		case word == "IUse%" || word == "%iused" || word == "Use%" && r.heading.counts == countsInodes:
			disk.InodesPercent = percent // BusyBox writes "Use%" for both.
		case word == "Use%" || word == "Capacity":
			disk.UsedPercent = percent
		}
	}
	if !disk.UsedPercent.Known && !disk.InodesPercent.Known {
		return nil
	}
	return disk
}

// readByShape reads a row in df's usual order, whatever its heading.
func (r *diskReader) readByShape(text string) *Disk {
	m := dfRow.find(text)
	if m == nil {
		return nil
	}
	disk := &Disk{Mount: m[5]}
	names := strings.Fields(r.device + " " + m[1])
	if len(names) > 0 {
		disk.FileSystem = names[0]
	}
	if len(names) == 2 {
		disk.Type = names[1]
	}
	size, percent := m[2], numberIn(m[3])
	switch {
	case m[4] != "" || r.heading.counts == countsBytes || r.heading.counts == countsEither && isSizeInBytes(size):
		disk.UsedPercent, disk.InodesPercent = percent, numberIn(m[4])
		disk.SizeBytes = sizeInBytes(size, r.heading.blockBytes)
	case r.heading.counts == countsInodes:
		disk.InodesPercent = percent
	default:
		disk.EitherPercent = percent
	}
	return disk
}

// isSizeInBytes recognises a size that counts no inodes: df -ih gives those in K and M.
func isSizeInBytes(size string) bool { return strings.ContainsAny(size, "GTPiB") }

// sizeInBytes reads "9,8G" or a number of blocks.
func sizeInBytes(cell string, blockBytes int64) Number {
	m := dfSize.find(cell)
	if m == nil {
		return Number{}
	}
	unit := blockBytes
	if m[2] != "" {
		unit = 1 << (10 * strings.Index("BKMGTP", strings.ToUpper(m[2])))
	}
	count, err := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64)
	size := count * float64(unit)
	if err != nil || unit == 0 || size >= math.MaxInt64 {
		return Number{}
	}
	return Number{Value: int64(size), Known: true}
}
