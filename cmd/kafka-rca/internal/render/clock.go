package render

import (
	"cmp"
	"strings"
	"time"

	"kafka-rca/rules"
)

// clock writes the times in a report's lists. It leaves out the date only if the whole input is of one day.
type clock struct {
	onlyDate string
	end      string // of the input
}

func newClock(input rules.Coverage) clock {
	date, _, dated := strings.Cut(input.Start, " ")
	if dated && strings.HasPrefix(input.End, date) {
		return clock{onlyDate: date + " ", end: input.End}
	}
	return clock{end: input.End}
}

func (c clock) at(time string) string { return seconds(strings.TrimPrefix(time, c.onlyDate)) }

func (c clock) period(start, end string) string { return knownPeriod(c.at(start), c.at(end)) }

// repeats says how often a step happened and until when. It is "" for one that happened once:
// "went down, until 10:00" would say that it then came back.
func (c clock) repeats(step rules.Step) string {
	switch {
	case step.Count < 2:
		return ""
	case step.End == "" || seconds(step.End) == seconds(step.Start):
		return tally(step)
	}
	return tally(step) + " until " + c.at(step.End)
}

// seconds drops the milliseconds of a report's time.
func seconds(time string) string {
	whole, _, _ := strings.Cut(time, ".")
	return whole
}

// period writes two times, the second without a date that the first has given.
func period(start, end string) string {
	start, end = seconds(start), seconds(end)
	if start == end {
		return start
	}
	if date, _, dated := strings.Cut(start, " "); dated {
		end = strings.TrimPrefix(end, date+" ")
	}
	return start + " to " + end
}

// knownPeriod is [period] for times of which either may be unknown.
func knownPeriod(start, end string) string { return period(cmp.Or(start, end), cmp.Or(end, start)) }

// isBefore reports whether a is earlier than b by the second. Only times of one length can be compared, and they sort as text.
func isBefore(a, b string) bool { return len(a) == len(b) && seconds(a) < seconds(b) }

// timeLayouts are the forms of a report's time: full, without a year, and without a date.
var timeLayouts = []string{time.DateTime, "01-02 15:04:05", time.TimeOnly}

// parseTime returns a time and its layout, which is "" for an unknown time.
// Only times of one layout can be compared.
func parseTime(text string) (time.Time, string) {
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t, layout
		}
	}
	return time.Time{}, ""
}
