package history

import (
	"cmp"
	"math"
	"time"

	"kafka-rca/parse"
)

// Time is a moment on the input's one timeline. With no stamp at all, Millis is a line number.
type Time struct {
	Millis int64
	Detail parse.Detail
	// Ahead is how many hours Millis is ahead of the wall clock, which repeats one when summer time ends.
	Ahead int8
}

// Known reports whether t is a time at all.
func (t Time) Known() bool { return t.Detail != parse.NoTime }

// Comparable reports whether the order of two times can be known.
func (t Time) Comparable(other Time) bool { return t.Known() && t.Detail == other.Detail }

// Before reports whether t is known to come before other.
func (t Time) Before(other Time) bool { return t.Comparable(other) && t.Millis < other.Millis }

// After reports whether t is known to come after other.
func (t Time) After(other Time) bool { return other.Before(t) }

// Compare orders times for a list: the most detailed first, and among those the earliest.
func (t Time) Compare(other Time) int {
	return cmp.Or(cmp.Compare(other.Detail, t.Detail), cmp.Compare(t.Millis, other.Millis))
}

// Sub returns t minus other, or 0 if they cannot be compared.
func (t Time) Sub(other Time) time.Duration {
	if !t.Comparable(other) {
		return 0
	}
	const limit = math.MaxInt64 / int64(time.Millisecond) / 4 // A garbled year must not overflow.
	return time.Duration(min(max(t.Millis-other.Millis, -limit), limit)) * time.Millisecond
}

// Add returns t moved by d. An unknown time stays as it is.
func (t Time) Add(d time.Duration) Time {
	if t.Known() {
		t.Millis += d.Milliseconds()
	}
	return t
}

// String gives as much of the time as the input did, to the second.
func (t Time) String() string { return t.format("05") }

// Exact is like String, with the milliseconds.
func (t Time) Exact() string { return t.format("05.000") }

// Beside is like String, without a date that other has given already.
func (t Time) Beside(other Time) string {
	if t.Comparable(other) && t.Wall().Format(time.DateOnly) == other.Wall().Format(time.DateOnly) {
		t.Detail = parse.TimeOfDay
	}
	return t.String()
}

// Wall returns what the clock showed, as a time in UTC.
func (t Time) Wall() time.Time {
	return time.UnixMilli(t.Millis).UTC().Add(-time.Duration(t.Ahead) * time.Hour)
}

func (t Time) format(seconds string) string {
	switch t.Detail {
	case parse.FullDate:
		return t.Wall().Format("2006-01-02 15:04:" + seconds)
	case parse.NoYear:
		return t.Wall().Format("01-02 15:04:" + seconds)
	case parse.TimeOfDay:
		return t.Wall().Format("15:04:" + seconds)
	}
	return ""
}

// Span is a stretch of time with both its ends.
type Span struct{ From, To Time }

// Always is the span that nothing lies outside, as no time can be compared with it.
var Always Span

// forever is further than any two stamps are apart.
const forever = 100 * 365 * 24 * time.Hour

// At returns the span of one moment.
func At(t Time) Span { return Span{t, t} }

// Since returns the span from t on.
func Since(t Time) Span { return Span{t, t.Add(forever)} }

// Until returns the span up to t.
func Until(t Time) Span { return Span{t.Add(-forever), t} }

// Length is 0 for a span without times.
func (s Span) Length() time.Duration { return s.To.Sub(s.From) }

// Widen adds d at both ends.
func (s Span) Widen(d time.Duration) Span { return Span{s.From.Add(-d), s.To.Add(d)} }

// Overlaps reports whether two spans may share a moment. Times that cannot be compared rule nothing out.
func (s Span) Overlaps(other Span) bool { return !other.From.After(s.To) && !s.From.After(other.To) }

// Holds reports whether t is known to lie in s.
func (s Span) Holds(t Time) bool { return s.From.Comparable(t) && s.Overlaps(At(t)) }

// Join returns the span that covers both. Of two with different detail it keeps the more detailed.
func (s Span) Join(other Span) Span {
	if other.From.Detail > s.From.Detail {
		return other
	}
	if other.From.Before(s.From) {
		s.From = other.From
	}
	if other.To.After(s.To) {
		s.To = other.To
	}
	return s
}
