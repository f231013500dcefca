package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// Timeline writes the merged events, one on each line, for grep and less.
func Timeline(w io.Writer, report *rules.Report, terminal Terminal) error {
	s := &screen{Terminal: terminal}
	if report.Question != nil {
		s.wrap("", "Timeline: "+report.Question.Text, color.Bold)
		s.line("")
	}
	timeWidth, whoWidth, conditionWidth := len("(no time)"), len("broker 1 "), 0
	for _, event := range report.Timeline {
		timeWidth, conditionWidth = max(timeWidth, len(event.Start)), max(conditionWidth, len(event.Condition))
		whoWidth = max(whoWidth, len(eventOwner(event)))
	}
	for _, event := range report.Timeline {
		text, hue := event.Text, color.Reset
		if event.Count > 1 && seconds(event.Start) != seconds(event.End) {
			text += fmt.Sprintf(", %s until %s", tally(event.Step), seconds(event.End))
		} else if event.Count > 1 {
			text += ", " + tally(event.Step)
		}
		if event.Incident > 0 {
			text, hue = fmt.Sprintf("%s [incident %d]", text, event.Incident), color.FgRed
		}
		if event.Condition == "recovered" {
			hue = color.FgGreen
		}
		condition := s.paint(fmt.Sprintf("%-*s", conditionWidth, event.Condition), hue)
		when := cmp.Or(event.Start, "(no time)")
		s.line(fmt.Sprintf("%-*s  %-*s  %s  %s (%s)", timeWidth, when, whoWidth, eventOwner(event), condition, text, location(event.Evidence[0])))
	}
	switch {
	case len(report.Timeline) > 0:
	case report.Question != nil:
		s.wrap("", "No event is known. "+strings.Join(report.Question.Account, " "))
	default:
		s.line("The input shows no start, stop or fault.")
	}
	s.footer(report.Input)
	return s.flush(w)
}

// eventOwner names the server that an event is about, or that logged it.
func eventOwner(event rules.Event) string {
	switch {
	case event.Node == nil:
		return "-"
	case event.Subject.Kind == "controller":
		return "controller " + *event.Node
	}
	return "broker " + *event.Node
}
