// Package when reads times as people type them. One without a date counts from the end of the input,
// and never from the clock.
package when

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

// Time is a typed time. The zero value stands for none.
type Time struct {
	form   form
	date   time.Time     // of a dated time; its location counts only if it is zoned
	clock  time.Duration // since midnight
	ago    time.Duration
	name   string        // of a day
	length time.Duration // that it stands for: a minute for "10:30"
}

type form uint8

const (
	none form = iota
	dated
	zoned
	ofDay
	named
	relative
)

type layout struct {
	text   string
	length time.Duration
	form   form
}

var layouts = []layout{
	{time.DateTime + "Z07:00", time.Second, zoned}, {"2006-01-02 15:04Z07:00", time.Minute, zoned},
	{time.DateTime, time.Second, dated}, {"2006-01-02 15:04", time.Minute, dated}, {time.DateOnly, day, dated},
	{time.TimeOnly, time.Second, ofDay}, {"15:04", time.Minute, ofDay},
	{"3:04pm", time.Minute, ofDay}, {"3pm", time.Minute, ofDay},
}

// Parse reads "2026-01-31 10:08", "10:30", "tuesday 10:30", "yesterday", "2h" or "3d".
func Parse(text string) (Time, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Time{}, nil
	}
	for _, read := range []func(string) (Time, bool){parseClock, parseNamed, parseRelative} {
		if t, ok := read(text); ok {
			return t, nil
		}
	}
	const forms = "2026-01-31, '2026-01-31 10:08', 2026-01-31T10:08:30+02:00, 10:30, 'tuesday 10:30', 2h or 3d"
	return Time{}, fmt.Errorf("%q is no time; write %s", text, forms)
}

func parseClock(text string) (Time, bool) {
	plain := strings.NewReplacer("T", " ", ",", ".", " am", "am", " pm", "pm", " AM", "am", " PM", "pm").Replace(text)
	for _, l := range layouts {
		date, err := time.Parse(l.text, plain)
		if err != nil {
			continue
		}
		t := Time{form: l.form, date: date, length: l.length, clock: date.Sub(midnight(date))}
		if date.Nanosecond() > 0 {
			t.length = time.Millisecond
		}
		return t, true
	}
	return Time{}, false
}

func parseNamed(text string) (Time, bool) {
	name, rest, _ := strings.Cut(strings.ToLower(text), " ")
	if _, known := daysBack(name, time.Sunday); !known {
		return Time{}, false
	}
	if rest == "" {
		return Time{form: named, name: name, length: day}, true
	}
	t, ok := parseClock(strings.TrimSpace(rest))
	return Time{form: named, name: name, clock: t.clock, length: t.length}, ok && t.form == ofDay
}

// daysBack says how long before the last day of the input a named day is.
func daysBack(name string, last time.Weekday) (days int, known bool) {
	switch name {
	case "today":
		return 0, true
	case "yesterday":
		return 1, true
	}
	for weekday := range time.Weekday(7) {
		if len(name) >= 3 && strings.HasPrefix(strings.ToLower(weekday.String()), name) {
			return int(last-weekday+7) % 7, true
		}
	}
	return 0, false
}

var units = map[string]time.Duration{"s": time.Second, "m": time.Minute, "min": time.Minute, "h": time.Hour, "d": day, "w": 7 * day}

func parseRelative(text string) (Time, bool) {
	part := regexp.MustCompile(`^(\d{1,4}(?:\.\d+)?) ?(min|[smhdw]) ?`)
	t := Time{form: relative, length: time.Millisecond}
	for rest := strings.TrimSuffix(text, " ago"); rest != ""; {
		m := part.FindStringSubmatch(rest)
		if m == nil {
			return Time{}, false
		}
		number, _ := strconv.ParseFloat(m[1], 64) // The pattern has checked it.
		t.ago += time.Duration(number * float64(units[m[2]]))
		rest = rest[len(m[0]):]
	}
	return t, t.ago >= 0
}

// IsZero reports whether no time was typed.
func (t Time) IsZero() bool { return t.form == none }

// NeedsInput reports whether t counts from the end of the input.
func (t Time) NeedsInput() bool { return t.form >= ofDay }

// NeedsDate reports whether t can be placed only in an input whose stamps have a full date.
func (t Time) NeedsDate() bool { return t.form == dated || t.form == zoned || t.form == named }

// IsTimeOfDay reports whether t names no day, and so comes again on each.
func (t Time) IsTimeOfDay() bool { return t.form == ofDay }

// In returns the first and the last moment that t stands for, in an input that runs from start to end.
// zone is that of a time which names none.
func (t Time) In(start, end time.Time, zone *time.Location) (first, last time.Time) {
	end = end.In(zone)
	switch t.form {
	case none:
		return first, last
	case zoned:
		first = t.date
	case dated:
		first = t.on(t.date, 0, zone)
	case relative:
		first = end.Add(-t.ago)
	case named:
		days, _ := daysBack(t.name, end.Weekday())
		first = t.on(end, -days, zone)
	case ofDay:
		// It is the latest such time. If the input has none, it is the nearest.
		first = t.on(end, 0, zone)
		earlier := t.on(end, -1, zone)
		if first.Sub(end) > justAfter && start.Sub(earlier) < first.Sub(end) {
			first = earlier
		}
	}
	if t.length == day { // A day on which the clocks change has another length.
		return first, first.AddDate(0, 0, 1).Add(-time.Millisecond)
	}
	return first, first.Add(t.length - time.Millisecond)
}

// justAfter is how far past the end of the input a time may lie, and still mean its last day. Tickets round.
const justAfter = 10 * time.Minute

// on returns t's time of day, some days after a date.
func (t Time) on(date time.Time, days int, zone *time.Location) time.Time {
	seconds, rest := int(t.clock/time.Second), int(t.clock%time.Second)
	return time.Date(date.Year(), date.Month(), date.Day()+days, 0, 0, seconds, rest, zone)
}

func midnight(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, t.Location())
}
