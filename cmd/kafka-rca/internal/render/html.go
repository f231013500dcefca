package render

import (
	_ "embed" // for the page and its styles
	"fmt"
	"html/template"
	"io"

	"kafka-rca/rules"
)

var (
	//go:embed report.html
	pageSource string
	//go:embed report.css
	pageStyles string
)

// HTML writes the report as one page that needs no other file, no network and no JavaScript.
func HTML(w io.Writer, report *rules.Report) error {
	page, err := template.New("report").Funcs(template.FuncMap{
		"styles": func() template.CSS { return template.CSS(pageStyles) },
		// Pictures are laid out in percent, so that they fit any width while their text keeps its size.
		"percent":       func(x float64) string { return fmt.Sprintf("%.2f%%", x) },
		"ordinal":       func(index int) int { return index + 1 },
		"chainOf":       chainOf,
		"count":         count[int],
		"mark":          func() string { return Mark },
		"coverage":      coverage,
		"excerpts":      excerpts,
		"fileOutcome":   fileOutcome,
		"groupName":     groupName,
		"groupNotes":    groupNotes,
		"impactFacts":   impactFacts,
		"incidentTitle": incidentTitle,
		"isHealthy":     isHealthy,
		"lagBars":       lagBars,
		"lagText":       lagText,
		"lagTrend":      newLagTrend,
		"laneCharts":    laneCharts,
		"leadCaption":   leadCaption,
		"location":      location,
		"partitionName": partitionName,
		"problemFiles":  problemFiles,
		"repeats":       repeats,
		"seconds":       seconds,
		"size":          size,
		"snapshotName":  snapshotName,
		"source":        source,
		"splitCommands": splitCommands,
		"sureness":      sureness,
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, report)
}
