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
	p := &postmortem{report: report}
	p.title()
	p.summary()
	p.impact()
	p.timeline()
	p.eachIncident("Root cause", p.rootCause)
	p.eachIncident("Contributing factors", p.factors)
	p.groups()
	p.eachIncident("Evidence", p.evidence)
	p.eachIncident("Action items", p.actions)
	p.eachIncident("Open questions and data to collect", p.questions)
	p.leads()
	p.input()
	_, err := io.WriteString(w, strings.TrimSuffix(p.out.String(), "\n"))
	return err
}

type postmortem struct {
	draft
	report *rules.Report
}

// titleRunes keeps the tool's name, which follows the title, where [IsReport] looks for it.
const titleRunes = 120

func (p *postmortem) title() {
	title := "no fault found"
	if len(p.report.Incidents) > 0 {
		title = incidentTitle(p.report.Incidents[0])
	}
	if runes := []rune(title); len(runes) > titleRunes {
		title = string(runes[:titleRunes]) + "…"
	}
	p.heading(1, "Postmortem: "+title)
	p.block("_" + Mark + " It states only what the input shows._")
}

// eachIncident writes a section with a part for each incident of which write has something to say.
func (p *postmortem) eachIncident(section string, write func(*draft, rules.Incident)) {
	opened := false
	for i, incident := range p.report.Incidents {
		var part draft
		if write(&part, incident); part.out.Len() == 0 {
			continue
		}
		if !opened {
			p.heading(2, section)
			opened = true
		}
		if len(p.report.Incidents) > 1 {
			p.heading(3, fmt.Sprintf("Incident %d: %s", i+1, incidentTitle(incident)))
		}
		p.out.WriteString(part.out.String())
	}
}

func (p *postmortem) summary() {
	p.heading(2, "Summary")
	incidents := p.report.Incidents
	if len(incidents) < 2 {
		p.paragraphs(p.report.Verdict.Summary)
		p.block(causeMarkup(p.report.Verdict))
		return
	}
	p.paragraphs(fmt.Sprintf("The input shows %d incidents, listed with the gravest first.", len(incidents)))
	var items []string
	for _, incident := range incidents {
		items = append(items, escape(incident.Summary)+" "+causeMarkup(incident.Verdict))
	}
	p.block(numbered(items))
}

func causeMarkup(v rules.Verdict) string {
	return "**Cause:** " + codeSpan(v.Cause) + " " + escape("("+sureness(v)+").")
}

func numbered(markup []string) string {
	var lines []string
	for i, item := range markup {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, item))
	}
	return strings.Join(lines, "\n")
}

func (p *postmortem) impact() {
	p.eachIncident("Impact", func(d *draft, incident rules.Incident) {
		var items []string
		for _, f := range impactFacts(incident) {
			items = append(items, "**"+f.Label+":** "+escape(f.Value))
		}
		d.list("- ", items)
	})
}

func (p *postmortem) timeline() {
	if len(p.report.Timeline) == 0 {
		return
	}
	p.heading(2, "Timeline")
	var rows [][]string
	for _, event := range p.report.Timeline {
		node, incident := "", ""
		if event.Node != nil {
			node = *event.Node
		}
		if event.Incident > 0 {
			incident = fmt.Sprint(event.Incident)
		}
		rows = append(rows, []string{cmp.Or(seconds(event.Start), "unknown"), node, stepText(event.Step), incident, source(event.Evidence)})
	}
	p.table([]string{"Time", "Broker", "Event", "Incident", "Source"}, rows)
}

func stepText(step rules.Step) string {
	if often := repeats(step); often != "" {
		return step.Text + " (" + often + ")"
	}
	return step.Text
}

func (*postmortem) rootCause(d *draft, incident rules.Incident) {
	if incident.Cause == "undetermined" {
		d.paragraphs("The input does not show the root cause.")
	} else {
		d.paragraphs("The root cause: " + incident.Root.Text + ".")
	}
	d.paragraphs(incident.Explanation)
	d.bullets(incident.Notes)
	chain := chainOf(incident)
	if len(chain) < 2 {
		return
	}
	d.paragraphs("The chain, in order of time:")
	var items []string
	for _, link := range chain {
		label := strings.ToUpper(link.Role[:1]) + link.Role[1:]
		if link.Role == roleRoot {
			label = "**" + label + "**"
		}
		if link.Start != "" {
			label += " at " + escape(seconds(link.Start))
		}
		items = append(items, label+": "+escape(stepText(link.Step))+", "+codeSpan(source(link.Evidence)))
	}
	d.block(numbered(items))
}

func (*postmortem) factors(d *draft, incident rules.Incident) {
	var factors, settings []string
	for _, factor := range incident.Factors {
		factors = append(factors, escape(factor.Text)+" ("+codeSpan(location(factor.Evidence))+")")
	}
	d.list("- ", factors)
	for _, s := range incident.Settings {
		settings = append(settings, codeSpan(s.Key+"="+s.Value)+" ("+codeSpan(location(rules.Evidence{File: s.File, Line: s.Line}))+")")
	}
	if len(settings) > 0 {
		d.paragraphs("Settings that bear on the incident:")
		d.list("- ", settings)
	}
}

