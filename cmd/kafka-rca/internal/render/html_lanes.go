package render

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"kafka-rca/rules"
)

// laneChart is the picture of the timeline. Its places and widths are in percent of the time axis.
type laneChart struct {
	Period string
	Ticks  []tick
	Lanes  []*lane
	Peak   int64 // the problems in the tallest bar

	layout   string
	from, to time.Time
}

type tick struct {
	X     float64
	Label string
}

type lane struct {
	Name     string
	Spans    []stretch
	Episodes []stretch
	Roots    []stretch
	Bars     []densityBar

	id       *string
	problems [densityBins]int64
}

// stretch is a span, an episode or the moment of a root cause.
type stretch struct {
	X, Width     float64
	Label, Title string
}

type densityBar struct {
	X, Y, Width, Height float64
	Problems            int64
}

const (
	// densityBins matches the detail of a node's Activity; more bins would show gaps that are not there.
	densityBins = 64
	// thinnest keeps a moment visible on an axis of days.
	thinnest = 0.4
	// lowestBar keeps one error visible beside thousands.
	lowestBar = 12
	// mostTicks is how many times fit under the axis on a phone.
	mostTicks = 5
)

// laneCharts returns a chart for each layout of time that the nodes use,
// because a time without a date has no place on an axis of dates.
func laneCharts(report *rules.Report) []*laneChart {
	var charts []*laneChart
	for _, layout := range timeLayouts {
		c := &laneChart{layout: layout}
		nodes := slices.DeleteFunc(slices.Clone(report.Nodes), func(n rules.Node) bool { return len(n.Spans) == 0 || !c.holds(n.Spans[0].Start) })
		if len(nodes) == 0 {
			continue
		}
		events := slices.DeleteFunc(slices.Clone(report.Timeline), func(e rules.Event) bool { return e.Incident == 0 || !c.holds(e.Start) })
		c.fitAxis(nodes, events)
		for _, node := range nodes {
			c.addNode(node)
		}
		for _, event := range events {
			l := c.laneOf(event.Node)
			l.Episodes = append(l.Episodes, c.stretch(event.Start, event.End, "", event.Text))
		}
		c.addRoots(report.Incidents)
		c.addDensity()
		c.addTicks()
		charts = append(charts, c)
	}
	return charts
}

func (c *laneChart) holds(text string) bool {
	_, layout := parseTime(text)
	return layout == c.layout
}

func (c *laneChart) fitAxis(nodes []rules.Node, events []rules.Event) {
	var times []string
	for _, node := range nodes {
		for _, span := range node.Spans {
			times = append(times, span.Start, span.End)
		}
	}
	for _, event := range events {
		times = append(times, event.Start, event.End)
	}
	times = slices.DeleteFunc(times, func(text string) bool { return !c.holds(text) })
	first, last := slices.Min(times), slices.Max(times) // Times of one layout sort as text.
	c.Period = period(first, last)
	c.from, _ = parseTime(first)
	c.to, _ = parseTime(last)
	if c.to.Sub(c.from) < time.Second {
		c.from, c.to = c.from.Truncate(time.Second), c.to.Truncate(time.Second).Add(time.Second)
	}
}

func (c *laneChart) place(t time.Time) float64 {
	return min(max(100*float64(t.Sub(c.from))/float64(c.to.Sub(c.from)), 0), 100)
}

// ends places a period. One whose end is unknown, or wraps past midnight, is placed as a moment.
func (c *laneChart) ends(start, end string) (left, right float64) {
	from, _ := parseTime(start)
	to, layout := parseTime(end)
	if layout != c.layout || to.Before(from) {
		to = from
	}
	return c.place(from), c.place(to)
}

func (c *laneChart) stretch(start, end, label, text string) stretch {
	left, right := c.ends(start, end)
	return stretch{X: min(left, 100-thinnest), Width: max(right-left, thinnest), Label: label, Title: knownPeriod(start, end) + ": " + text}
}

func (c *laneChart) addNode(node rules.Node) {
	l := &lane{Name: node.Name, id: node.ID}
	for _, span := range node.Spans {
		if c.holds(span.Start) {
			l.Spans = append(l.Spans, c.stretch(span.Start, span.End, span.State, span.State))
		}
	}
	for _, activity := range node.Activity {
		if c.holds(activity.Start) {
			left, right := c.ends(activity.Start, activity.End)
			l.problems[min(int((left+right)/2/100*densityBins), densityBins-1)] += activity.Problems
		}
	}
	c.Lanes = append(c.Lanes, l)
}

// laneOf finds a broker's lane. It adds one for a broker that only others speak of,
// and one for all that belongs to no broker.
func (c *laneChart) laneOf(id *string) *lane {
	name := "cluster or clients"
	if id != nil {
		name = "broker " + *id + " (no log)"
	}
	for _, l := range c.Lanes {
		if l.Name == name || id != nil && l.id != nil && *id == *l.id {
			return l
		}
	}
	added := &lane{Name: name}
	c.Lanes = append(c.Lanes, added)
	return added
}

func (c *laneChart) addRoots(incidents []rules.Incident) {
	for i, incident := range incidents {
		if root := incident.Root; c.holds(root.Start) {
			l := c.laneOf(root.Node)
			l.Roots = append(l.Roots, c.stretch(root.Start, root.Start, fmt.Sprint(i+1), root.Text))
		}
	}
}

// addDensity draws all lanes to one scale, so that their bars can be compared.
func (c *laneChart) addDensity() {
	for _, l := range c.Lanes {
		c.Peak = max(c.Peak, slices.Max(l.problems[:]))
	}
	const binWidth = 100.0 / densityBins
	for _, l := range c.Lanes {
		for bin, problems := range l.problems {
			if problems > 0 {
				height := max(100*float64(problems)/float64(c.Peak), lowestBar)
				l.Bars = append(l.Bars, densityBar{X: float64(bin) * binWidth, Y: 100 - height, Width: binWidth * 0.8, Height: height, Problems: problems})
			}
		}
	}
}

// addTicks marks round times.
func (c *laneChart) addTicks() {
	const day = 24 * time.Hour
	length := c.to.Sub(c.from)
	step := (length/mostTicks/day + 1) * day
	for _, round := range []time.Duration{
		time.Second, 2 * time.Second, 5 * time.Second, 10 * time.Second, 15 * time.Second, 30 * time.Second,
		time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 15 * time.Minute, 30 * time.Minute,
		time.Hour, 2 * time.Hour, 3 * time.Hour, 6 * time.Hour, 12 * time.Hour,
	} {
		if length/round < mostTicks {
			step = round
			break
		}
	}
	for t := c.from.Truncate(step); !t.After(c.to) && len(c.Ticks) < mostTicks; t = t.Add(step) {
		if !t.Before(c.from) {
			c.Ticks = append(c.Ticks, tick{X: c.place(t), Label: t.Format(c.tickLayout(t, step))})
		}
	}
}

func (c *laneChart) tickLayout(t time.Time, step time.Duration) string {
	switch hour, minute, _ := t.Clock(); {
	case step < time.Minute:
		return time.TimeOnly
	case cmp.Or(hour, minute) == 0 && c.layout != time.TimeOnly:
		return "Jan 2"
	}
	return "15:04"
}
