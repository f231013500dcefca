package narrate

import (
	"fmt"
	"strings"
	"time"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
)

// longUnseen is how long before the end of the input a log must end for its process to be "last seen".
// A broker with any traffic rolls or deletes a segment more often.
const longUnseen = 6 * time.Hour

// Ending says in which state the input ends: which nodes are up, and what is still wrong. It is ""
// for an input that shows no process.
func Ending(h *history.History, result *incident.Result) string {
	var parts []string
	for _, same := range history.GroupBy(result.Ending, func(p incident.ProcessState) string { return stateKey(h, p) }) {
		parts = append(parts, stateOf(h, same))
	}
	if len(parts) == 0 {
		return ""
	}
	text := "Where the input ends"
	if h.Span.To.Known() {
		text += ", at " + h.Span.To.String()
	}
	text += ", " + strings.Join(parts, "; ") + "."
	var wrong []string
	for _, i := range result.Incidents {
		if i.Status == incident.Ongoing && (i.Standing == incident.Now || i.Standing == incident.Background) {
			wrong = append(wrong, i.Cause())
		}
	}
	if len(wrong) > 0 {
		return text + " Still wrong: " + phrase.List(distinct(wrong)) + "."
	}
	return text
}

func isUnseen(h *history.History, p incident.ProcessState) bool {
	return (p.State == incident.Up || p.State == incident.Starting) && h.Span.To.Sub(p.LastLine) > longUnseen
}

// stateKey is the same for nodes that one clause can name.
func stateKey(h *history.History, p incident.ProcessState) string {
	if p.Subject.IsNode() && p.State != incident.Down && !isUnseen(h, p) {
		return KindOf(h, p.Subject) + " " + string(p.State)
	}
	return fmt.Sprint(p.Subject)
}

func stateOf(h *history.History, same []incident.ProcessState) string {
	first := same[0]
	if len(same) > 1 {
		var ids []string
		for _, p := range same {
			ids = append(ids, p.Subject.Name)
		}
		return phrase.Named(KindOf(h, first.Subject), ids) + " are " + string(first.State)
	}
	name := Name(h, first.Subject)
	switch {
	case isUnseen(h, first):
		return name + " has logged nothing since " + first.LastLine.String()
	case first.State != incident.Up && first.State != incident.Starting && first.Since.Known():
		return fmt.Sprintf("%s has been %s since %s", name, first.State, first.Since.Beside(h.Span.To))
	}
	return name + " is " + string(first.State)
}
