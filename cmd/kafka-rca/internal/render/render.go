// Package render writes a report as text, JSON, Markdown or HTML. Text from the input stays
// text in each of them: no log line can change a report's structure.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// JSON writes the report as indented JSON.
func JSON(w io.Writer, report *rules.Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Schema    int    `json:"schema"` // here again, to stay first
		Generator string `json:"generator"`
		*rules.Report
	}{report.Schema, Mark, report})
}

// sureness gives a confidence with its reason.
func sureness(v rules.Verdict) string {
	switch {
	case v.Cause == "undetermined":
		return "something failed, and no rule names the cause"
	case v.Cause == "none":
		return v.Confidence + ": a fault that leaves no trace here cannot be ruled out"
	case v.Confidence == "confirmed":
		return "confirmed: the input states it"
	case v.Confidence == "likely":
		return "likely: the input points to it, but does not state it"
	}
	return "possible: it fits the input, and so could other causes"
}

// story returns an incident's root and chain in the order in which they happened.
func story(incident rules.Incident) []rules.Step {
	if incident.Cause == "undetermined" {
		return incident.Chain
	}
	place := 0
	if root := incident.Root.Start; root != "" {
		// A step from the same second is the root's doing, whichever thread logged first.
		place = slices.IndexFunc(incident.Chain, func(s rules.Step) bool { return len(s.Start) != len(root) || seconds(s.Start) >= seconds(root) })
	}
	if place < 0 {
		place = len(incident.Chain)
	}
	return slices.Insert(slices.Clone(incident.Chain), place, incident.Root)
}

// seconds drops the milliseconds of a report's time.
func seconds(time string) string {
	whole, _, _ := strings.Cut(time, ".")
	return whole
}

// period writes two times, the second without a date that the first has given.
func period(start, end string) string {
	start, end = seconds(start), seconds(end)
	if start == end {
		return start
	}
	if date, _, dated := strings.Cut(start, " "); dated {
		end = strings.TrimPrefix(end, date+" ")
	}
	return start + " to " + end
}

func count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// tally says what a step's count is of.
func tally(step rules.Step) string { return count(step.Count, step.Unit) }

func size(bytes int64) string {
	value, unit := float64(bytes), "B"
	for _, larger := range []string{"kB", "MB", "GB", "TB"} {
		if value < 1000 {
			break
		}
		value, unit = value/1000, larger
	}
	return fmt.Sprintf("%.3g %s", min(value, 999), unit)
}

// coverage says in one sentence what was read.
func coverage(input rules.Coverage) string {
	amount := size(input.Bytes)
	if input.Records > 0 {
		amount += ", " + count(input.Records, "log record")
	}
	parts := []string{fmt.Sprintf("Read %s (%s)", count(input.Read, "file"), amount)}
	switch brokers := input.Brokers; {
	case len(brokers) == 1:
		parts = append(parts, "broker "+brokers[0])
	case len(brokers) > 12:
		parts = append(parts, count(len(brokers), "broker"))
	case len(brokers) > 1:
		parts = append(parts, "brokers "+strings.Join(brokers, ", "))
	}
	if len(input.Controllers) > 0 {
		parts = append(parts, count(len(input.Controllers), "controller"))
	}
	if len(input.Versions) > 0 {
		parts = append(parts, "Kafka "+strings.Join(input.Versions[:min(len(input.Versions), 4)], ", "))
	}
	if input.Start != "" {
		parts = append(parts, period(input.Start, input.End))
	}
	if input.Redacted {
		parts = append(parts, "redacted")
	}
	return strings.Join(parts, "; ") + "."
}

// cell writes an offset or a lag as Kafka does: "-" is unknown.
func cell(n *int64) string {
	if n == nil {
		return "-"
	}
	return fmt.Sprint(*n)
}
