package rules

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
)

const (
	maxEvents = 2000
	// activityBars is about as many bars as a picture of the timeline has room for.
	activityBars = 64
)

// timeline merges the incidents' findings with every process's starts and stops. If it must end, the latest of those stay.
func (b builder) timeline(stories []*narrate.Story) []Event {
	events := []Event{}
	for n, s := range stories {
		findings := s.Findings()
		for _, f := range findings[:min(len(findings), maxEvents/2/len(stories))] {
			events = append(events, Event{Step: b.step(s, f), Incident: n + 1})
		}
	}
	for _, f := range b.Brief[max(0, len(b.Brief)-maxListed):] {
		events = append(events, Event{Step: b.step(narrate.TellFinding(b.History, f, incident.Recovered), f)})
	}
	marks := b.runMarks()
	for _, mark := range marks[max(0, len(marks)-(maxEvents-len(events))):] {
		events = append(events, Event{Step: b.markStep(mark)})
	}
	// Times of one length sort as text. The most detailed come first, and events without a time last.
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Or(len(b.Start)-len(a.Start), cmp.Compare(a.Start, b.Start)) })
	return events
}

func (b builder) runMarks() history.Bursts {
	var marks history.Bursts
	for _, log := range b.History.Logs {
		for _, run := range log.Runs {
			marks = append(marks, run.Began, run.Started)
			if run.StoppedCleanly() {
				marks = append(marks, run.StopAsked, run.Stopped)
			}
		}
	}
	return history.Merge(marks.Where(func(mark *history.Burst) bool { return mark != nil }))
}

func (b builder) markStep(mark *history.Burst) Step {
	step := Step{
		Condition: mark.Signal.Condition.ID, Text: narrate.Event(b.History, mark), Node: nodeID(mark.About),
		Subject: b.subject(mark.About), Count: 1, Unit: "time", Evidence: []Evidence{matchedLine(mark.Quote)},
	}
	step.Evidence[0].Context = []ContextLine{}
	if !mark.Quote.Borrowed {
		step.Start, step.End = mark.From.Exact(), mark.From.Exact()
	}
	return step
}

func (b builder) nodes() []Node {
	nodes := []Node{}
	for _, log := range b.History.Logs {
		if len(log.Activity) > 0 {
			nodes = append(nodes, Node{
				Name: narrate.Label(b.History, log.Writer), ID: nodeID(log.Writer), Subject: b.subject(log.Writer),
				Spans: b.spans(log), Activity: bars(log),
			})
		}
	}
	return nodes
}

// bars joins a log's activity by the bar in which each stretch begins.
func bars(log *history.Log) []Activity {
	whole := log.Span()
	width := whole.Length()/activityBars + time.Millisecond
	barOf := func(a history.Activity) time.Duration { return a.From.Sub(whole.From) / width }
	return each(history.GroupBy(log.Activity, barOf), func(stretches []history.Activity) Activity {
		bar := Activity{Start: stretches[0].From.Exact(), End: stretches[len(stretches)-1].To.Exact()}
		for _, a := range stretches {
			bar.Records, bar.Problems = bar.Records+a.Records, bar.Problems+a.Problems
		}
		return bar
	})
}

// spans walks a log's runs. It ends at the last line, as the end of a log is not a death.
func (b builder) spans(log *history.Log) []Span {
	spans := []Span{}
	state, since := "up", log.Span().From
	change := func(to string, at history.Time) {
		if to == state || !at.Known() || at.Before(since) {
			return
		}
		if at.After(since) {
			spans = append(spans, Span{State: state, Start: since.Exact(), End: at.Exact()})
		}
		state, since = to, at
	}
	for _, run := range history.Filter(log.Runs, func(run *history.Run) bool { return !run.Beside }) {
		if run.Began != nil {
			silence, _ := b.History.Silence(log.Writer, run.Began.From)
			change("down", silence.From)
			change("starting", run.Began.From)
		}
		if run.Started != nil {
			change("up", run.Started.From)
		}
		if run.StopAsked != nil && run.Failed == nil {
			change("stopping", run.StopAsked.From)
		}
		if end := cmp.Or(run.Failed, run.Stopped); end != nil {
			change("down", end.From)
		}
	}
	return append(spans, Span{State: state, Start: since.Exact(), End: history.At(since).Join(log.Span()).To.Exact()})
}
