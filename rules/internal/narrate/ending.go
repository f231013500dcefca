package narrate

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
)

// LongUnseen is how long a log must be silent for its process's state to be unknown.
// A broker with any traffic rolls or deletes a segment more often.
const LongUnseen = 6 * time.Hour

// Ending says in which state the input ends: which processes are up, and whether a fault goes on.
// It leaves out what the verdict has said, and is "" for an input that shows no process.
func Ending(h *history.History, result *incident.Result) string {
	if len(result.Ending) == 0 {
		return ""
	}
	var clauses []string
	if h.Span.To.Known() {
		clauses = append(clauses, "the input ends at "+h.Span.To.String())
	}
	untold := history.Filter(result.Ending, func(p incident.ProcessState) bool {
		return !isLeftover(result.Ending, p) && !isTold(h, result.Incidents, p)
	})
	type alike struct {
		kind    string
		state   incident.State
		isNamed bool
	}
	for _, same := range history.GroupBy(untold, func(p incident.ProcessState) alike {
		return alike{KindOf(h, p.Subject), lastState(h, p), p.Subject.IsNode()}
	}) {
		clauses = append(clauses, stateClause(h, same))
	}
	return paragraph(append(clauses, openFaults(result.Incidents))...)
}

// isLeftover recognises the lines without an id in the logs of brokers that have one. They show no further broker to be running.
func isLeftover(all []incident.ProcessState, p incident.ProcessState) bool {
	isRunning := p.State == incident.Up || p.State == incident.Starting
	hasNodes := slices.ContainsFunc(all, func(other incident.ProcessState) bool { return other.Subject.IsNode() })
	return isRunning && hasNodes && p.Subject.Kind == history.Server && !p.Subject.IsNode()
}

// isTold reports whether the verdict says how a process ends.
func isTold(h *history.History, incidents []*incident.Incident, p incident.ProcessState) bool {
	if len(incidents) == 0 || incidents[0].Subject != p.Subject {
		return false
	}
	verdict := Tell(h, incidents[0])
	isStillDown := verdict.Status == incident.Ongoing && p.State == incident.Down
	return verdict.fall() != nil && (isStillDown || verdict.hasRunSince() && lastState(h, p) == incident.Up)
}

// unseen is the state of a process whose log ended long before the input did.
const unseen incident.State = "unseen"

func lastState(h *history.History, p incident.ProcessState) incident.State {
	if (p.State == incident.Up || p.State == incident.Starting) && h.Span.To.Sub(p.LastLine) > LongUnseen {
		return unseen
	}
	return p.State
}

// stateClause words processes of one kind that end in one state. It gives a time only for one alone.
func stateClause(h *history.History, same []incident.ProcessState) string {
	p, state := same[0], lastState(h, same[0])
	if len(same) > 1 {
		var subjects []history.Subject
		for _, p := range same {
			subjects = append(subjects, p.Subject)
		}
		return nameAll(h, subjects) + map[incident.State]string{
			incident.Up: " are up", incident.Starting: " are starting", incident.Down: " are down",
			incident.Stopped: " were stopped on request", unseen: " fell silent long before",
		}[state]
	}
	who := Name(h, p.Subject)
	switch {
	case state == unseen:
		return who + " has logged nothing since " + clock(h, p.LastLine)
	case state == incident.Stopped && p.Since.Known():
		return who + " was stopped on request at " + clock(h, p.Since)
	case state == incident.Stopped:
		return who + " was stopped on request"
	case state == incident.Down && p.Since.Known():
		return who + " has been down since " + clock(h, p.Since)
	}
	return who + " is " + string(state)
}

// nameAll writes "brokers 1 and 2", or counts processes of one kind that are many or have no ids.
func nameAll(h *history.History, same []history.Subject) string {
	const mostNamed = 6
	kind := KindOf(h, same[0])
	if same[0].Kind == history.Connect {
		kind = "Connect worker"
	}
	if !same[0].IsNode() || len(same) > mostNamed {
		return phrase.Count(len(same), kind)
	}
	var ids []string
	for _, subject := range same {
		ids = append(ids, subject.Name)
	}
	return phrase.Named(kind, ids)
}

// openFaults says whether anything but the verdict is still wrong.
func openFaults(incidents []*incident.Incident) string {
	if len(incidents) == 0 {
		return ""
	}
	open := len(history.Filter(incidents[1:], func(i *incident.Incident) bool { return i.Status == incident.Ongoing }))
	switch {
	case open == 1:
		return "one other incident is ongoing"
	case open > 1:
		return phrase.Number(open) + " other incidents are ongoing"
	case incidents[0].Status == incident.Ongoing || len(incidents) == 1:
		return ""
	}
	return "no incident is known to go on"
}
