package rules

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/scan"
)

const (
	schemaVersion = 1
	// A report is for reading, so its lists end. Input.Notes says when one did.
	maxIncidents, maxLeads, maxListed = 25, 50, 50
	maxUnlisted                       = 500
)

// builder copies a diagnosis into the report's types. Every sentence comes from narrate.
type builder struct{ *diagnose.Diagnosis }

func newReport(diagnosis *diagnose.Diagnosis, clock scan.Clock) *Report {
	b := builder{diagnosis}
	stories := each(b.listed(), func(i *incident.Incident) *narrate.Story { return narrate.Tell(b.History, i) })
	leads := b.Account.Leads
	report := &Report{
		Schema:        schemaVersion,
		Ending:        Ending{Summary: narrate.Ending(b.History, b.Result), Processes: each(b.Ending, b.processState)},
		Incidents:     each(stories, b.incident),
		IncidentCount: len(b.Incidents),
		Unlisted:      b.unlisted(stories),
		Groups:        b.groups(),
		Leads:         each(leads[:min(len(leads), maxLeads)], newLead),
		Timeline:      b.timeline(stories),
		Nodes:         b.nodes(stories),
		Input:         b.coverage(clock),
		Drift:         each(narrate.Drift(b.History), newFactor),
	}
	report.UnlistedGroups = b.unlistedGroups(len(report.Groups))
	if len(stories) > 0 {
		report.Verdict = report.Incidents[0].Verdict
	} else {
		healthy := narrate.Healthy(b.History, b.Result)
		report.Verdict = Verdict{Cause: healthy.Cause, Confidence: string(healthy.Confidence), Summary: healthy.Summary}
	}
	return masked(report)
}

// listed returns the incidents that the report has room for. Each cause gets a place before any
// gets another, so that one that keeps returning does not push the others out.
func (b builder) listed() []*incident.Incident {
	chosen := map[*incident.Incident]bool{}
	byCause := history.GroupBy(b.Incidents, (*incident.Incident).Cause)
	for round := 0; round < maxIncidents && len(chosen) < maxIncidents; round++ {
		for _, same := range byCause {
			if round < len(same) && len(chosen) < maxIncidents {
				chosen[same[round]] = true
			}
		}
	}
	return history.Filter(b.Incidents, func(i *incident.Incident) bool { return chosen[i] })
}

// unlisted names the incidents that have no story, so that every count and picture can be of all of them.
func (b builder) unlisted(stories []*narrate.Story) []Mention {
	rest := history.Filter(b.Incidents, func(i *incident.Incident) bool {
		return !slices.ContainsFunc(stories, func(s *narrate.Story) bool { return s.Incident == i })
	})
	return each(rest[:min(len(rest), maxUnlisted)], func(i *incident.Incident) Mention {
		story := narrate.Tell(b.History, i)
		return Mention{
			Cause: i.Cause(), Title: i.Root.Condition.Title, Reason: story.Reason(), Text: story.Clause(), Subject: b.subject(i.Subject),
			Status: string(i.Status), Start: i.From.Exact(), End: i.To.Exact(),
		}
	})
}

func (b builder) subject(s history.Subject) Subject {
	return Subject{Kind: narrate.KindOf(b.History, s), Name: s.Name}
}

func nodeID(s history.Subject) *string {
	if !s.IsNode() {
		return nil
	}
	return new(s.Name)
}

func (b builder) processState(p incident.ProcessState) ProcessState {
	return ProcessState{Subject: b.subject(p.Subject), State: string(p.State), Since: p.Since.Exact(), LastLine: p.LastLine.Exact()}
}

var levelNames = map[parse.Level]string{parse.Warn: "WARN", parse.Error: "ERROR", parse.Fatal: "FATAL"}

func newLead(lead *incident.Lead) Lead {
	first, span := lead.Bursts[0], lead.Bursts.Span()
	template := first.Key
	if first.Signal != nil {
		template = string(match.AppendMasked(nil, []byte(first.Quote.Match.Text)))
	}
	return Lead{
		Template: template, Level: levelNames[lead.Level], Count: lead.Bursts.Count(),
		Start: span.From.Exact(), End: span.To.Exact(), Evidence: evidenceOf(first.Quote, true),
	}
}
