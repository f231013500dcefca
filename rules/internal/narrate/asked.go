package narrate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/ask"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Question words what was asked: "group billing, from 10:30:00 to 10:50:59".
func Question(n *ask.Inquiry) string {
	parts := []string{whom(n)}
	if w := n.Window; w.IsSet() {
		parts = append(parts, fmt.Sprintf("from %s to %s", w.From, w.To.Beside(w.From)))
	}
	return strings.Join(distinct(parts), ", ")
}

func whom(n *ask.Inquiry) string {
	var names []string
	for _, s := range n.Subjects() {
		names = append(names, Name(n.History, s))
	}
	return strings.Join(names, " on ")
}

// SubjectEvents returns what happened to the asked subjects, faults aside. With none, it is every process's runs.
func SubjectEvents(n *ask.Inquiry) []ask.Event {
	events := slices.Concat(n.Events(), changeEvents(n))
	switch {
	case len(n.Named) == 0:
		for _, log := range n.History.Logs {
			if n.Wants(log.Writer) {
				events = append(events, runEvents(n.History, log)...)
			}
		}
	case n.HasNode(): // A table is no node's.
	case n.Group() == "":
		events = slices.Concat(events, describedEvents(n), lagEvents(n))
	default:
		events = append(events, lagEvents(n)...)
	}
	events = history.Filter(events, func(e ask.Event) bool { return n.Window.Admits(e.Span) })
	slices.SortStableFunc(events, ask.Event.Compare)
	return events
}

// NoFaultOf is the verdict for a question that no incident concerns.
func NoFaultOf(n *ask.Inquiry, events []ask.Event) Verdict {
	summary := "No known fault shows"
	if subjects := whom(n); subjects != "" {
		summary += " for " + subjects
	}
	if w := n.Window; w.IsSet() {
		summary += fmt.Sprintf(" from %s to %s", w.From, w.To.Beside(w.From))
	}
	verdict := Verdict{NoFault, spec.Likely, summary + "."}
	warned := slices.ContainsFunc(events, func(e ask.Event) bool { return e.ID == ask.Warning })
	if warned || blindSpot(n) != "" || len(n.Narrow(nil).Account.Leads) > 0 {
		verdict.Confidence = spec.Possible
	}
	return verdict
}

// SubjectAccount says why the verdict is the answer, and what else happened to the subjects.
func SubjectAccount(n *ask.Inquiry, chosen []ask.Chosen, events []ask.Event) []string {
	var all []string
	if len(chosen) > 0 {
		all = append(all, tieOf(n, chosen[0]))
	}
	all = append(all, blindSpot(n))
	if len(n.Named) > 0 {
		all = append(all, tallyOf(n, events))
	} else {
		all = append(all, restartsOf(n)...)
	}
	all = append(all, latestOf(n.History, events)...)
	all = append(all, leftOutBy(n, chosen))
	if n.Dropped > 0 {
		const format = "To bound memory, its oldest %s are left out; --around or --until reaches them."
		all = append(all, fmt.Sprintf(format, phrase.Count(n.Dropped, "event")))
	}
	return distinct(all)
}

// leftOutBy counts the incidents that a question does not concern. It names one that goes on, lest the answer reassure.
func leftOutBy(n *ask.Inquiry, chosen []ask.Chosen) string {
	isChosen := map[*incident.Incident]bool{}
	for _, c := range chosen {
		isChosen[c.Incident] = true
	}
	others := history.Filter(n.Result.Incidents, func(i *incident.Incident) bool { return !isChosen[i] })
	if len(others) == 0 {
		return ""
	}
	text := fmt.Sprintf("The question leaves out %s of the input.", phrase.Count(len(others), "other incident"))
	if first := others[0]; first.Status == incident.Ongoing {
		text += " Still ongoing: " + Tell(n.History, first).Clause() + "."
	}
	return text
}

