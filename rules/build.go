package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/groups"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
)

const (
	schemaVersion = 1
	// A report is for reading, so its lists end. Input.Notes says when one did.
	maxIncidents, maxLeads, maxListed = 25, 50, 50
)

func newReport(facts *scan.Facts, result *diagnose.Result, options Options) *Report {
	incidents := result.Incidents[:min(len(result.Incidents), maxIncidents)]
	report := &Report{
		Schema:    schemaVersion,
		Incidents: each(incidents, func(i *diagnose.Incident) Incident { return newIncident(i, result.Settings) }),
		Groups:    newGroups(result.Groups),
		Leads:     each(result.Leads[:min(len(result.Leads), maxLeads)], newLead),
		Timeline:  newTimeline(incidents, result),
		Nodes:     newNodes(result.Lives),
		Input:     newCoverage(facts, result, options),
	}
	if len(incidents) > 0 {
		report.Verdict = report.Incidents[0].Verdict
	} else {
		report.Verdict = healthyVerdict(facts, result)
	}
	return report
}

// healthyVerdict answers for an input without an incident. It says no more than the input can show.
func healthyVerdict(facts *scan.Facts, result *diagnose.Result) Verdict {
	if all := result.Groups; len(all) > 0 {
		if i := slices.IndexFunc(all, func(g diagnose.JudgedGroup) bool { return g.Finding.Cause == "" }); i >= 0 {
			return Verdict{Cause: "none", Confidence: "likely", Summary: scrub.Text(all[i].Finding.Summary)}
		}
		least := slices.MinFunc(all, func(a, b diagnose.JudgedGroup) int { return a.Finding.Confidence.Rank() - b.Finding.Confidence.Rank() })
		verdict := Verdict{Cause: "group-caught-up", Confidence: string(least.Finding.Confidence), Summary: scrub.Text(least.Finding.Summary)}
		if len(all) > 1 {
			verdict.Summary = fmt.Sprintf("All %s are keeping up.", phrase.Count(len(all), "group"))
		}
		return verdict
	}
	verdict := Verdict{Cause: "none", Confidence: "likely", Summary: "Nothing in this input shows a fault."}
	stops := 0
	for _, life := range result.Lives {
		for _, run := range life.Runs {
			if run.StopAsked != nil {
				stops++
			}
		}
	}
	if stops > 0 {
		verdict.Summary += fmt.Sprintf(" It holds %s.", phrase.Count(stops, "requested shutdown"))
	} else if facts.Totals.Records == 0 {
		verdict.Summary = "Nothing in this command output shows a fault. The input has no log."
	}
	if len(result.Leads) > 0 {
		verdict.Confidence = "possible"
		verdict.Summary = fmt.Sprintf("No known fault shows in this input, but it has %s of warning that no rule knows.", phrase.Count(len(result.Leads), "kind"))
	}
	return verdict
}

func nodeID(node int) *string {
	if node == scan.NoNode {
		return nil
	}
	return new(strconv.Itoa(node))
}

func number(n parse.Number) *int64 {
	if !n.Known {
		return nil
	}
	return &n.Value
}

// evidenceOf lists the lines of a quote. withCause adds the deepest exception, for a failure whose reason no rule knows.
func evidenceOf(q *scan.Quote, withCause bool) []Evidence {
	lines := []scan.Line{q.Head, q.Match}
	if withCause && q.Cause.Text != "" {
		lines = append(lines, q.Cause)
	}
	var all []Evidence
	for _, line := range slices.Compact(lines) {
		text := strings.TrimSpace(scrub.Text(line.Text))
		if last := len(all) - 1; last >= 0 && all[last].Line == line.Number { // A JSON event is one line, trace and all.
			all[last].Text += "\n" + text
		} else {
			all = append(all, Evidence{File: scrub.Text(q.File), Line: line.Number, Text: text, Context: []ContextLine{}})
		}
		if line == q.Match && len(q.Before)+len(q.After) > 0 {
			all[len(all)-1].Context = each(slices.Concat(q.Before, []scan.Line{line}, q.After), func(l scan.Line) ContextLine {
				return ContextLine{Line: l.Number, Text: strings.TrimRight(scrub.Text(l.Text), " ")}
			})
		}
	}
	return all
}

