package scan

import (
	"cmp"
	"path"
	"strconv"
	"strings"
	"time"

	"kafka-rca/parse"
)

// Clock says how to read stamps that have no zone, and which stretch of time to keep.
type Clock struct {
	Zones        []Zone
	Since, Until time.Time // zero for no bound
}

// Zone is the zone of some zoneless stamps.
type Zone struct {
	Scope    string // a broker id, a part of a path or a glob; "" for all
	Location *time.Location
}

const day = 24 * 60 * 60 * 1000

// outside reports whether t is known to lie outside the window.
func (c *Clock) outside(t Time) bool {
	if t.Detail != parse.FullDate {
		return false
	}
	return !c.Since.IsZero() && t.Millis < c.Since.UnixMilli() || !c.Until.IsZero() && t.Millis > c.Until.UnixMilli()
}

// location returns the last zone whose scope fits, else the last one without a scope, else nil.
func (c *Clock) location(file, stream string, node int) *time.Location {
	var general, special *time.Location
	for _, zone := range c.Zones {
		if zone.Scope == "" {
			general = zone.Location
		} else if zone.fits(file, stream, node) {
			special = zone.Location
		}
	}
	if special != nil {
		return special
	}
	return general
}

func (z Zone) fits(file, stream string, node int) bool {
	if id, err := strconv.Atoi(z.Scope); err == nil {
		return id == node
	}
	whole, _ := path.Match(z.Scope, file)
	base, _ := path.Match(z.Scope, path.Base(file))
	return whole || base || strings.Contains(file, strings.TrimPrefix(z.Scope, "./")) || strings.Contains(stream, z.Scope)
}

// zoneCache holds a zone's offset for one quarter of an hour, as looking it up is slow.
type zoneCache struct {
	node     int
	location *time.Location
	known    bool
	quarter  int64
	offset   int64
}

func (z *zoneCache) toUTC(wall int64) int64 {
	if quarter := wall / (day / 96); quarter != z.quarter {
		w := time.UnixMilli(wall).UTC()
		z.quarter = quarter
		z.offset = wall - time.Date(w.Year(), w.Month(), w.Day(), w.Hour(), w.Minute(), w.Second(), w.Nanosecond(), z.location).UnixMilli()
	}
	return wall - z.offset
}

// timeOf places a record on the timeline. One without a stamp takes the time of the one before it.
func (f *fileFold) timeOf(r *parse.Record, s *stream, b *batch, index int) Time {
	stamp := r.Stamp
	if stamp.Detail == parse.NoTime {
		if s.last.Detail == parse.NoTime {
			return Time{Millis: int64(r.Lines[0].Number)}
		}
		return s.last
	}
	hasZones := len(f.options.Clock.Zones) > 0 || f.zone != nil
	if hasZones && (!s.zone.known || s.node != NoNode && s.node != s.zone.node) {
		node := f.nodeAhead(s, b, index)
		location := cmp.Or(f.options.Clock.location(f.file.Name, s.name, node), f.zone)
		s.zone = zoneCache{node: node, location: location, known: true, quarter: -1}
	}
	seen := &f.totals.Clocks
	if r.Level == parse.NoLevel && r.MayHoldDump() {
		seen = &Clocks{} // Dumps are placed apart, and say nothing about the logs' clocks.
	}
	t := Time{Millis: stamp.Millis, Detail: stamp.Detail}
	switch {
	case stamp.Zoned:
		t.Millis -= int64(stamp.Offset) * 60_000
		seen.Zoned = true
	case s.zone.location != nil && stamp.Detail == parse.FullDate:
		t.Millis = s.zone.toUTC(t.Millis)
		seen.Converted = true
	default:
		seen.Zoneless = true
	}
	if t.Detail == parse.TimeOfDay && s.last.Detail != parse.NoTime { // It falls on the nearest day.
		t = Time{Millis: t.Millis + (s.last.Millis-t.Millis+day/2)/day*day, Detail: s.last.Detail}
	}
	seen.NoDate = seen.NoDate || t.Detail == parse.TimeOfDay
	seen.NoYear = seen.NoYear || t.Detail == parse.NoYear
	s.last = t
	return t
}

// nodeAhead returns the stream's node, looking forwards if it has not given its id yet.
func (f *fileFold) nodeAhead(s *stream, b *batch, index int) int {
	if s.node != NoNode {
		return s.node
	}
	for i := index; i < len(b.notes); i++ {
		if b.notes[i].writer == parse.Broker && string(b.chunk.Records[i].Stream) == s.name {
			return int(b.notes[i].node)
		}
	}
	return NodeInPath(placeOf(f.file.Name, s.name).path)
}

// dumpTime places a dump's stamp. A GC log and `date` show the same wall clock as the broker's
// log on that host, so where the logs have no zone, theirs is dropped too.
func dumpTime(stamp parse.Stamp, location *time.Location, logs Clocks) Time {
	t := Time{Millis: stamp.Millis, Detail: stamp.Detail}
	if stamp.Zoned && (location != nil || !logs.Zoneless) {
		t.Millis -= int64(stamp.Offset) * 60_000
	} else if location != nil && stamp.Detail == parse.FullDate {
		t.Millis = (&zoneCache{location: location, quarter: -1}).toUTC(t.Millis)
	}
	return t
}
