package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules"
)

// This file holds the wording and the selections that the formats share.

// fact is a labelled value in a list of an incident's impact.
type fact struct{ Label, Value string }

// listedPartitions is where [rules.Affected] cuts its list of partitions.
const listedPartitions = 50

var harms = map[rules.Impact]string{
	"none":           "no harm is shown",
	"degraded":       "service was degraded",
	"client-failing": "clients were failing",
	"unavailable":    "part of the cluster was unavailable",
	"node-down":      "a node was down",
	"data-loss":      "data was lost or put at risk",
}

// impactFacts says who was hit, when and for how long. It leaves out a list that no line fills.
func impactFacts(incident rules.Incident) []fact {
	partitions := "Partitions"
	if len(incident.Affected.Partitions) >= listedPartitions {
		partitions += fmt.Sprintf(" (first %d)", listedPartitions)
	}
	return slices.DeleteFunc([]fact{
		{"Harm", cmp.Or(harms[incident.Impact], string(incident.Impact))},
		{"Seen", cmp.Or(knownPeriod(incident.Start, incident.End), "the input gives no time")},
		{"Recovery", recoveryText(incident.Recovery)},
		{"Time to recover", timeToRecover(incident)},
		{"Brokers", strings.Join(incident.Affected.Brokers, ", ")},
		{partitions, strings.Join(incident.Affected.Partitions, ", ")},
		{"Groups", strings.Join(incident.Affected.Groups, ", ")},
	}, func(f fact) bool { return f.Value == "" })
}

func recoveryText(r *rules.Recovery) string {
	switch {
	case r == nil:
		return "not shown in the input"
	case r.Time == "":
		return r.Text
	}
	return "at " + seconds(r.Time) + " " + r.Text
}

func timeToRecover(incident rules.Incident) string {
	if incident.Recovery == nil {
		return ""
	}
	start, layout := parseTime(incident.Start)
	end, endLayout := parseTime(incident.Recovery.Time)
	if layout == "" || layout != endLayout || end.Before(start) {
		return ""
	}
	return elapsed(end.Sub(start)) + " from the first sign"
}

// timeLayouts are the forms of a report's time: full, without a year, and without a date.
var timeLayouts = []string{time.DateTime, "01-02 15:04:05", time.TimeOnly}

// parseTime returns a time and its layout, which is "" for an unknown time.
// Only times of one layout can be compared.
func parseTime(text string) (time.Time, string) {
	for _, layout := range timeLayouts {
		if t, err := time.Parse(layout, text); err == nil {
			return t, layout
		}
	}
	return time.Time{}, ""
}

func elapsed(d time.Duration) string {
	if d < time.Second {
		return "under 1 s"
	}
	s := int64(d.Round(time.Second).Seconds())
	switch {
	case s < 60:
		return fmt.Sprintf("%d s", s)
	case s < 3600:
		return fmt.Sprintf("%d min %d s", s/60, s%60)
	}
	return fmt.Sprintf("%d h %d min", s/3600, s%3600/60)
}

// knownPeriod is [period] for times of which either may be unknown.
func knownPeriod(start, end string) string { return period(cmp.Or(start, end), cmp.Or(end, start)) }

// repeats says how often a step happened and until when, or "" for a single moment.
func repeats(step rules.Step) string {
	var parts []string
	if step.Count > 1 {
		parts = append(parts, tally(step))
	}
	if _, until, lasted := strings.Cut(knownPeriod(step.Start, step.End), " to "); lasted {
		parts = append(parts, "until "+until)
	}
	return strings.Join(parts, ", ")
}

// The roles of a step in a chain. The report orders effects by time, and does not say which led to which.
const (
	roleRoot     = "root cause"
	roleEffect   = "effect"
	roleObserved = "observed" // the cause is undetermined
	roleRecovery = "recovery"
)

// chainLink is a step with its part in an incident.
type chainLink struct {
	rules.Step
	Role string
}

