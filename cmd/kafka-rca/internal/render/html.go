package render

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"regexp"
	"slices"

	"kafka-rca/rules"
)

var (
	//go:embed page/*.html
	pageTemplates embed.FS
	//go:embed page/report.css
	pageStyles string
)

// page is a view with its pictures.
type page struct {
	*view
	Overview []*laneChart
	Stories  map[int]story // by the incident's number
}

// story is an incident as the page tells it.
type story struct {
	*incident
	CloseUp *laneChart // nil if the overview is close enough
	Chain   stepList
}

// The page is for sending by mail, so its lists end, and those of the other incidents sooner.
const firstSteps, otherSteps, pageEvents, pageLosses = 30, 10, 200, 50

// HTML writes the report as one page that needs no other file, no network and no JavaScript.
func HTML(w io.Writer, report *rules.Report) error {
	templates, err := template.New("report.html").Funcs(template.FuncMap{
		"styles": func() template.CSS { return template.CSS(pageStyles) },
		"mark":   func() string { return Mark },
		// Pictures are laid out in percent, so that they fit any width while their text keeps its size.
		"percent":       func(x float64) string { return fmt.Sprintf("%.2f%%", x) },
		"count":         count[int],
		"number":        number[int64],
		"figure":        figure,
		"size":          size,
		"excerpts":      excerpts,
		"bareExcerpts":  bareExcerpts,
		"alone":         func(e rules.Evidence) []rules.Evidence { return []rules.Evidence{e} },
		"location":      location,
		"splitCommands": splitCommands,
		"unbroken":      unbroken,
		"fileOutcome":   fileOutcome,
		"partitionName": partitionName,
		"lagBars":       lagBars,
		"lagTrend":      newLagTrend,
	}).ParseFS(pageTemplates, "page/*.html")
	if err != nil {
		return err
	}
	return templates.Execute(w, newPage(report))
}

func newPage(report *rules.Report) page {
	p := page{view: newView(report), Stories: map[int]story{}}
	pictures := newPainter(p.view, report)
	p.Overview = pictures.overview()
	for _, i := range p.Incidents {
		steps := otherSteps
		if i.Number == 1 {
			steps = firstSteps
		}
		p.Stories[i.Number] = story{incident: i, CloseUp: pictures.closeUp(i), Chain: mostTelling(i.Steps, steps)}
	}
	return p
}

// HasTimeline reports whether a picture, or the events, would add to what the first incident's chain shows.
func (p page) HasTimeline() bool {
	first := p.First()
	return len(p.Overview) > 0 || len(p.Events) > 0 && (first == nil || len(p.Events) > len(first.Steps))
}

// hyphenated finds the words that a browser would break at a hyphen.
var hyphenated = regexp.MustCompile(`\S*-\S+`)

// unbroken escapes text, and keeps each date, id and option on one line if it fits there.
func unbroken(text string) template.HTML {
	return template.HTML(hyphenated.ReplaceAllString(template.HTMLEscapeString(text), `<span class="word">$0</span>`))
}

// LatestEvents is the end of the list of all events.
func (p page) LatestEvents() []step { return p.Events[max(len(p.Events)-pageEvents, 0):] }

// KnownFacts leaves out what the input has nothing on.
func (s story) KnownFacts() []fact {
	return slices.DeleteFunc(slices.Clone(s.Facts), func(f fact) bool { return f.Value == "" })
}

// ShownLosses is the start of the list of losses.
func (s story) ShownLosses() []loss { return head(s.Losses, pageLosses) }

// Lines is the proof of a step. Only that of a root, or of the first incident, has the lines around it.
func (s story) Lines(of step) []excerpt {
	if of.IsRoot() || s.Number == 1 {
		return excerpts(of.Evidence)
	}
	return bareExcerpts(of.Evidence)
}

// Printed is the steps whose proof is on paper: all of the first incident, and the root of another cause.
func (s story) Printed() (steps []step) {
	for _, one := range s.Chain.Shown {
		if !one.IsRoot() {
			one.Evidence = head(one.Evidence, 2)
		}
		if s.Number == 1 || one.IsRoot() && s.Advice.SameAs == 0 {
			steps = append(steps, one)
		}
	}
	return steps
}
