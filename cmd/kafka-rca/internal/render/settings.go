package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// Settings writes what differs between nodes, and what changed over time.
func Settings(w io.Writer, report *rules.SettingsReport, terminal Terminal) error {
	s := &screen{Terminal: terminal}
	s.wrap("", settingsSummary(report), color.Bold)
	for _, d := range report.Differences {
		s.line("")
		s.line(s.paint(d.Key, color.Bold) + " differs between " + d.Role + " nodes")
		for rest := d.Values; len(rest) > 0; {
			same := slices.IndexFunc(rest, func(v rules.Value) bool { return v.Value != rest[0].Value })
			if same < 0 {
				same = len(rest)
			}
			s.wrap("  ", fmt.Sprintf("%s on %s (%s)", valueText(rest[0]), holders(rest[:same]), valuePlace(rest[0])))
			rest = rest[same:]
		}
		if d.Risk != "" {
			s.wrap("  ", "Risk: "+d.Risk, color.FgRed)
		}
	}
	s.changes(report.Changes)
	if len(report.Subjects) > 0 {
		s.line("")
		s.wrap("", "The input has settings of "+subjectList(report.Subjects)+".")
	}
	if len(report.LeftOut) > 0 {
		s.wrap("", "Left out, as each node has its own: "+strings.Join(report.LeftOut, ", ")+".")
	}
	s.footer(report.Input)
	return s.flush(w)
}

func settingsSummary(report *rules.SettingsReport) string {
	if len(report.Subjects)+len(report.Differences)+len(report.Changes) == 0 {
		return "The input has no settings. Add a server.log that holds a start, a server.properties, " +
			"or the output of kafka-configs.sh --describe --all."
	}
	differ := fmt.Sprintf("Nodes of one role differ in %s.", count(len(report.Differences), "setting"))
	switch {
	case len(report.Differences) > 0:
	case hasPeers(report.Subjects):
		differ = "Nodes of one role have the same settings."
	default:
		differ = "No two nodes of one role give their settings, so none could be compared."
	}
	if len(report.Changes) == 0 {
		return differ + " The input shows no change over time."
	}
	return fmt.Sprintf("%s The input shows %s over time.", differ, count(len(report.Changes), "change"))
}

func hasPeers(subjects []rules.Subject) bool {
	nodes := map[string]int{}
	for _, subject := range subjects {
		nodes[subject.Kind]++
	}
	return max(nodes["broker"], nodes["controller"], nodes["connect"]) > 1
}

// changes lists them under a heading for each subject and time.
func (s *screen) changes(changes []rules.Change) {
	heading := ""
	for _, c := range changes {
		own := strings.TrimSpace(seconds(c.Time) + "  " + subjectText(c.After.Subject))
		if c.Live {
			own += ", while it ran"
		}
		if own != heading {
			heading = own
			s.line("")
			s.line(s.paint(heading, color.Bold))
		}
		s.wrap("  ", fmt.Sprintf("%s: %s -> %s (%s)", c.After.Key, valueText(c.Before), valueText(c.After), valuePlace(c.After)))
	}
}

func valueText(v rules.Value) string { return cmp.Or(v.Value, `""`) }

func valuePlace(v rules.Value) string { return fmt.Sprint(v.File, ":", v.Line) }

func subjectText(subject rules.Subject) string {
	return strings.TrimSpace(subject.Kind + " " + subject.Name)
}

func holders(values []rules.Value) string {
	var subjects []rules.Subject
	for _, v := range values {
		subjects = append(subjects, v.Subject)
	}
	return subjectList(subjects)
}

func subjectList(subjects []rules.Subject) string {
	const shown = 12
	var names []string
	for _, subject := range subjects[:min(len(subjects), shown)] {
		names = append(names, subjectText(subject))
	}
	if len(subjects) > shown {
		names = append(names, fmt.Sprint(len(subjects)-shown, " more"))
	}
	return strings.Join(names, ", ")
}
