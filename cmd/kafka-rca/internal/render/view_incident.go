package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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
	Factors   []factor
	Settings  []setting
	Facts     []fact // its timing, and whom it hit
	Losses    []loss
	Advice    advice

	found rules.Incident
}

func newIncident(found rules.Incident, place int, c clock) *incident {
	i := &incident{
		Answer: newAnswer(found.Verdict), Title: titleOf(found.Cause, found.Title),
		Steps: stepsOf(found, c), Proof: found.Evidence, Factors: factorsOf(found, c), Settings: settingsOf(found),
		Facts: factsOf(found), Losses: lossesOf(found), Advice: newAdvice(found), found: found,
	}
	i.entry = newEntry(rules.Mention{
		Cause: found.Cause, Title: found.Title, Reason: found.Reason, Text: found.Root.Text,
		Subject: found.Subject, Status: found.Status, Start: found.Start, End: found.End,
	}, c)
	i.Number = place
	i.Answer.What = cmp.Or(found.What, found.Summary)
	i.Answer.Status, i.Answer.Harm = statusOf(found), found.Harm
	i.Answer.Next, i.Answer.Warnings = nextOf(found), found.Warnings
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

// nextOf makes an instruction of a next step that only names something to collect.
func nextOf(found rules.Incident) string {
	if slices.Contains(found.Collect, found.NextStep) {
		return toCollect + found.NextStep
	}
	return found.NextStep
}

const toCollect = "Collect: "

// listedPartitions is where [rules.Affected] cuts its list of partitions.
const listedPartitions = 50

// The facts that every postmortem is asked for.
const timeToDetect, timeToRecover, recordsLost = "Time to detect", "Time to recover", "Records lost"

// factsOf has no value for what the input has nothing on.
func factsOf(found rules.Incident) []fact {
	const named = 6
	sorted := slices.SortedFunc(slices.Values(found.Affected.Partitions), comparePartitions)
	partitions := series(sorted, named)
	if len(found.Affected.Partitions) >= listedPartitions {
		partitions = fmt.Sprintf("%d or more, among them %s", listedPartitions, series(sorted[:named], named))
	}
	return []fact{
		{"First sign", seconds(found.Start)},
		{timeToDetect, lapseText(found.TimeToDetect, "until the first start or stop")},
		{timeToRecover, lapseText(found.TimeToRecover, "")},
		{"Downtime", lapseText(found.Downtime, "")},
		{recordsLost, sumOf(found.Losses, false)},
		{"Records skipped", sumOf(found.Losses, true)},
		{"Brokers", series(slices.SortedFunc(slices.Values(found.Affected.Brokers), compareNames), 2*named)},
		{"Partitions", partitions},
		{"Groups", series(found.Affected.Groups, named)},
	}
}

// comparePartitions puts the user's topics before Kafka's own, and orders-2 before orders-10.
func comparePartitions(a, b string) int {
	topic := func(partition string) string { return strings.TrimRight(partition, "0123456789") }
	rank := map[bool]int{false: 0, true: 1}
	byOwner := rank[strings.HasPrefix(a, "_")] - rank[strings.HasPrefix(b, "_")]
	return cmp.Or(byOwner, cmp.Compare(topic(a), topic(b)), compareNames(a, b))
}

func lapseText(lapse *rules.Lapse, meaning string) string {
	if lapse == nil {
		return ""
	}
	return joined(", ", lapse.Text, meaning)
}

// factor is a setting that made an incident possible or worse.
type factor struct {
	rules.Factor
	Source string // its line, and that line's time
}

func factorsOf(found rules.Incident, c clock) (all []factor) {
	for _, f := range found.Factors {
		all = append(all, factor{Factor: f, Source: joined(", at ", location(f.Evidence), c.at(f.Evidence.Time))})
	}
	return all
}

// setting is a value that bears on an incident.
type setting struct{ Pair, Scope, Source string }

func settingsOf(found rules.Incident) (all []setting) {
	for _, s := range found.Settings {
		all = append(all, setting{Pair: s.Key + "=" + s.Value, Scope: s.Scope, Source: location(rules.Evidence{File: s.File, Line: s.Line})})
	}
	return all
}
