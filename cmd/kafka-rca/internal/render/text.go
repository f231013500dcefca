package render

import (
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/fatih/color"

	"kafka-rca/rules"
)

// A terminal report is for one screen. The other formats have all of each list.
const shownIncidents, shownGroups, shownLeads, shownFiles, shownSteps = 3, 8, 3, 5, 12

// Text writes the report for a terminal: the answer first, then its proof, then what to do.
func Text(w io.Writer, report *rules.Report, terminal Terminal) error {
	s := &screen{Terminal: terminal}
	if len(report.Incidents) == 0 {
		s.headline("", report.Verdict)
		s.ending(report.Ending)
		s.healthyGroup(report.Groups)
	}
	for i, incident := range report.Incidents {
		switch {
		case i == 0:
			s.headline("", incident.Verdict)
			s.ending(report.Ending)
			s.incident(incident)
		case i < shownIncidents:
			s.line("")
			s.headline("Also: ", incident.Verdict)
			s.incident(incident)
		default:
			if i == shownIncidents {
				s.line("")
			}
			s.wrap(s.label("Also", i-shownIncidents), fmt.Sprintf("%s: %s (%s)", incident.Cause, incident.Summary, location(incident.Evidence[0])))
		}
	}
	s.groups(report.Groups)
	s.leads(report.Leads)
	s.footer(report.Input)
	s.line(s.paint(Mark, color.Faint))
	return s.flush(w)
}

func (s *screen) headline(prefix string, v rules.Verdict) {
	hue := color.FgRed
	switch {
	case isHealthy(v.Cause):
		hue = color.FgGreen
	case v.Cause == "undetermined":
		hue = color.FgYellow
	}
	s.wrap("", prefix+v.Summary, color.Bold)
	s.wrap("Cause: "+s.paint(v.Cause, hue, color.Bold)+" ", "("+sureness(v)+")")
}

func (s *screen) ending(ending rules.Ending) {
	if ending.Summary != "" {
		s.wrap("", ending.Summary)
	}
}

func (s *screen) incident(incident rules.Incident) {
	s.line("")
	s.chain(incident)
	s.evidence(incident.Evidence)
	s.section("Why", slices.Concat(incident.Notes, []string{incident.Explanation}))
	var settings []string
	for _, setting := range incident.Settings {
		settings = append(settings, setting.Key+"="+setting.Value)
	}
	if len(settings) > 0 {
		s.section("Settings", []string{strings.Join(settings, ", ")})
	}
	for i, factor := range incident.Factors {
		s.wrap(s.label("Factor", i), fmt.Sprintf("%s (%s)", factor.Text, location(factor.Evidence)))
	}
	s.commands("Confirm", incident.Confirm)
	s.section("Warning", incident.Warnings, color.FgYellow)
	s.steps("Fix", incident.Fix)
	s.steps("Collect", incident.Collect)
}

func location(e rules.Evidence) string { return fmt.Sprintf("%s:%d", e.File, e.Line) }

func (s *screen) chain(incident rules.Incident) {
	steps := story(incident)
	if len(steps) == 1 && incident.Recovery == nil {
		return // The headline has said it.
	}
	hidden := max(0, len(steps)-shownSteps)
	steps = steps[:len(steps)-hidden]
	if r := incident.Recovery; r != nil {
		steps = append(slices.Clip(steps), recoveryStep(r))
	}
	width, date, folder := 0, "", sharedFolder(steps)
	if day, _, dated := strings.Cut(incident.Start, " "); dated && strings.HasPrefix(incident.End, day) {
		date = day + " "
	}
	for _, step := range steps {
		width = max(width, len(seconds(strings.TrimPrefix(step.Start, date))))
	}
	for i, step := range steps {
		text, clock := step.Text, ""
		if step.Count > 1 && seconds(step.Start) != seconds(step.End) {
			text += fmt.Sprintf(", %s until %s", tally(step), seconds(strings.TrimPrefix(step.End, date)))
		}
		if width > 0 {
			clock = fmt.Sprintf("%-*s  ", width, seconds(strings.TrimPrefix(step.Start, date)))
		}
		s.wrap(s.label("Chain", i)+s.paint(clock, color.Faint), fmt.Sprintf("%s (%s)", text, strings.TrimPrefix(location(step.Evidence[0]), folder)))
	}
	if hidden > 0 {
		s.wrap(s.label("", 1), fmt.Sprintf("and %s more; `kafka-rca timeline` lists them", count(hidden, "step")))
	}
}

