// Package render writes a report as text, JSON, Markdown or HTML. The formats for people all draw on
// one view of the report, which selects, groups and words it; each only lays that out. Text from the input
// stays text in each of them: no log line can change a report's structure.
package render
