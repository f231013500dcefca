package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// Markdown writes the report as a postmortem draft. It states only what the input shows,
// and leaves out a section for which the input has nothing.
func Markdown(w io.Writer, report *rules.Report) error {
	p := &postmortem{view: newView(report)}
	p.title()
	p.summary()
	if first := p.First(); first != nil {
		p.section("Impact", first.impact)
		p.section("Cause", first.cause)
		p.section("Timeline", first.timeline)
		p.section("What was done", first.done)
		p.section("What remains", first.remains)
		p.section("Evidence", func(d *draft) { d.quotes(first.Proof) })
	} else {
		p.section("What was checked", p.checked)
		p.section("Timeline", p.events)
	}
	p.section("Other incidents", p.others)
	p.section("Settings that differ between nodes", func(d *draft) { d.bullets(p.Drift) })
	p.section("Consumer groups", p.groups)
	p.section("Unknown errors", p.leads)
	p.section("What was read", p.input)
	_, err := io.WriteString(w, strings.TrimSuffix(p.out.String(), "\n"))
	return err
}

type postmortem struct {
	draft
	*view
}

// A postmortem is edited by hand, so its lists end early.
const draftSteps, draftLeads, draftFiles, draftRows = 40, 10, 20, 10

// titleRunes keeps the tool's name, which follows the title, where [IsReport] looks for it.
const titleRunes = 120

func (p *postmortem) title() {
	title := "no fault found"
	if first := p.First(); first != nil {
		title = first.Title
	}
	if runes := []rune(title); len(runes) > titleRunes {
		title = string(runes[:titleRunes]) + "…"
	}
	p.heading(1, "Postmortem: "+title)
	p.block("_" + joined(" ", Mark, "It states only what the input shows.", p.Redaction) + "_")
}

// section has no heading if write has nothing to say.
func (p *postmortem) section(heading string, write func(*draft)) {
	var body draft
	write(&body)
	if body.out.Len() > 0 {
		p.heading(2, heading)
		p.out.WriteString(body.out.String())
	}
}

func (p *postmortem) summary() {
	p.heading(2, "Summary")
	p.answer(p.Answer, p.Ending)
	if len(p.Asked) > 0 {
		p.block("**Asked:** " + escape(p.Asked[0]))
		p.bullets(p.Asked[1:])
	}
	if len(p.Others) == 0 {
		return
	}
	p.paragraphs(fmt.Sprintf("That is the first of %s. The others, by cause:", count(p.Total, "incident")))
	var rows [][]string
	for _, c := range p.Others {
		rows = append(rows, []string{placeOf(c.entry), c.Time, c.Who, c.Status, joined(", ", fmt.Sprintf("%s (%s)", c.Title, c.ID), c.Repeats)})
	}
	p.table([]string{"No.", "Began", "Subject", "Status", "Cause"}, rows)
	if p.Unnamed > 0 {
		p.paragraphs("The table leaves out " + count(p.Unnamed, "lesser incident") + ".")
	}
}

func placeOf(e entry) string {
	if e.Number == 0 {
		return ""
	}
	return fmt.Sprint(e.Number)
}

func (d *draft) answer(a answer, ending string) {
	d.paragraphs(a.What)
	cause := codeSpan(a.Cause)
	if a.Tone == toneHealthy {
		cause = a.Cause
	}
	d.facts([]fact{
		{"Cause", cause + " " + escape("("+a.Sureness+")")},
		{"Status", escape(joined(" ", a.Status, ending))},
		{"Harm", escape(a.Harm)},
		{"Next step", escapeAdvice(a.Next)},
	})
	for _, warning := range a.Warnings {
		d.block("> **Warning:** " + escapeAdvice(warning))
	}
}

// facts lists labelled markup, but none that is empty.
func (d *draft) facts(markup []fact) {
	var items []string
	for _, f := range markup {
		if f.Value != "" {
			items = append(items, "**"+f.Label+":** "+f.Value)
		}
	}
	d.list("- ", items)
}

func (p *postmortem) checked(d *draft) {
	d.bullets(p.Input.Checked)
	d.paragraphs(p.Input.NotKnown)
}

func (p *postmortem) events(d *draft) {
	earlier := max(len(p.Events)-draftSteps, 0)
	d.steps(stepList{Shown: p.Events[earlier:], More: earlier})
}

func (p *postmortem) groups(d *draft) {
	for _, g := range p.Groups.Shown {
		d.heading(3, "Group "+g.Name)
		if first := p.First(); first == nil || first.found.Summary != g.Summary {
			d.paragraphs(g.Summary)
		}
		d.bullets(slices.Concat([]string{"Last seen with " + g.Caption + "."}, g.Notes))
		var rows, snapshots [][]string
		for _, row := range head(g.Rows, draftRows) {
			rows = append(rows, []string{partitionName(row), figure(row.Current), figure(row.End), figure(row.Lag)})
		}
		d.table([]string{"Partition", "Committed offset", "Log end", "Lag"}, rows)
		if len(rows) > 0 && len(rows) < g.Partitions {
			d.paragraphs(fmt.Sprintf("These are the %d of %s with most lag.", len(rows), count(g.Partitions, "partition")))
		}
		for _, taken := range g.Trend {
			snapshots = append(snapshots, []string{taken.Name, figure(taken.Lag)})
		}
		if len(snapshots) > 1 {
			d.table([]string{"Snapshot", "Total lag"}, snapshots)
		}
	}
	d.paragraphs(p.Groups.Rest)
}

func (p *postmortem) leads(d *draft) {
	if len(p.Leads) == 0 {
		return
	}
	d.paragraphs("No rule knows these warnings and errors, and they may be unrelated. Each is quoted where it first occurs.")
	for _, l := range head(p.Leads, draftLeads) {
		d.heading(3, l.Caption)
		if l.Count > 1 || len(l.Evidence) == 0 {
			d.block("Pattern: " + codeSpan(l.Template))
		}
		d.quotes(l.Evidence)
	}
	if more := len(p.Leads) - draftLeads; more > 0 {
		d.paragraphs("The HTML and JSON reports have " + count(more, "more kind") + ".")
	}
}

func (p *postmortem) input(d *draft) {
	d.paragraphs(p.Input.Summary)
	d.bullets(p.Input.Remarks)
	if p.HowToShow != "" {
		d.block(escapeAdvice(p.HowToShow))
	}
	var rows [][]string
	for _, f := range head(p.Input.Unread, draftFiles) {
		rows = append(rows, []string{cmp.Or(f.Name, "(no name)"), fileOutcome(f)})
	}
	d.table([]string{"File not read in full", "Outcome"}, rows)
	if more := max(len(p.Input.Unread), p.Input.Skipped) - draftFiles; more > 0 {
		d.paragraphs("The table leaves out " + count(more, "more file") + ".")
	}
}
