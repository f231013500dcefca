package render

import (
	"cmp"
	"fmt"
	"io"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// Timeline writes the merged events of all nodes, one on each line, for grep and less.
func Timeline(w io.Writer, report *rules.Report, terminal Terminal) error {
	s := &screen{Terminal: terminal}
	timeWidth, conditionWidth := len("(no time)"), 0
	for _, event := range report.Timeline {
		timeWidth, conditionWidth = max(timeWidth, len(event.Start)), max(conditionWidth, len(event.Condition))
	}
	for _, event := range report.Timeline {
		node, text, hue := "-", event.Text, color.Reset
		if event.Node != nil {
			node = "broker " + *event.Node
		}
		if event.Count > 1 && event.Start != event.End {
			text += fmt.Sprintf(", %s until %s", tally(event.Step), seconds(event.End))
		}
		if event.Incident > 0 {
			text, hue = fmt.Sprintf("%s [incident %d]", text, event.Incident), color.FgRed
		}
		condition := s.paint(fmt.Sprintf("%-*s", conditionWidth, event.Condition), hue)
		s.line(fmt.Sprintf("%-*s  %-9s  %s  %s (%s)", timeWidth, cmp.Or(event.Start, "(no time)"), node, condition, text, location(event.Evidence[0])))
	}
	if len(report.Timeline) == 0 {
		s.line("The input shows no start, stop or fault.")
	}
	s.footer(report.Input)
	return s.flush(w)
}
