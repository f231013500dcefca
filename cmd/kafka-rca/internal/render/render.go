// Package render writes a report as text, JSON, Markdown or HTML. The formats for people all draw on
// one view of the report, which selects, groups and words it; each only lays that out. Text from the input
// stays text in each of them: no log line can change a report's structure.
package render

import (
	"encoding/json"
	"io"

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
