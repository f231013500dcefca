package render

import (
	"slices"
	"strings"

	"kafka-rca/rules"
)

// outage runs from a stop to the next completed start, as an incident's downtime does.
type outage struct {
	rules.Span // the first of it, with the End of the last
	isOver     bool
}

func outagesOf(spans []rules.Span) (all []outage) {
	for _, span := range spans {
		last := len(all) - 1
		follows := last >= 0 && !all[last].isOver && all[last].End == span.Start
		isStop := span.State == "down" || span.State == "stopping"
		isNewFall := follows && isStop && all[last].Planned && !span.Planned
		switch {
		case follows && span.State == "up":
			all[last].isOver = true
		case follows && !isNewFall:
			all[last].End = span.End
		case isStop:
			all = append(all, outage{Span: span})
		}
	}
	return all
}

// outagesText gives the times of a lane's outages, or counts them if they are many.
func outagesText(spans []rules.Span, on axis, c clock) string {
	const mostTold = 3
	shown := slices.DeleteFunc(outagesOf(spans), func(o outage) bool {
		_, ok := on.reachOf(o.Start, o.End)
		return !ok
	})
	var told []string
	planned := 0
	for _, o := range shown {
		isLast := !o.isOver && o.End == spans[len(spans)-1].End && !isBefore(o.End, c.end)
		told = append(told, o.text(c, isLast))
		if o.Planned {
			planned++
		}
	}
	if len(told) > mostTold {
		told = nil
		if falls := len(shown) - planned; falls > 0 {
			told = append(told, count(falls, "unplanned stop"))
		}
		if planned > 0 {
			told = append(told, count(planned, "requested stop"))
		}
	}
	return strings.Join(told, "; ")
}

func (o outage) text(c clock, isLast bool) string {
	when := c.period(o.Start, o.End)
	if isLast {
		when = "since " + c.at(o.Start)
	}
	switch {
	case o.Planned:
		return "stopped on request " + when
	case o.Basis == "silence":
		return "cut off after " + c.at(o.Start) + o.backText(c)
	case o.Basis == "others":
		return "down " + when + ", as others show"
	}
	return "down " + when
}

func (o outage) backText(c clock) string {
	if !o.isOver {
		return ""
	}
	return ", up at " + c.at(o.End)
}
