package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// Text writes about a screen for a terminal: the answer, the other incidents, the proof, and what to do.
func Text(w io.Writer, report *rules.Report, terminal Terminal) error {
	v := newView(report)
	sections := slices.Concat(v.firstSections(), v.lastSections())
	frame := &screen{Terminal: Terminal{Width: screenWidth}}
	frame.headline("", v.Answer)
	frame.closing(v)
	const blankLines, leftOutLines = 5, 2
	leftOut := fit(sections, screenLines-strings.Count(frame.out.String(), "\n")-blankLines-leftOutLines)

	s := &screen{Terminal: terminal}
	s.headline("", v.Answer)
	s.sections(sections)
	s.line("")
	if len(leftOut) > 0 {
		s.wrap("", "Left out: "+series(leftOut, len(leftOut))+". --full prints everything.")
	} else if len(v.Incidents) > 1 {
		s.wrap("", "--full tells each incident.")
	}
	s.closing(v)
	return s.flush(w)
}

// FullText is like [Text], and leaves nothing out.
func FullText(w io.Writer, report *rules.Report, terminal Terminal) error {
	v, s := newView(report), &screen{Terminal: terminal, whole: true}
	s.headline("", v.Answer)
	s.sections(v.firstSections())
	if first := v.First(); first != nil {
		s.sections([]*section{first.linesSection()})
	}
	for _, other := range v.Others {
		for _, i := range other.Incidents {
			s.line("")
			s.headline(fmt.Sprintf("Incident %d: ", i.Number), i.Answer)
			s.sections(slices.Concat(answerSections(i.Answer, ""), i.sections(), []*section{i.linesSection()}))
		}
		s.sections([]*section{unlistedSection(other)})
	}
	s.sections(v.lastSections())
	s.line("")
	s.closing(v)
	return s.flush(w)
}

var toneColours = map[tone]color.Attribute{toneFault: color.FgRed, toneOpen: color.FgYellow, toneHealthy: color.FgGreen}

func (s *screen) headline(prefix string, a answer) {
	s.wrap("", prefix+a.What, color.Bold)
	s.wrap("Cause: "+s.paint(a.Cause, toneColours[a.Tone], color.Bold)+" ", "("+a.Sureness+")")
}

func (s *screen) closing(v *view) {
	s.wrap("", v.Input.Summary+" "+strings.Join(v.Input.Remarks, " "), color.Faint)
	if v.HowToShow != "" {
		s.wrap("", v.HowToShow, color.Faint)
	}
	s.line(s.paint(Mark, color.Faint))
}

// firstSections tell the verdict.
func (v *view) firstSections() []*section {
	redaction := &section{label: "Redacted"}
	redaction.say(always, v.Redaction)
	asked := &section{label: "Asked", apart: true}
	asked.say(always, v.Asked...)
	sections := slices.Concat(answerSections(v.Answer, v.Ending), []*section{redaction, asked})
	if first := v.First(); first != nil {
		return slices.Concat(sections, []*section{v.othersSection()}, first.sections())
	}
	checked, unchecked := &section{label: "Checked"}, &section{label: "Not seen"}
	checked.say(always, v.Input.Checked...)
	unchecked.say(always, v.Input.NotKnown)
	sections = append(sections, checked, unchecked)
	if groups := v.Groups.Shown; len(groups) == 1 {
		notes := &section{label: "Note", noun: "note"}
		notes.say(needReason, groups[0].Notes...)
		sections = append(sections, evidenceSection(groups[0].Evidence, true), notes)
	}
	return sections
}

func answerSections(a answer, ending string) []*section {
	status, harm := &section{label: "Status", apart: true}, &section{label: "Harm"}
	status.say(always, a.Status, ending)
	harm.say(always, a.Harm)
	next, warnings := &section{label: "Next"}, &section{label: "Warning"}
	next.say(always, a.Next)
	for _, warning := range a.Warnings {
		warnings.add(always, func(s *screen, lead string) { s.wrap(lead, warning, color.FgYellow) })
	}
	return []*section{status, harm, next, warnings}
}

// lastSections hold what belongs to no incident.
func (v *view) lastSections() []*section {
	drift := &section{label: "Drift", noun: "differing setting", apart: true}
	for n, text := range v.Drift {
		drift.say(firstFew(n, 2, needOutline), text)
	}
	leads := leadsSection(v.Leads, v.Answer.Tone != toneFault)
	return []*section{drift, groupsSection(v.Groups), leads, unreadSection(v.Input.Coverage)}
}

func (i *incident) linesSection() *section {
	lines := &section{label: "Lines"}
	lines.say(always, i.howToShowSteps())
	return lines
}
