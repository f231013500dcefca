package scan

import (
	"time"

	"kafka-rca/parse"
)

// Known reports whether t is a time at all.
func (t Time) Known() bool { return t.Detail != parse.NoTime }

// Comparable reports whether the order of two times can be known.
func (t Time) Comparable(other Time) bool { return t.Known() && t.Detail == other.Detail }

// Sub returns t minus other. It means something only for comparable times.
func (t Time) Sub(other Time) time.Duration {
	const limit = int64(1<<63-1) / int64(time.Millisecond) / 2 // A garbled year must not overflow.
	return time.Duration(min(max(t.Millis-other.Millis, -limit), limit)) * time.Millisecond
}

// Add returns t moved by d.
func (t Time) Add(d time.Duration) Time {
	return Time{Millis: t.Millis + d.Milliseconds(), Detail: t.Detail}
}

// String gives as much of the time as the input did, to the second.
func (t Time) String() string { return t.format("05") }

// Exact is like String, with the milliseconds.
func (t Time) Exact() string { return t.format("05.000") }

// Clock gives the time of day.
func (t Time) Clock() string {
	return Time{Millis: t.Millis, Detail: min(t.Detail, parse.TimeOfDay)}.String()
}

func (t Time) format(seconds string) string {
	if !t.Known() {
		return ""
	}
	date := map[parse.Detail]string{parse.NoYear: "01-02 ", parse.FullDate: "2006-01-02 "}[t.Detail]
	return time.UnixMilli(t.Millis).UTC().Format(date + "15:04:" + seconds)
}
