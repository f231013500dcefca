package render

import (
	"cmp"

	"kafka-rca/rules"
)

// view is a report as a person reads it. What it selects, groups and words is the same in every format.
type view struct {
	Answer    answer
	Ending    string
	Redaction string // "" unless names were replaced

	Asked     []string // the question, and what else happened to its subject; nil without one
	Drift     []string
	HowToShow string

	Total     int // of incidents, those without details too
	Incidents []*incident
	Others    []*cause // all incidents but the first, by cause
	Unnamed   int      // incidents that the report only counts

	Events []step // every start, stop and fault, in order
	Groups groupList
	Leads  []lead
	Input  inputView

	clock clock
}

// answer is the opening of a report or of an incident.
type answer struct {
	What     string
	Cause    string // an id, or noCause
	Sureness string
	Tone     tone
	Status   string // whether it is over, and what shows that; "" when nothing is wrong
	Harm     string
	Next     string
	Warnings []string // they stay beside Next, which may be unsafe without them
}

// tone is how an answer is coloured.
type tone string

const (
	toneFault   tone = "fault"
	toneOpen    tone = "open"
	toneHealthy tone = "healthy"
)

const (
	undetermined = "undetermined"
	noCause      = "none found"
)

// RedactedNote is in the opening of a redacted report.
const RedactedNote = "Names were replaced with tokens."

// fact is a labelled value.
type fact struct{ Label, Value string }

func newView(report *rules.Report) *view {
	v := &view{
		Answer: newAnswer(report.Verdict), Ending: report.Ending.Summary,
		Asked: askedOf(report.Question), Drift: driftOf(report.Drift),
		Input: newInputView(report.Input), clock: newClock(report.Input),
	}
	if report.Input.Redacted {
		v.Redaction = RedactedNote
	}
	for i, found := range report.Incidents {
		v.Incidents = append(v.Incidents, newIncident(found, i+1, v.clock))
	}
	if first := v.First(); first != nil {
		v.Answer = first.Answer
		shareAdvice(v.Incidents)
		v.Others = byCause(v.Incidents[1:], report.Unlisted, v.clock)
	}
	named := len(report.Incidents) + len(report.Unlisted)
	v.Total = max(report.IncidentCount, named)
	v.Unnamed = v.Total - named
	for _, event := range report.Timeline {
		entry := newStep(event.Step, "", v.clock)
		entry.Incident = event.Incident
		v.Events = append(v.Events, entry)
	}
	v.Groups = newGroupList(report, v.clock)
	for _, unknown := range report.Leads {
		caption := joined(", ", unknown.Level, count(unknown.Count, "time"), v.clock.period(unknown.Start, unknown.End))
		v.Leads = append(v.Leads, lead{Lead: unknown, Caption: caption})
	}
	v.HowToShow = v.howToShow()
	return v
}

// First returns the incident that the verdict is about, or nil.
func (v *view) First() *incident {
	if len(v.Incidents) == 0 {
		return nil
	}
	return v.Incidents[0]
}

func newAnswer(verdict rules.Verdict) answer {
	a := answer{What: verdict.Summary, Cause: verdict.Cause, Sureness: sureness(verdict), Tone: toneFault}
	switch {
	case isHealthy(verdict.Cause):
		a.Cause, a.Tone = noCause, toneHealthy
	case verdict.Cause == undetermined:
		a.Tone = toneOpen
	}
	return a
}

func isHealthy(cause string) bool { return cause == "none" || cause == "group-caught-up" }

// sureness gives a confidence with its reason.
func sureness(v rules.Verdict) string {
	switch {
	case v.Cause == undetermined:
		return "something failed, and no rule names the cause"
	case isHealthy(v.Cause):
		return "a fault that leaves no trace in this input cannot be ruled out"
	case v.Confidence == "confirmed":
		return "confirmed: the input states it"
	case v.Confidence == "likely":
		return "likely: the input points to it, but does not state it"
	}
	return "possible: it fits the input, and so could other causes"
}

// statusWord is a status for a list.
func statusWord(status string) string {
	return cmp.Or(map[string]string{"ongoing": "ongoing", "recovered": "over"}[status], "unknown")
}

// lead is a warning or an error that no rule knows.
type lead struct {
	rules.Lead
	Caption string // how grave it is, and how often and when it was logged
}