func tieOf(n *ask.Inquiry, c ask.Chosen) string {
	switch c.Tie {
	case ask.Witnessed:
		return phrase.Sentence(Name(n.History, n.Node) + " logged this, and shows no fault of its own")
	case ask.Meanwhile:
		return fmt.Sprintf("No line of this incident names %s. Only the time links the two.", Name(n.History, n.Named[0]))
	}
	return ""
}

// blindSpot says when the input has too little of the subject to show a fault.
func blindSpot(n *ask.Inquiry) string {
	h := n.History
	if len(n.Named) > 0 && n.Records == 0 {
		return "No record fits all of the question."
	}
	var own []*history.Log
	for _, log := range h.Logs {
		if n.Wants(log.Writer) || log.Writer == n.Node {
			own = append(own, log)
		}
	}
	if n.HasNode() && len(own) == 0 {
		return fmt.Sprintf("The input has no log of %s, only what others say of it.", Name(h, n.Node))
	}
	logsThen := slices.ContainsFunc(own, func(log *history.Log) bool {
		return slices.ContainsFunc(log.Activity, func(a history.Activity) bool { return n.Window.Admits(a.Span) })
	})
	if !n.Window.IsSet() || logsThen || len(own) == 0 {
		return ""
	}
	if silence, _ := h.Silence(n.Node, n.Window.From); silence.From.Known() && silence.To.Known() {
		return fmt.Sprintf("Its log has no line from %s to %s.", silence.From, silence.To.Beside(silence.From))
	}
	return "Nothing was logged in that time."
}

func restartsOf(n *ask.Inquiry) (all []string) {
	const most = 6
	for _, log := range n.History.Logs {
		if n.Wants(log.Writer) && log.Writer.Kind == history.Server {
			all = append(all, runAccount(n, log)...)
		}
	}
	if log := n.History.LogOf(n.Node, n.History.Span.To); len(all) == 0 && log != nil && !n.Window.IsSet() {
		span := log.Span()
		return []string{fmt.Sprintf("Its log runs from %s to %s, and no run ends in it.", span.From, span.To.Beside(span.From))}
	}
	if len(all) > most {
		return append(all[:most:most], "The timeline has more stops and starts.")
	}
	return all
}

func tallyOf(n *ask.Inquiry, events []ask.Event) string {
	if n.Records == 0 {
		return ""
	}
	nounOf := func(e ask.Event) string {
		if e.Kind != nil {
			return e.Kind.Counts
		}
		return map[string]string{ask.Warning: "other warning"}[e.ID]
	}
	var counts []string
	for _, same := range history.GroupBy(events, nounOf) {
		var count int64
		for _, e := range same {
			count += e.Count
		}
		if noun := nounOf(same[0]); noun != "" {
			counts = append(counts, phrase.Count(count, noun))
		}
	}
	text := fmt.Sprintf("%s is in %s", whom(n), phrase.Count(n.Records, "record"))
	if n.Span.Length() >= time.Second {
		text += fmt.Sprintf(", from %s to %s", clock(n.History, n.Span.From), n.Span.To.Beside(n.Span.From))
	}
	if len(counts) > 0 {
		text += ": " + phrase.List(counts)
	}
	return phrase.Sentence(text)
}

// latestOf repeats the last event of each telling kind.
func latestOf(h *history.History, events []ask.Event) (all []string) {
	const most = 4
	var latest []ask.Event
	for _, same := range history.GroupBy(events, func(e ask.Event) string { return e.ID }) {
		last := same[len(same)-1]
		if last.Kind != nil && last.Kind.Last || slices.Contains([]string{"lag-seen", "setting-changed", "version-changed"}, last.ID) {
			latest = append(latest, last)
		}
	}
	slices.SortStableFunc(latest, ask.Event.Compare)
	for _, e := range latest[max(0, len(latest)-most):] {
		if e.From.Known() {
			e.Text = "at " + clock(h, e.From) + " " + e.Text
		}
		all = append(all, phrase.Sentence(e.Text))
	}
	return all
}

// Passed tells the end of an incident that no line marks.
func (s *Story) Passed() string {
	return fmt.Sprintf("this was its last sign, and the log goes on for %s without it", phrase.Duration(s.Quiet))
}