// chainOf returns an incident's story, with the recovery at its place in time.
func chainOf(incident rules.Incident) []chainLink {
	var links []chainLink
	root := incident.Root
	for _, step := range story(incident) {
		role := roleEffect
		if incident.Cause == "undetermined" {
			role = roleObserved
		} else if step.Condition == root.Condition && step.Start == root.Start && step.Text == root.Text && slices.Equal(locations(step.Evidence), locations(root.Evidence)) {
			role = roleRoot
		}
		links = append(links, chainLink{step, role})
	}
	if r := incident.Recovery; r != nil {
		place := slices.IndexFunc(links, func(l chainLink) bool { return len(l.Start) == len(r.Time) && l.Start > r.Time })
		if place < 0 {
			place = len(links)
		}
		links = slices.Insert(links, place, chainLink{recoveryStep(r), roleRecovery})
	}
	return links
}

func recoveryStep(r *rules.Recovery) rules.Step {
	return rules.Step{Text: r.Text, Start: r.Time, End: r.Time, Count: 1, Evidence: []rules.Evidence{r.Evidence}}
}

func locations(evidence []rules.Evidence) []string {
	var all []string
	for _, e := range evidence {
		all = append(all, location(e))
	}
	return all
}

// source is where the first of some lines is, or "" when there are none.
func source(evidence []rules.Evidence) string {
	if len(evidence) == 0 {
		return ""
	}
	return location(evidence[0])
}

// phrasePart is a run of advice: prose, or a command.
type phrasePart struct {
	Text    string
	Command bool
}

// splitCommands cuts advice at its backquotes. One without a partner stays prose.
func splitCommands(advice string) []phrasePart {
	var parts []phrasePart
	for {
		before, rest, _ := strings.Cut(advice, "`")
		command, after, closed := strings.Cut(rest, "`")
		if !closed {
			return append(parts, phrasePart{Text: advice})
		}
		parts = append(parts, phrasePart{Text: before}, phrasePart{Text: command, Command: true})
		advice = after
	}
}

// groupNotes returns the notes of a group that no incident gives already.
func groupNotes(group rules.Group, incidents []rules.Incident) []string {
	return slices.DeleteFunc(slices.Clone(group.Notes), func(note string) bool {
		return slices.ContainsFunc(incidents, func(i rules.Incident) bool { return i.Summary == group.Summary && slices.Contains(i.Notes, note) })
	})
}

func groupName(group rules.Group) string { return cmp.Or(group.Name, "(no name)") }

// lagText is [cell] for a sentence, where a dash would not be understood.
func lagText(lag *int64) string {
	if lag == nil {
		return "unknown"
	}
	return cell(lag)
}

// leadCaption says how grave an unknown error is, and how often and when it was logged.
func leadCaption(lead rules.Lead) string {
	parts := []string{lead.Level, count(lead.Count, "time"), knownPeriod(lead.Start, lead.End)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

// problemFiles returns the files that were skipped or only partly read, the gravest first.
func problemFiles(input rules.Coverage) []rules.File {
	files := slices.DeleteFunc(slices.Clone(input.Files), func(f rules.File) bool { return f.Problem == "" })
	slices.SortStableFunc(files, func(a, b rules.File) int { return gravityOf(b) - gravityOf(a) })
	return files
}

func fileOutcome(f rules.File) string {
	switch {
	case f.Skipped:
		return "skipped: " + f.Problem
	case f.Problem != "":
		return "partly read: " + f.Problem
	}
	return "read"
}

func incidentTitle(incident rules.Incident) string {
	if incident.Cause == "undetermined" {
		return "cause undetermined"
	}
	return incident.Title
}

func isHealthy(cause string) bool { return cause == "none" || cause == "group-caught-up" }

func partitionName(row rules.GroupRow) string { return fmt.Sprintf("%s-%d", row.Topic, row.Partition) }

func snapshotName(index int, snapshot rules.Snapshot) string {
	return cmp.Or(seconds(snapshot.Time), fmt.Sprint("snapshot ", index+1))
}
