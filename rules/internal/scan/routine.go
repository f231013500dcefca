package scan

import (
	"kafka-rca/parse"
	"kafka-rca/rules/internal/spec"
)

// Nearly every record of a real log is routine: it matches nothing, and has the writer and the clock
// of the one before it. All that it adds is a count and a sign of life, so the fold takes a short way.

// quarter is the step by which any zone's offset changes.
const quarter = hour / 4

// goesOn reports whether a record that matched nothing is of the same sort as the one before it, and
// follows it so closely that its stamp is read in the same way.
func goesOn(before, r *parse.Record) bool {
	now, then := &r.Stamp, &before.Stamp
	return now.Detail >= parse.NoYear && now.Detail == then.Detail && now.Zoned == then.Zoned && now.Offset == then.Offset &&
		(now.Millis == then.Millis || now.Millis > then.Millis && now.Millis-then.Millis <= now.Millis%quarter) &&
		(r.Level == parse.NoLevel) == (before.Level == parse.NoLevel) && r.MayHoldDump() == before.MayHoldDump() &&
		len(r.Lines) == 1 && r.Lines[0].Kind != parse.Frame && isSameStream(r, before)
}

// skim adds the routine records that follow e, from index on, and returns how many there were.
// It leaves the fold as addRecord would.
func (f *fileFold) skim(e *entry, b *batch, index int) int {
	s := e.stream
	isSettled := s.last == e.writer.role && s.host == e.writer.role && len(s.unnamed) == 0
	isOutput := e.Level == parse.NoLevel && e.MayHoldDump()
	needsEach := f.tap != nil || f.options.Clock.hasWindow() || f.mayRemark(e.Level)
	if !isSettled || needsEach || s.current == nil && !isOutput {
		return 0
	}
	shift := e.at.millis - e.Stamp.Millis
	end, notes, records := index, b.notes, b.chunk.Records[:len(b.notes)]
	for ; end < len(notes); end++ {
		n, r := &notes[end], &records[end]
		sameWriter := (n.role == spec.UnknownRole || n.role == s.host) && (n.node == noNode || int(n.node) == s.node)
		at := r.Stamp.Millis + shift
		if !n.goesOn || !sameWriter || !isOutput && !s.current.Extend(at, activityGap.Milliseconds(), false) {
			break
		}
		if n.node != noNode {
			s.namedAt = at
		}
		s.speaksOfKafka = s.speaksOfKafka || n.kafka
		e.line += len(e.Lines)
		e.Record, e.at.millis = r, at
		f.offerToDumps(e)
	}
	f.file.Records += int64(end - index)
	s.clock.goOn(e.at, e.Stamp)
	f.calendar.note(e.at)
	return end - index
}

// goOn moves the clock to a record that skim has placed.
func (c *streamClock) goOn(at moment, stamp parse.Stamp) {
	c.last = at
	if !stamp.Zoned && stamp.Detail == parse.FullDate {
		c.wall = stamp.Millis
	}
}
