package render

import (
	"encoding/json"
	"io"

	"kafka-rca/rules"
)

// opening is how every JSON document begins, so that it is known for ours.
type opening struct {
	Schema    int    `json:"schema"`
	Generator string `json:"generator"`
}

var documentOpening = opening{Schema: 1, Generator: Mark}

func writeJSON[T any](w io.Writer, document T) error {
	encoder := newEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(document)
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// TimelineJSON writes a report's timeline alone.
func TimelineJSON(w io.Writer, report *rules.Report) error {
	return writeJSON(w, struct {
		opening
		Question *rules.Asked   `json:"question"`
		Timeline []rules.Event  `json:"timeline"`
		Input    rules.Coverage `json:"input"`
	}{documentOpening, report.Question, report.Timeline, report.Input})
}

// SettingsJSON writes what differs and what changed.
func SettingsJSON(w io.Writer, report *rules.SettingsReport) error {
	return writeJSON(w, struct {
		opening
		*rules.SettingsReport
	}{documentOpening, report})
}

// ComparisonJSON writes what became of an input's troubles.
func ComparisonJSON(w io.Writer, comparison *rules.Comparison) error {
	return writeJSON(w, struct {
		opening
		*rules.Comparison
	}{documentOpening, comparison})
}
