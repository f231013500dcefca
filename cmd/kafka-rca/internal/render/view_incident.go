package render

import (
	"cmp"
	"fmt"
	"slices"

	"kafka-rca/rules"
)

// incident is all that is told of one incident.
type incident struct {
	entry
	Answer answer
	Title  string

	Steps     []step // the root, its effects and the recovery, in order of time
	Responses []step
	Proof     []rules.Evidence // of the root
	Why       []string
	Factors   []rules.Factor
	Settings  []setting
	Facts     []fact // its timing, and whom it hit
	Losses    []loss
	Advice    advice

	found rules.Incident
}

func newIncident(found rules.Incident, place int, c clock) *incident {
	i := &incident{
		Answer: newAnswer(found.Verdict), Title: titleOf(found.Cause, found.Title),
		Steps: stepsOf(found, c), Proof: found.Evidence, Factors: found.Factors, Settings: settingsOf(found),
		Facts: factsOf(found), Losses: lossesOf(found), Advice: newAdvice(found), found: found,
	}
	i.entry = newEntry(rules.Mention{
		Cause: found.Cause, Title: found.Title, Reason: found.Reason, Text: found.Root.Text,
		Subject: found.Subject, Status: found.Status, Start: found.Start, End: found.End,
	}, c)
	i.Number = place
	i.Answer.What = cmp.Or(found.What, found.Summary)
	i.Answer.Status, i.Answer.Harm = statusOf(found), found.Harm
	i.Answer.Next, i.Answer.Warnings = found.NextStep, found.Warnings
	for _, response := range found.Responses {
		i.Responses = append(i.Responses, newStep(response, roleResponse, c))
	}
	i.Why = slices.Clone(found.Notes)
	if found.Explanation != "" {
		i.Why = append(i.Why, found.Explanation)
	}
	return i
}

// titleOf does not pass off the title of an effect as a cause.
func titleOf(cause, title string) string {
	if cause == undetermined {
		return joined(", ", title, "cause undetermined")
	}
	return title
}

// statusOf says whether an incident is over, and what shows that.
func statusOf(found rules.Incident) string {
	switch {
	case found.Status == "recovered":
		return joined(" ", "Over.", found.Outcome)
	case found.Status == "ongoing" && found.Outcome == "":
		return "Ongoing, as far as the input shows."
	case found.Status == "ongoing":
		return "Ongoing. " + found.Outcome
	}
	return joined(" ", "Not known to be over.", found.Outcome)
}

// listedPartitions is where [rules.Affected] cuts its list of partitions.
const listedPartitions = 50

// factsOf leaves out what the input has nothing on.
func factsOf(found rules.Incident) []fact {
	const named = 12
	partitions := series(found.Affected.Partitions, named)
	if len(found.Affected.Partitions) >= listedPartitions {
		partitions = fmt.Sprintf("%d or more, among them %s", listedPartitions, series(found.Affected.Partitions[:named], named))
	}
	return slices.DeleteFunc([]fact{
		{"First sign", seconds(found.Start)},
		{"Time to detect", lapseText(found.TimeToDetect, "from the first sign to the first start or stop")},
		{"Time to recover", lapseText(found.TimeToRecover, "from the first sign")},
		{"Downtime", lapseText(found.Downtime, "")},
		{recordsLost, sumOf(found.Losses, false)},
		{"Records skipped", sumOf(found.Losses, true)},
		{"Brokers", series(found.Affected.Brokers, named)},
		{"Partitions", partitions},
		{"Groups", series(found.Affected.Groups, named)},
	}, func(f fact) bool { return f.Value == "" })
}

func lapseText(lapse *rules.Lapse, meaning string) string {
	if lapse == nil {
		return ""
	}
	return joined(", ", lapse.Text, meaning)
}

// setting is a value that bears on an incident.
type setting struct{ Pair, Scope, Source string }

func settingsOf(found rules.Incident) (all []setting) {
	for _, s := range found.Settings {
		all = append(all, setting{Pair: s.Key + "=" + s.Value, Scope: s.Scope, Source: location(rules.Evidence{File: s.File, Line: s.Line})})
	}
	return all
}
