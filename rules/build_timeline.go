package rules

import (
	"cmp"
	"fmt"
	"slices"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/series"
)

const (
	maxEvents = 2000
	// activityBuckets is about as many bars as a picture of the timeline has room for.
	activityBuckets = 64
)

// newTimeline merges the incidents' episodes with every node's starts and stops.
func newTimeline(incidents []*diagnose.Incident, result *diagnose.Result) []Event {
	events := []Event{}
	listed := map[*diagnose.Episode]bool{}
	for n, incident := range incidents {
		for _, e := range incident.Episodes() {
			if !listed[e] && len(events) < maxEvents {
				listed[e], events = true, append(events, Event{Step: newStep(e), Incident: n + 1})
			}
		}
	}
	for _, life := range result.Lives {
		for _, run := range life.Runs {
			events = append(events, runEvents(life, run)...)
		}
	}
	for _, e := range result.Brief[:min(len(result.Brief), maxListed)] {
		events = append(events, Event{Step: newStep(e)})
	}
	events = events[:min(len(events), maxEvents)]
	// Times of one length sort as text. The most detailed come first, and events without a time last.
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Or(len(b.Start)-len(a.Start), cmp.Compare(a.Start, b.Start)) })
	return events
}

func runEvents(life *diagnose.Life, run *diagnose.Run) []Event {
	var events []Event
	add := func(mark *diagnose.Mark, condition, text string) {
		if mark == nil {
			return
		}
		step := Step{Condition: condition, Text: text, Node: nodeID(life.Writer.Node), Count: 1, Evidence: []Evidence{matchedLine(mark.Quote)}}
		if step.Evidence[0].Context = []ContextLine{}; !mark.Quote.Borrowed {
			step.Start, step.End = mark.Time.Exact(), mark.Time.Exact()
		}
		events = append(events, Event{Step: step})
	}
	add(run.Began, "process-began", "the process began")
	add(run.Started, "broker-started", "the broker started")
	if run.Failed == nil {
		add(run.StopAsked, "shutdown-requested", "a shutdown began")
		add(run.Stopped, "broker-stopped", "the shutdown completed")
	}
	return events
}

func newNodes(lives []*diagnose.Life) []Node {
	nodes := []Node{}
	for _, life := range lives {
		if life.Activity == nil {
			continue
		}
		at := func(millis int64) string { return scan.Time{Millis: millis, Detail: life.Detail}.Exact() }
		var coarse series.Series[struct{}]
		coarse.Merge(&life.Activity.Series, false, activityBuckets)
		nodes = append(nodes, Node{
			Name: writerName(life.Writer), ID: nodeID(life.Writer.Node), Spans: newSpans(life, at),
			Activity: each(coarse.Buckets, func(b series.Bucket[struct{}]) Activity {
				return Activity{Start: at(b.First), End: at(b.Last), Records: b.Count, Problems: b.Marked}
			}),
		})
	}
	return nodes
}

func writerName(w scan.Writer) string {
	name := "log"
	switch {
	case w.Node != scan.NoNode:
		return fmt.Sprint("broker ", w.Node)
	case w.Client:
		name = "client"
	}
	if w.Place == "." || w.Place == "" {
		return name
	}
	return name + " in " + scrub.Text(w.Place)
}

// newSpans walks a life's marks. It ends at the last line, as the end of a log is not a death.
func newSpans(life *diagnose.Life, at func(int64) string) []Span {
	spans := []Span{}
	state, since := "up", life.Activity.Series.First()
	change := func(to string, millis int64) {
		if to == state || millis < since {
			return
		}
		if millis > since {
			spans = append(spans, Span{State: state, Start: at(since), End: at(millis)})
		}
		state, since = to, millis
	}
	for _, run := range life.Runs {
		if run.Began != nil {
			change("down", life.LastLineBefore(run.Began.Time).Millis)
			change("starting", run.Began.Time.Millis)
		}
		if run.Started != nil {
			change("up", run.Started.Time.Millis)
		}
		if run.StopAsked != nil && run.Failed == nil {
			change("stopping", run.StopAsked.Time.Millis)
		}
		if end := cmp.Or(run.Failed, run.Stopped); end != nil {
			change("down", end.Time.Millis)
		}
	}
	return append(spans, Span{State: state, Start: at(since), End: at(max(since, life.Activity.Series.Last()))})
}
