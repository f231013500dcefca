package parse

import (
	"bytes"
	"math/bits"
	"slices"
	"strings"
	"time"
)

// DumpReader finds command output among the records of one input.
type DumpReader struct {
	transcript
	followers   []follower
	followerSet formatSet // their formats
	following   bool      // some follower is inside its output
	line        dumpLine
}

// transcript is what the readers of one input share.
type transcript struct {
	emit    func(Dump)
	readers []reader // one for each of formats, from the first line with a cue
	maxRows int
	rows    int
	inexact Inexact
	date    Stamp  // of the latest `date` line
	command string // the latest command line

	minPause    time.Duration
	shortPauses int
}

// NewDumpReader returns a reader that calls emit with each dump once it is complete, which can be
// some records after its last line. The rows of all tables past maxRows are dropped.
func NewDumpReader(maxRows int, emit func(Dump)) *DumpReader {
	return &DumpReader{transcript: transcript{emit: emit, maxRows: maxRows}}
}

// Add reads the next record. Records must come in input order.
func (d *DumpReader) Add(r *Record) {
	if !r.loose || !r.cued && !d.following {
		return
	}
	if config := loggedConfig(r); config != nil {
		d.emit(config)
		return
	}
	for i := range r.Lines {
		line := &r.Lines[i]
		if line.cues != 0 || d.following && mayBeOutput(r, line) {
			d.offer(d.prepare(r, line), line.cues)
		}
	}
}

// mayBeOutput leaves out a log entry's first line, and the frames of an exception.
// Those of a thread dump are in a record that opens with a Frame.
func mayBeOutput(r *Record, line *Line) bool {
	switch line.Kind {
	case Header:
		return r.Level == NoLevel
	case Frame:
		return r.Lines[0].Kind == Frame
	}
	return true
}

// Close emits what is still open, and returns how many rows were dropped at the limit.
func (d *DumpReader) Close() (dropped int) {
	d.flushAll()
	return max(0, d.rows-d.maxRows)
}

// SetMinPause has a shorter [GCPause] counted and not emitted. A GC log holds millions of them.
func (d *DumpReader) SetMinPause(least time.Duration) { d.minPause = least }

// ShortPauses returns how many pauses were only counted so far.
func (d *DumpReader) ShortPauses() int { return d.shortPauses }

// Inexact returns what was read only in part so far.
func (d *DumpReader) Inexact() Inexact { return d.inexact }

func (d *DumpReader) prepare(r *Record, line *Line) *dumpLine {
	d.line.Line, d.line.trimmed, d.line.stream, d.line.stamp = line, bytes.TrimSpace(line.Text), r.Stream, r.Stamp
	d.line.serial++
	d.line.copied.Line = 0
	if r.Stamp.Detail == NoTime || line.Kind != Header && r.Lines[0].Kind == Header {
		d.line.stamp = d.date
	}
	return &d.line
}

// offer gives a line to the followers and then to the wanted readers, until one takes it.
func (d *DumpReader) offer(l *dumpLine, wanted formatSet) {
	if d.readers == nil {
		d.makeReaders()
	}
	taken := false
	for i := 0; d.following && !taken && i < len(d.followers); i++ {
		taken = d.followers[i].following() && d.followers[i].follow(l)
	}
	mayFollow := d.following || wanted&d.followerSet != 0
	for ; wanted != 0 && !taken; wanted &= wanted - 1 {
		taken = d.readers[bits.TrailingZeros32(uint32(wanted))].read(l)
	}
	d.following = mayFollow && slices.ContainsFunc(d.followers, follower.following)
}

func (d *DumpReader) makeReaders() {
	for i, f := range formats {
		r := f.newReader(&d.transcript)
		d.readers = append(d.readers, r)
		if follows, ok := r.(follower); ok {
			d.followers = append(d.followers, follows)
			d.followerSet |= 1 << i
		}
	}
}

func (t *transcript) flushAll() {
	for _, r := range t.readers {
		r.flush()
	}
}

// admitRow counts a row, and reports whether it is within the limit.
func (t *transcript) admitRow() bool {
	t.rows++
	return t.rows <= t.maxRows
}

// dumpLine is the line that is being offered. Its bytes are copied only when a reader asks for a string.
type dumpLine struct {
	*Line
	serial  int    // counts the lines offered; several can share a Number
	trimmed []byte // Text without blanks at its ends
	stream  []byte
	stamp   Stamp
	copied  Source
}

func (l *dumpLine) source() Source {
	if l.copied.Line == 0 {
		l.shareText(string(l.Text))
	}
	return l.copied
}

// shareText gives the line a copy of its bytes, which spares it one of its own.
func (l *dumpLine) shareText(text string) {
	l.copied = Source{Line: l.Number, Text: text, Stream: string(l.stream), Stamp: l.stamp}
}

// text returns trimmed as a string.
func (l *dumpLine) text() string { return strings.TrimSpace(l.source().Text) }

func (l *dumpLine) contains(literal string) bool { return contains(l.trimmed, literal) }

// match runs p only on a line that holds the literal, as a regexp is slow.
func (l *dumpLine) match(p pattern, literal string) []string {
	if !l.contains(literal) {
		return nil
	}
	return p.find(l.text())
}