// sharedFolder returns the folder that all steps' files are in. The chain leaves it out, and Evidence has it.
func sharedFolder(steps []rules.Step) string {
	folder, _ := path.Split(steps[0].Evidence[0].File)
	for _, step := range steps {
		for !strings.HasPrefix(step.Evidence[0].File, folder) {
			folder, _ = path.Split(strings.TrimSuffix(folder, "/"))
		}
	}
	return folder
}

func (s *screen) evidence(evidence []rules.Evidence) {
	for i, e := range evidence {
		if i == 0 || e.File != evidence[i-1].File || e.Line != evidence[i-1].Line+1 {
			s.line(s.label("Evidence", i) + s.paint(location(e), color.FgCyan))
		}
		s.quote(e.Text)
	}
}

// quote writes input lines behind a bar. Six rows hold all that a report keeps of a line, unless the window is narrow.
func (s *screen) quote(text string) {
	const maxRows = 6
	lead := s.label("", 1) + s.paint("| ", color.Faint)
	for line := range strings.SplitSeq(text, "\n") {
		room := max(s.Width-labelWidth-2, 20)
		wrapped := screen{Terminal: Terminal{Width: room}}
		wrapped.wrap("", line)
		rows := strings.Split(ansi.Hardwrap(strings.TrimSuffix(wrapped.out.String(), "\n"), room, true), "\n")
		if len(rows) > maxRows {
			rows = append(rows[:maxRows-1], ansi.Truncate(rows[maxRows-1], room-1, "")+"…")
		}
		for _, row := range rows {
			s.line(lead + row)
		}
	}
}

func (s *screen) healthyGroup(groups []rules.Group) {
	if len(groups) == 1 {
		s.line("")
		s.evidence(groups[0].Evidence)
		s.section("Note", groups[0].Notes)
	}
}

func (s *screen) groups(groups []rules.Group) {
	if len(groups) < 2 {
		return
	}
	s.line("")
	shown, width := groups[:min(len(groups), shownGroups)], 0
	for _, g := range shown {
		width = max(width, ansi.StringWidth(groupName(g)))
	}
	for i, g := range shown {
		name := groupName(g)
		s.wrap(s.label("Groups", i)+name+strings.Repeat(" ", width-ansi.StringWidth(name)+2), fmt.Sprintf("%s; lag %s on %s", g.Finding, cell(g.Lag), count(g.Partitions, "partition")))
	}
	if more := len(groups) - len(shown); more > 0 {
		s.wrap(s.label("", 1), fmt.Sprintf("and %d more, none graver; --format json lists them", more))
	}
}

func (s *screen) leads(leads []rules.Lead) {
	if len(leads) > 0 {
		s.line("")
	}
	for i, lead := range leads[:min(len(leads), shownLeads)] {
		s.wrap(s.label("Unknown", i), fmt.Sprintf("%s, %s, first at %s", lead.Level, count(lead.Count, "time"), location(lead.Evidence[0])))
		s.quote(lead.Evidence[0].Text)
		if last := len(lead.Evidence) - 1; last > 0 {
			s.quote(lead.Evidence[last].Text)
		}
	}
	if more := len(leads) - shownLeads; more > 0 {
		s.wrap(s.label("", 1), fmt.Sprintf("and %s more; --format markdown lists them", count(more, "kind")))
	}
}

func (s *screen) footer(input rules.Coverage) {
	s.line("")
	problems := problemFiles(input)
	for i, f := range problems[:min(len(problems), shownFiles)] {
		s.wrap(s.label("Not read", i), f.Name+": "+f.Problem)
	}
	if more := max(len(problems), input.Skipped) - shownFiles; more > 0 {
		s.wrap(s.label("", 1), fmt.Sprintf("and %s more; --verbose lists them", count(more, "file")))
	}
	s.wrap("", strings.Join(slices.Concat([]string{coverage(input)}, input.Assumptions, input.Notes), " "), color.Faint)
}

// gravityOf puts a file that was only partly read above one that was never a log.
func gravityOf(f rules.File) int {
	switch {
	case !f.Skipped || strings.Contains(f.Problem, "--max-"):
		return 2
	case f.Problem == "empty" || strings.HasPrefix(f.Problem, "no log record") || strings.HasPrefix(f.Problem, "not text"):
		return 0
	}
	return 1
}
