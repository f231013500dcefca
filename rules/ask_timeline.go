package rules

import (
	"cmp"
	"slices"

	"kafka-rca/rules/internal/ask"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
)

// subjectTimeline merges what happened to a subject with the faults that concern it, and their ends.
func (b builder) subjectTimeline(n *ask.Inquiry, own []ask.Event) []Event {
	events := []Event{}
	listed := b.listed()
	for _, i := range b.Incidents[:min(len(b.Incidents), maxUnlisted)] {
		s, number := narrate.Tell(b.History, i), slices.Index(listed, i)+1
		told := 0
		for _, f := range i.Findings() {
			if f == i.Root || n.Concerns(f) && n.Window.Admits(f.Span) && told < maxEvents {
				events, told = append(events, Event{Step: b.step(s, f), Incident: number}), told+1
			}
		}
		if end, ended := b.endOf(s); ended {
			events = append(events, Event{Step: end, Incident: number})
		}
	}
	for _, f := range b.Brief[max(0, len(b.Brief)-maxEvents):] {
		events = append(events, Event{Step: b.step(narrate.TellFinding(b.History, f, incident.Recovered), f)})
	}
	events = b.withOwn(events, own[max(0, len(own)-ask.MaxEvents):])
	// Times of one length sort as text. The most detailed come first, and events without a time last.
	slices.SortStableFunc(events, func(a, b Event) int {
		return cmp.Or(len(b.Start)-len(a.Start), cmp.Compare(a.Start, b.Start), endsLast(a)-endsLast(b))
	})
	return events
}

// withOwn adds the subject's own events, but none that a fault's event has told. A start that ends an incident
// is told once, in the words of the run, which have its version.
func (b builder) withOwn(events []Event, own []ask.Event) []Event {
	told := map[citation]int{}
	for place, e := range events {
		for _, line := range e.Evidence {
			told[citation{e.Condition, line.File, line.Line}] = place
		}
	}
	for _, e := range own {
		_, isTold := told[citation{e.ID, e.Quote.File, e.Quote.Match.Number}]
		end, isEnd := told[citation{recovered, e.Quote.File, e.Quote.Match.Number}]
		switch {
		case isEnd && e.IsStart:
			events[end].Text = e.Text
		case !isTold:
			events = append(events, Event{Step: b.eventStep(e)})
		}
	}
	return events
}

// citation is one condition on one line.
type citation struct {
	condition, file string
	line            int
}

// recovered is the condition of the event that ends an incident.
const recovered = "recovered"

func endsLast(e Event) int {
	if e.Condition == recovered {
		return 1
	}
	return 0
}

func (b builder) endOf(s *narrate.Story) (Step, bool) {
	if s.Status != incident.Recovered {
		return Step{}, false
	}
	end := ask.Event{ID: recovered, Subject: s.Subject, Count: 1, Span: history.At(s.To), Text: s.Passed(), Quote: s.Root.Proof[0]}
	if s.Recovery != nil {
		end.Span, end.Text, end.Quote = history.At(s.Recovery.From), s.RecoveryText(), s.Recovery.Quote
	} else if len(s.Root.Bursts) > 0 {
		end.Quote = s.Root.Bursts.Last().Quote
	}
	return b.eventStep(end), s.Recovery != nil || s.Quiet > 0
}

func (b builder) eventStep(e ask.Event) Step {
	line := matchedLine(e.Quote)
	line.Context = []ContextLine{}
	return Step{
		Condition: e.ID, Text: e.Text, Node: cmp.Or(nodeID(e.Subject), nodeID(e.Writer())), Subject: b.subject(e.Subject),
		Start: e.From.Exact(), End: e.To.Exact(), Count: e.Count, Unit: "time", Evidence: []Evidence{line},
	}
}
