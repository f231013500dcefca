package scan

import (
	"cmp"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/spec"
)

const (
	minute = 60 * 1000
	hour   = 60 * minute
	day    = 24 * hour
)

// moment is a record's time as its own file shows it. The calendar places it among all files.
type moment struct {
	millis int64
	scale
}

// scale is what moments must share to be compared.
type scale struct {
	detail     parse.Detail
	secondPass bool // in the hour that the end of summer time repeats
}

// streamClock follows the stamps of one stream, whose line order tells when a clock wraps.
type streamClock struct {
	last       moment
	wall       int64    // the latest stamp with a full date and no zone
	secondPass bool     // that stamp was in the repeated hour, for the second time
	days       [2]int32 // of the latest stamp whose day and month can be swapped
	zone       zoneCache
}

// timeOf places a record in time. One without a stamp takes the time of the one before it.
func (f *fileFold) timeOf(e *entry, b *batch, index int) moment {
	stamp, clock := e.Stamp, &e.stream.clock
	if stamp.Detail == parse.NoTime {
		if clock.last.detail == parse.NoTime {
			return moment{millis: int64(e.Lines[0].Number)}
		}
		return clock.last
	}
	f.findZone(e.stream, b, index)
	seen := &f.totals.Clocks
	if e.Level == parse.NoLevel && e.MayHoldDump() {
		seen = &Clocks{} // Dumps are placed apart, and say nothing about the logs' clocks.
	}
	t := moment{millis: stamp.Millis, scale: scale{detail: stamp.Detail}}
	switch {
	case stamp.Zoned:
		t.millis -= int64(stamp.Offset) * minute
		seen.Zoned = true
	case stamp.Detail != parse.FullDate:
		seen.Zoneless = true
	case clock.zone.location != nil:
		t.millis = clock.zone.toUTC(t.millis, clock.passesAgain(t.millis))
		seen.Converted = true
	default:
		t.secondPass = clock.passesAgain(t.millis)
		seen.Zoneless = true
	}
	if t.detail != parse.FullDate {
		t = clock.complete(t, stamp.Days)
		seen.NoDate = seen.NoDate || t.detail == parse.TimeOfDay
		seen.NoYear = seen.NoYear || t.detail == parse.NoYear
	}
	f.calendar.note(t)
	clock.last = t
	return t
}

// passesAgain reports whether the wall clock is going through an hour for the second time.
func (c *streamClock) passesAgain(wall int64) bool {
	if c.secondPass || c.wall-wall > minute { // Threads log out of order, but by less.
		c.secondPass = wall/hour == c.wall/hour && (c.secondPass || mayRepeat(wall))
	}
	c.wall = wall
	return c.secondPass
}

// mayRepeat reports whether some country ends summer time in this hour: early on a Sunday or just
// before it, in the autumn of either hemisphere.
func mayRepeat(wall int64) bool {
	t := time.UnixMilli(wall + hour).UTC()
	isAutumn := t.Month() >= time.October && t.Month() <= time.November || t.Month() >= time.February && t.Month() <= time.April
	return isAutumn && t.Weekday() == time.Sunday && t.Hour() <= 4
}

// complete gives a stamp the day or the year that it lacks, by the one before it.
func (c *streamClock) complete(t moment, days [2]int32) moment {
	before := c.days
	c.days = days
	switch {
	case c.last.detail == parse.NoTime:
		return t
	case t.detail == parse.NoYear && c.last.detail == parse.NoYear:
		t.millis = inNearestYear(t.millis, c.last.millis)
		return t
	case t.detail == parse.NoYear:
		return t
	case days != [2]int32{} && c.last.detail == parse.FullDate:
		t.millis += int64(nearerDay(days, int32(c.last.millis/day))) * day
	case days != [2]int32{} && before != [2]int32{}: // Logs go on by the fewest days.
		step := nearerDay([2]int32{days[0] - before[0], days[1] - before[1]}, 0)
		t.millis += (c.last.millis/day + int64(step)) * day
	default:
		t.millis += (c.last.millis - t.millis + day/2) / day * day
	}
	t.scale = c.last.scale
	return t
}

func nearerDay(days [2]int32, to int32) int32 {
	if max(days[1]-to, to-days[1]) < max(days[0]-to, to-days[0]) {
		return days[1]
	}
	return days[0]
}

func (f *fileFold) findZone(s *stream, b *batch, index int) {
	zone := &s.clock.zone
	if len(f.options.Clock.Zones) == 0 && f.zone == nil || zone.known && (s.node == noNode || s.node == zone.node) {
		return
	}
	node := f.nodeAhead(s, b, index)
	location := cmp.Or(f.options.Clock.location(f.file.Name, s.name, node), f.zone)
	*zone = zoneCache{node: node, location: location, known: true, quarter: -1}
}

// nodeAhead returns the stream's node, looking forwards if it has not given its id yet.
func (f *fileFold) nodeAhead(s *stream, b *batch, index int) int {
	if s.node != noNode {
		return s.node
	}
	for i := index; i < len(b.notes); i++ {
		if n := b.notes[i]; n.role == spec.Server && n.node != noNode && string(b.chunk.Records[i].Stream) == s.name {
			return int(n.node)
		}
	}
	node, _ := NodeInPath(placeOf(f.file.Name, s.name).path)
	return node
}

// dumpMoment places a dump's stamp. A GC log and `date` show the same wall clock as the broker's
// log on that host, so where the logs have no zone, theirs is dropped too.
func dumpMoment(stamp parse.Stamp, location *time.Location, logs Clocks) moment {
	t := moment{millis: stamp.Millis, scale: scale{detail: stamp.Detail}}
	if stamp.Zoned && (location != nil || !logs.Zoneless) {
		t.millis -= int64(stamp.Offset) * minute
	} else if location != nil && stamp.Detail == parse.FullDate {
		t.millis = (&zoneCache{location: location, quarter: -1}).toUTC(t.millis, false)
	}
	return t
}
