package render

import (
	"fmt"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// symbol is a kind of thing in a lane.
type symbol struct{ Class, Meaning string }

var (
	symbolUp       = symbol{"up", "up"}
	symbolSilent   = symbol{"silent", "no line, and no stop logged"}
	symbolStarting = symbol{"starting", "starting"}
	symbolStopped  = symbol{"stopped", "stopped on request"}
	symbolDown     = symbol{"down", "down"}
	symbolCutOff   = symbol{"cut-off", "cut off at some time in this gap"}
	symbolEpisode  = symbol{"episode", "lines of an incident"}
	symbolStart    = symbol{"start", "that incident's cause, or first sign"}
	symbolWarnings = symbol{"warnings", "warnings and errors; taller is more"}

	allSymbols = []symbol{symbolUp, symbolSilent, symbolStarting, symbolStopped, symbolDown, symbolCutOff, symbolEpisode, symbolStart, symbolWarnings}
)

func symbolOf(span rules.Span) symbol {
	switch {
	case span.State == "up" && span.Basis == "silence":
		return symbolSilent
	case span.State == "up":
		return symbolUp
	case span.State == "starting":
		return symbolStarting
	case span.Planned || span.State == "stopping":
		return symbolStopped
	case span.Basis == "silence":
		return symbolCutOff
	}
	return symbolDown
}

// lane is what is known of one subject. Where it is blank, the input does not say.
type lane struct {
	Name     string
	Outages  string // in words, with their times
	Spans    []stretch
	Episodes []stretch
	Badges   []badge
	Warnings string // an SVG path, in a box of warningBins by 100

	subject  rules.Subject
	folder   string
	pins     []pin
	warnings [warningBins]float64
}

// stretch is a span, or the lines of a step.
type stretch struct {
	X, Width float64
	Symbol   symbol
	Title    string
}

const (
	// warningBins matches the detail of a node's warnings; more would show gaps that are not there.
	warningBins = 64
	// lowestBar keeps one error visible beside thousands.
	lowestBar = 20
	// speck is about a pixel. A crash loop of thousands of starts needs no more than one stretch of each kind in it.
	speck = 0.2
	// sliver is too narrow to tell a start or a silence from its neighbours, so that it would only crowd the legend.
	sliver = 0.6
)

func newLane(node rules.Node, on axis, c clock) *lane {
	l := &lane{Name: subjectName(node.Subject), subject: node.Subject, folder: node.Folder}
	switch {
	case node.Subject.Kind == "process":
		l.Name = "other log"
	case node.Subject.Kind == "broker" && node.ID == nil:
		l.Name = "broker (no id)"
	}
	for _, span := range node.Spans {
		m := symbolOf(span)
		l.Spans = addStretch(l.Spans, on, span.Start, span.End, m, m.Meaning)
	}
	l.Outages = outagesText(node.Spans, on, c)
	for _, warned := range node.Warnings {
		if r, ok := on.reachOf(warned.Start, warned.End); ok {
			l.spread(r, float64(warned.Count))
		}
	}
	return l
}

// ShortName keeps both ends of a long name, as names that are alike differ at one of them.
func (l *lane) ShortName() string {
	const atEachEnd = 14
	name := []rune(l.Name)
	if len(name) <= 2*atEachEnd+1 {
		return l.Name
	}
	return string(name[:atEachEnd]) + "…" + string(name[len(name)-atEachEnd:])
}

func addStretch(all []stretch, on axis, start, end string, m symbol, text string) []stretch {
	r, ok := on.reachOf(start, end)
	r = r.cut()
	isCovered := func(s stretch) bool { return s.Symbol == m && s.X <= r.left && r.right <= s.X+s.Width+speck }
	isSliver := (m == symbolSilent || m == symbolStarting) && r.right-r.left < sliver
	if !ok || isSliver || slices.ContainsFunc(all, isCovered) {
		return all
	}
	return append(all, stretch{X: r.left, Width: r.right - r.left, Symbol: m, Title: knownPeriod(start, end) + ": " + text})
}

func (l *lane) addEpisode(on axis, start, end, text string) {
	l.Episodes = addStretch(l.Episodes, on, start, end, symbolEpisode, text)
}

func (l *lane) addPin(on axis, at string, incident int) {
	if r, ok := on.reachOf(at, at); ok {
		l.pins = append(l.pins, pin{X: r.left, Incident: incident})
	}
}

// spread shares a count among the bins that its period reaches.
func (l *lane) spread(r reach, n float64) {
	bin := func(x float64) int { return min(int(x/100*warningBins), warningBins-1) }
	share := n / max((r.right-r.left)/100*warningBins, 1)
	for b := bin(r.cut().left); b <= bin(r.cut().right); b++ {
		l.warnings[b] += share
	}
}

func (l *lane) warningsPath(peak float64) string {
	var path strings.Builder
	for b, n := range l.warnings {
		if n > 0 {
			fmt.Fprintf(&path, "M%d 100v-%.0fh.85V100z", b, max(100*n/peak, lowestBar))
		}
	}
	return path.String()
}

// interest ranks lanes for a picture that has no room for all. It is 0 for one with nothing to show.
func (l *lane) interest() int {
	switch {
	case len(l.pins) > 0:
		return 4
	case len(l.Episodes) > 0 || l.Outages != "":
		return 3
	case len(l.Spans) > 0:
		return 2
	case slices.Max(l.warnings[:]) > 0:
		return 1
	}
	return 0
}