func (p *postmortem) groups() {
	if len(p.report.Groups) == 0 {
		return
	}
	p.heading(2, "Consumer groups")
	var rows [][]string
	for _, g := range p.report.Groups {
		rows = append(rows, []string{groupName(g), fmt.Sprint(g.Partitions), lagText(g.Lag), g.Finding})
	}
	p.table([]string{"Group", "Partitions", "Lag", "Finding"}, rows)
	for _, g := range p.report.Groups {
		// Beside other groups, a healthy one needs no more than its row.
		if len(g.Rows) > 0 && (len(p.report.Groups) == 1 || !isHealthy(g.Finding)) {
			p.group(g)
		}
	}
}

func (p *postmortem) group(g rules.Group) {
	p.heading(3, "Group "+groupName(g))
	p.paragraphs(g.Summary)
	if g.State != "" {
		p.paragraphs("State: " + g.State + ".")
	}
	p.bullets(groupNotes(g, p.report.Incidents))
	var rows, snapshots [][]string
	for _, row := range g.Rows {
		rows = append(rows, []string{partitionName(row), lagText(row.Current), lagText(row.End), lagText(row.Lag)})
	}
	p.table([]string{"Partition", "Committed offset", "Log end", "Lag"}, rows)
	if len(g.Rows) < g.Partitions {
		p.paragraphs(fmt.Sprintf("These are the %d of %d partitions with most lag.", len(g.Rows), g.Partitions))
	}
	if len(g.Snapshots) > 1 {
		for i, snapshot := range g.Snapshots {
			snapshots = append(snapshots, []string{snapshotName(i, snapshot), lagText(snapshot.Lag)})
		}
		p.table([]string{"Snapshot", "Total lag"}, snapshots)
	}
}

func (*postmortem) evidence(d *draft, incident rules.Incident) { d.quotes(incident.Evidence) }

// quotes shows evidence without the lines around it, which would swamp a postmortem.
func (d *draft) quotes(evidence []rules.Evidence) {
	for _, e := range excerpts(evidence) {
		var places, texts []string
		for _, line := range e.Lines {
			if line.Quoted {
				places, texts = append(places, fmt.Sprint(line.Number)), append(texts, line.Text)
			}
		}
		d.block("From " + codeSpan(e.File+":"+strings.Join(places, ",")) + ":")
		d.block(codeBlock("text", strings.Join(texts, "\n"), ""))
	}
}

func (*postmortem) actions(d *draft, incident rules.Incident) {
	for _, warning := range incident.Warnings {
		d.block("> **Warning:** " + escapeAdvice(warning))
	}
	var items []string
	if len(incident.Confirm) > 0 {
		items = append(items, "Confirm the finding:\n"+codeBlock("sh", strings.Join(incident.Confirm, "\n"), "  "))
	}
	for _, step := range incident.Fix {
		items = append(items, escapeAdvice(step))
	}
	d.list("- [ ] ", items)
}

func (*postmortem) questions(d *draft, incident rules.Incident) {
	var items []string
	switch {
	case incident.Cause == "undetermined":
		items = append(items, "What caused the failure? The input does not show it.")
	case incident.Confidence != "confirmed":
		items = append(items, "Is "+codeSpan(incident.Cause)+" the cause? "+escape("It is "+sureness(incident.Verdict)+"."))
	}
	if incident.Recovery == nil {
		items = append(items, "Has it ended, and when? The input shows no recovery.")
	}
	for _, wanted := range incident.Collect {
		items = append(items, "Collect: "+escapeAdvice(wanted))
	}
	d.list("- [ ] ", items)
}

func (p *postmortem) leads() {
	if len(p.report.Leads) == 0 {
		return
	}
	p.heading(2, "Unknown errors")
	p.paragraphs("No rule knows these warnings and errors, and they may be unrelated. Each is quoted where it first occurs.")
	for _, lead := range p.report.Leads {
		p.heading(3, leadCaption(lead))
		if lead.Count > 1 || len(lead.Evidence) == 0 {
			p.block("Pattern: " + codeSpan(lead.Template))
		}
		p.quotes(lead.Evidence)
	}
}

func (p *postmortem) input() {
	input := p.report.Input
	p.heading(2, "What was read")
	p.paragraphs(coverage(input))
	p.bullets(slices.Concat(input.Assumptions, input.Notes))
	var rows [][]string
	for _, f := range problemFiles(input) {
		rows = append(rows, []string{f.Name, fileOutcome(f)})
	}
	if len(rows) > 0 {
		p.paragraphs(fmt.Sprintf("Not read in full (%s skipped):", count(input.Skipped, "file")))
		p.table([]string{"File", "Outcome"}, rows)
	}
}
