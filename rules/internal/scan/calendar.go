package scan

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
)

// calendar puts the moments of all files on one timeline that never runs backwards.
type calendar struct {
	end      int64   // the latest moment with a full date; 0 if there is none
	yearless int64   // the first moment without a year; 0 if there is none
	repeated []int64 // the start of each hour that some file went through twice
	// lendsYear is set when yearless stamps are on the same wall clock as the dated ones.
	lendsYear bool
}

func (c *calendar) note(t moment) {
	switch t.detail {
	case parse.FullDate:
		c.end = max(c.end, t.millis)
	case parse.NoYear:
		c.yearless = cmp.Or(c.yearless, t.millis)
	}
	if t.secondPass {
		c.noteRepeated(t.millis / hour * hour)
	}
}

func (c *calendar) noteRepeated(start int64) {
	if !slices.Contains(c.repeated, start) {
		c.repeated = append(c.repeated, start)
	}
}

func (c *calendar) add(other calendar) {
	c.end, c.yearless = max(c.end, other.end), cmp.Or(c.yearless, other.yearless)
	for _, start := range other.repeated {
		c.noteRepeated(start)
	}
}

// dated gives a moment without a year the one that puts it nearest to the rest of the input.
func (c *calendar) dated(t moment) moment {
	switch {
	case t.detail != parse.NoYear:
	case c.lendsYear:
		t.millis, t.detail = inNearestYear(t.millis, c.end), parse.FullDate
	case c.yearless != 0:
		t.millis = inNearestYear(t.millis, c.yearless)
	}
	return t
}

func (c *calendar) place(t moment) history.Time {
	t = c.dated(t)
	placed := history.Time{Millis: t.millis, Detail: t.detail}
	for _, start := range c.repeated {
		if t.detail == parse.FullDate && (t.millis >= start+hour || t.millis >= start && t.secondPass) {
			placed.Millis += hour
			placed.Ahead++
		}
	}
	return placed
}

func (c *calendar) span(first, last int64, s scale) history.Span {
	return history.Span{From: c.place(moment{first, s}), To: c.place(moment{last, s})}
}

// inNearestYear moves a time by whole years, to within half a year of another.
func inNearestYear(millis, near int64) int64 {
	const year = 365*day + day/4
	if max(millis-near, near-millis) <= year/2 {
		return millis
	}
	years := (near - millis + year/2) / year
	if near < millis {
		years = -((millis - near + year/2) / year)
	}
	return time.UnixMilli(millis).UTC().AddDate(int(years), 0, 0).UnixMilli()
}
