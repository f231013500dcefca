package scan

import (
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

func (c *Clock) hasWindow() bool { return !c.Since.IsZero() || !c.Until.IsZero() }

// outside reports whether t is known to lie outside the window.
func (c *Clock) outside(t moment) bool {
	if t.detail != parse.FullDate {
		return false
	}
	return !c.Since.IsZero() && t.millis < c.Since.UnixMilli() || !c.Until.IsZero() && t.millis > c.Until.UnixMilli()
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
	repeats  bool // the quarter is in the hour that the end of summer time repeats
}

// toUTC converts a wall clock. In the repeated hour it takes the first pass unless told otherwise.
func (z *zoneCache) toUTC(wall int64, secondPass bool) int64 {
	if wall/quarter != z.quarter {
		w := time.UnixMilli(wall).UTC()
		t := time.Date(w.Year(), w.Month(), w.Day(), w.Hour(), w.Minute(), w.Second(), w.Nanosecond(), z.location)
		if earlier := t.Add(-time.Hour); earlier.Hour() == t.Hour() {
			t = earlier
		}
		z.quarter, z.offset, z.repeats = wall/quarter, wall-t.UnixMilli(), t.Add(time.Hour).Hour() == t.Hour()
	}
	if secondPass && z.repeats {
		return wall - z.offset + hour
	}
	return wall - z.offset
}
