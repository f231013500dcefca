package render

import (
	"cmp"
	"path"
	"slices"
	"time"

	"kafka-rca/rules"
)

// laneChart is a picture of who was up, and when the incidents were.
type laneChart struct {
	Period    string
	Ticks     []tick
	Lanes     []*lane
	MoreLanes int
	Legend    []symbol // only those that the lanes have

	axis
}

// painter draws the pictures of one report.
type painter struct {
	*view
	nodes    []rules.Node
	unlisted []rules.Mention
	wholes   []axis // one for each layout, as a time without a date has no place on an axis of dates
}

const (
	overviewLanes, closeUpLanes = 24, 8
	// shortestAxis: less than this is a paste of a few lines, whose order one incident's chain shows better.
	shortestAxis = 2 * time.Second
	// closeEnough is the share of the overview past which an incident needs no close-up.
	closeEnough = 0.4
	// A close-up shows a little of what was before and after: a part of its length, or leastMargin.
	marginPart, leastMargin = 6, 15 * time.Second
)

func newPainter(v *view, report *rules.Report) *painter {
	p := &painter{view: v, nodes: report.Nodes, unlisted: report.Unlisted}
	for _, layout := range timeLayouts {
		whole := axis{layout: layout}
		for _, node := range p.nodes {
			for _, span := range node.Spans {
				whole = whole.widened(span.Start, span.End)
			}
			for _, activity := range node.Activity {
				whole = whole.widened(activity.Start, activity.End)
			}
		}
		isLong := whole.length() >= shortestAxis
		for _, event := range v.Events {
			whole = whole.widened(event.Start, event.End)
		}
		if whole == (axis{layout: layout}) || !isLong && len(v.Incidents) < 2 {
			continue
		}
		if whole.length() < shortestAxis {
			whole = whole.padded(shortestAxis / 2)
		}
		p.wholes = append(p.wholes, whole)
	}
	return p
}

func (p *painter) overview() (charts []*laneChart) {
	for _, whole := range p.wholes {
		if chart := p.draw(whole, 0, overviewLanes); chart != nil {
			charts = append(charts, chart)
		}
	}
	return charts
}

func (p *painter) closeUp(i *incident) *laneChart {
	_, layout := parseTime(i.found.Start)
	place := slices.IndexFunc(p.wholes, func(a axis) bool { return a.layout == layout })
	if place < 0 {
		return nil
	}
	near := extentOf(i.found, layout)
	near = near.padded(max(near.length()/marginPart, leastMargin)).within(p.wholes[place])
	if near.length() < shortestAxis || near.length().Seconds() > closeEnough*p.wholes[place].length().Seconds() {
		return nil
	}
	return p.draw(near, i.Number, closeUpLanes)
}

// extentOf covers an incident's steps and its downtime. It leaves out a recovery that came long after the harm had ended.
func extentOf(found rules.Incident, layout string) axis {
	extent := axis{layout: layout}.widened(found.Start, found.End, found.Root.Start)
	if found.Recovery == nil {
		return extent
	}
	back, backLayout := parseTime(found.Recovery.Time)
	lapse := cmp.Or(found.Downtime, found.TimeToRecover)
	if backLayout != layout || lapse == nil {
		return extent
	}
	length := time.Duration(lapse.Seconds * float64(time.Second))
	if found.Downtime != nil || back.Sub(extent.from) <= length+time.Second {
		extent = extent.widened(found.Recovery.Time, back.Add(-length).Format(layout))
	}
	return extent
}

// draw returns nil if nothing is known of the time. A focus is the number of the one incident to draw, or 0 for all.
func (p *painter) draw(on axis, focus, mostLanes int) *laneChart {
	c := &laneChart{axis: on, Period: on.period(), Ticks: on.ticks()}
	for _, node := range p.nodes {
		c.Lanes = append(c.Lanes, newLane(node, on, p.clock))
	}
	for _, event := range p.Events {
		if event.Incident > 0 && (focus == 0 || focus == event.Incident) {
			c.laneOf(event.Subject, event.Evidence).addEpisode(on, event.Start, event.End, event.Text)
		}
	}
	for _, i := range p.Incidents {
		if focus == 0 || focus == i.Number {
			c.laneOf(i.found.Subject, i.found.Root.Evidence).addPin(on, i.found.Root.Start, i.Number)
		}
	}
	if focus == 0 {
		for _, m := range p.unlisted {
			c.laneOf(m.Subject, nil).addEpisode(on, m.Start, m.End, m.Text)
		}
	}
	c.arrange(mostLanes)
	if len(c.Lanes) == 0 {
		return nil
	}
	c.finish()
	return c
}

// laneOf finds a subject's lane, or adds one. Processes without an id differ by the folder of their lines.
func (c *laneChart) laneOf(subject rules.Subject, evidence []rules.Evidence) *lane {
	if subject.Kind == "topic" || subject.Kind == "partition" {
		subject = rules.Subject{Kind: "cluster"}
	}
	same := slices.DeleteFunc(slices.Clone(c.Lanes), func(l *lane) bool { return l.subject != subject })
	for _, l := range same {
		isInFolder := len(evidence) > 0 && path.Dir(evidence[0].File) == l.folder
		if len(same) == 1 || isInFolder || l.folder == "" {
			return l
		}
	}
	c.Lanes = append(c.Lanes, &lane{Name: subjectName(subject), subject: subject})
	return c.Lanes[len(c.Lanes)-1]
}

// arrange keeps the lanes with most to show, and puts them in order.
func (c *laneChart) arrange(most int) {
	c.Lanes = slices.DeleteFunc(c.Lanes, func(l *lane) bool { return l.interest() == 0 })
	slices.SortStableFunc(c.Lanes, func(a, b *lane) int { return cmp.Or(b.interest()-a.interest(), compareLanes(a, b)) })
	c.MoreLanes = max(len(c.Lanes)-most, 0)
	c.Lanes = head(c.Lanes, most)
	slices.SortStableFunc(c.Lanes, compareLanes)
	names := map[string]int{}
	for _, l := range c.Lanes {
		names[l.Name]++
	}
	for _, l := range c.Lanes {
		if names[l.Name] > 1 && l.folder != "" && l.folder != "." {
			l.Name += " in " + path.Base(l.folder)
		}
	}
}

var laneOrder = []string{"controller", "broker", "zookeeper", "connect", "task", "streams", "client", "group", "tool", "process", "cluster"}

// compareLanes puts servers first.
func compareLanes(a, b *lane) int {
	rank := func(l *lane) int {
		if place := slices.Index(laneOrder, l.subject.Kind); place >= 0 {
			return place
		}
		return len(laneOrder)
	}
	return cmp.Or(rank(a)-rank(b), compareNames(a.subject.Name, b.subject.Name), cmp.Compare(a.folder, b.folder))
}

// finish draws all lanes' warnings to one scale, so that they can be compared, and writes the legend.
func (c *laneChart) finish() {
	peak, used := 0.0, map[symbol]bool{}
	for _, l := range c.Lanes {
		peak = max(peak, slices.Max(l.warnings[:]))
	}
	for _, l := range c.Lanes {
		l.Warnings, l.Badges = l.warningsPath(peak), badges(l.pins)
		for _, s := range slices.Concat(l.Spans, l.Episodes) {
			used[s.Symbol] = true
		}
		used[symbolWarnings] = used[symbolWarnings] || l.Warnings != ""
		used[symbolStart] = used[symbolStart] || len(l.Badges) > 0
	}
	c.Legend = slices.DeleteFunc(slices.Clone(allSymbols), func(m symbol) bool { return !used[m] })
}
