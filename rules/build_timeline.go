package rules

import (
	"cmp"
	"slices"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
)

const maxEvents = 2000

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