// evidenceOfAll lists the lines of several quotes, each line once.
func evidenceOfAll(quotes []*scan.Quote, withCause bool) []Evidence {
	const maxQuotes = 4
	all := []Evidence{}
	for _, q := range quotes[:min(len(quotes), maxQuotes)] {
		for _, e := range evidenceOf(q, withCause) {
			// A line is quoted once, and so is the header that several snapshots repeat.
			isHeader := e.Line == q.Head.Number && q.Head != q.Match && q.Cause.Text == ""
			if !slices.ContainsFunc(all, func(other Evidence) bool {
				return other.File == e.File && other.Line == e.Line || isHeader && slices.Equal(strings.Fields(other.Text), strings.Fields(e.Text))
			}) {
				all = append(all, e)
			}
		}
	}
	return all
}

func matchedLine(q *scan.Quote) Evidence {
	all := evidenceOf(q, false)
	return all[len(all)-1]
}

func newGroups(judged []diagnose.JudgedGroup) []Group {
	judged = slices.DeleteFunc(slices.Clone(judged), func(g diagnose.JudgedGroup) bool { return len(g.Snapshots) == 0 })
	slices.SortStableFunc(judged, func(a, b diagnose.JudgedGroup) int {
		return cmp.Or(cmp.Compare(b.Gravity(b.Finding), a.Gravity(a.Finding)), cmp.Compare(b.Lag(), a.Lag()))
	})
	all := make([]Group, len(judged))
	for i, g := range judged {
		last := g.Snapshots[len(g.Snapshots)-1]
		all[i] = Group{
			Name: scrub.Controls(g.Name), Partitions: len(last.Rows), Lag: number(last.Lag()), State: g.State,
			Finding: cmp.Or(g.Finding.Cause, "none"), Summary: scrub.Controls(g.Finding.Summary), Notes: each(g.Finding.Notes, scrub.Controls),
			Evidence: []Evidence{}, Rows: []GroupRow{},
			Snapshots: each(g.Snapshots[max(0, len(g.Snapshots)-maxListed):], func(s groups.Snapshot) Snapshot { return Snapshot{Time: s.Time.Exact(), Lag: number(s.Lag())} }),
		}
		if i < maxListed {
			all[i].Evidence, all[i].Rows = evidenceOfAll(g.Finding.Quotes, false), newRows(last.Rows)
		}
	}
	return all
}

func newRows(rows []parse.GroupRow) []GroupRow {
	rows = slices.Clone(rows)
	slices.SortStableFunc(rows, func(a, b parse.GroupRow) int {
		return cmp.Compare(max(b.Lag.Value, -b.Lag.Value), max(a.Lag.Value, -a.Lag.Value))
	})
	rows = rows[:min(len(rows), maxListed)]
	slices.SortFunc(rows, func(a, b parse.GroupRow) int {
		return cmp.Or(cmp.Compare(a.Topic, b.Topic), cmp.Compare(a.Partition, b.Partition))
	})
	return each(rows, func(r parse.GroupRow) GroupRow {
		return GroupRow{Topic: scrub.Controls(r.Topic), Partition: r.Partition, Current: number(r.Current), End: number(r.End), Lag: number(r.Lag)}
	})
}

func newLead(lead *diagnose.Lead) Lead {
	level := map[parse.Level]string{parse.Warn: "WARN", parse.Error: "ERROR", parse.Fatal: "FATAL"}[lead.Level]
	return Lead{Template: scrub.Text(lead.Template), Level: level, Count: lead.Count, Start: lead.First.Exact(), End: lead.Last.Exact(), Evidence: evidenceOf(lead.Quote, true)}
}
