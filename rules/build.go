package rules

import (
	"fmt"
	"slices"
	"strconv"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/diagnose"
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
		if i := slices.IndexFunc(all, func(g *diagnose.JudgedGroup) bool { return g.Finding.Cause == "" }); i >= 0 {
			return Verdict{Cause: "none", Confidence: "likely", Summary: scrub.Text(all[i].Finding.Summary)}
		}
		least := slices.MinFunc(all, func(a, b *diagnose.JudgedGroup) int { return a.Finding.Confidence.Rank() - b.Finding.Confidence.Rank() })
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

func newLead(lead *diagnose.Lead) Lead {
	level := map[parse.Level]string{parse.Warn: "WARN", parse.Error: "ERROR", parse.Fatal: "FATAL"}[lead.Level]
	return Lead{Template: scrub.Text(lead.Template), Level: level, Count: lead.Count, Start: lead.First.Exact(), End: lead.Last.Exact(), Evidence: evidenceOf(lead.Quote, true)}
}
