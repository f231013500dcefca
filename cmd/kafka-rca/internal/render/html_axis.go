package render

import (
	"cmp"
	"time"
)

// axis is a stretch of time whose times have one layout. Places on it are in percent.
type axis struct {
	layout   string
	from, to time.Time
}

type tick struct {
	X     float64
	Label string
}

// mostTicks is how many times fit under the axis on a phone.
const mostTicks = 5

func (a axis) length() time.Duration { return a.to.Sub(a.from) }

// widened takes in the times that have the axis's layout.
func (a axis) widened(times ...string) axis {
	for _, text := range times {
		t, layout := parseTime(text)
		switch {
		case layout != a.layout:
		case a.from.IsZero() && a.to.IsZero():
			a.from, a.to = t, t
		case t.Before(a.from):
			a.from = t
		case t.After(a.to):
			a.to = t
		}
	}
	return a
}

func (a axis) padded(margin time.Duration) axis {
	a.from, a.to = a.from.Add(-margin), a.to.Add(margin)
	return a
}

// within cuts the axis to another.
func (a axis) within(whole axis) axis {
	if a.from.Before(whole.from) {
		a.from = whole.from
	}
	if a.to.After(whole.to) {
		a.to = whole.to
	}
	return a
}

func (a axis) period() string { return period(a.from.Format(a.layout), a.to.Format(a.layout)) }

func (a axis) place(t time.Time) float64 {
	return 100 * float64(t.Sub(a.from)) / float64(a.length())
}

// reach is a period's place on an axis, which may go beyond its ends.
type reach struct{ left, right float64 }

// reachOf reports whether any of a period is on the axis. One whose end is unknown, or wraps past midnight, is a moment.
func (a axis) reachOf(start, end string) (reach, bool) {
	from, layout := parseTime(start)
	to, endLayout := parseTime(end)
	if endLayout != layout || to.Before(from) {
		to = from
	}
	return reach{a.place(from), a.place(to)}, layout == a.layout && !from.After(a.to) && !to.Before(a.from)
}

func (r reach) cut() reach { return reach{max(r.left, 0), min(r.right, 100)} }

// ticks marks round times.
func (a axis) ticks() (all []tick) {
	const day = 24 * time.Hour
	step := 14 * day
	if a.length()/step >= mostTicks {
		return a.monthTicks()
	}
	for _, round := range []time.Duration{
		time.Second, 2 * time.Second, 5 * time.Second, 10 * time.Second, 15 * time.Second, 30 * time.Second,
		time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute, 30 * time.Minute,
		time.Hour, 2 * time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour, day, 2 * day, 4 * day, 7 * day,
	} {
		if a.length()/round < mostTicks {
			step = round
			break
		}
	}
	for t := a.from.Truncate(step); !t.After(a.to) && len(all) < mostTicks; t = t.Add(step) {
		if !t.Before(a.from) {
			all = append(all, tick{X: a.place(t), Label: t.Format(a.tickLayout(t, step))})
		}
	}
	return all
}

// monthTicks marks the first days of months.
func (a axis) monthTicks() (all []tick) {
	const shortestMonth = 28 * 24 * time.Hour
	months, layout := int(a.length()/shortestMonth/mostTicks)+1, "Jan 2006"
	if a.layout != time.DateTime {
		layout = "Jan"
	}
	first := time.Date(a.from.Year(), a.from.Month()+1, 1, 0, 0, 0, 0, a.from.Location())
	for t := first; !t.After(a.to); t = t.AddDate(0, months, 0) {
		all = append(all, tick{X: a.place(t), Label: t.Format(layout)})
	}
	return all
}

func (a axis) tickLayout(t time.Time, step time.Duration) string {
	hour, minute, _ := t.Clock()
	switch {
	case step < time.Minute:
		return time.TimeOnly
	case cmp.Or(hour, minute) == 0 && a.layout != time.TimeOnly:
		return "Jan 2"
	}
	return "15:04"
}
