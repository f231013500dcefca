package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// shownOfTrend is how many kinds of warning the text lists for each trend. JSON has them all.
const shownOfTrend = 5

// Comparison writes the answer to "is it fixed?", and then what moved.
func Comparison(w io.Writer, c *rules.Comparison, terminal Terminal) error {
	s := &screen{Terminal: terminal}
	s.wrap("", c.Summary, color.Bold)
	for _, note := range c.Notes {
		s.wrap("", note)
	}
	hues := map[string]color.Attribute{"remains": color.FgRed, "new": color.FgRed, "unknown": color.FgYellow, "gone": color.FgGreen}
	for _, f := range c.Faults {
		s.line("")
		s.wrap(s.label(capitalised(f.State), 0, hues[f.State]), fmt.Sprintf("%s: %s (%s)", f.Cause, f.Summary, location(f.Evidence)))
		s.wrap(s.label("", 1), f.Basis)
	}
	for rest := c.Warnings; len(rest) > 0; {
		same := slices.IndexFunc(rest, func(other rules.WarningChange) bool { return other.Trend != rest[0].Trend })
		if same < 0 {
			same = len(rest)
		}
		s.trend(rest[:same])
		rest = rest[same:]
	}
	var settings, lags []string
	for _, change := range c.Settings {
		const format = "%s: %s %s -> %s (%s)"
		after := change.After
		settings = append(settings, fmt.Sprintf(format, subjectText(after.Subject), after.Key, valueText(change.Before), valueText(after), valuePlace(after)))
	}
	for _, lag := range c.Lags {
		lags = append(lags, fmt.Sprintf("group %s: %s -> %s", lag.Group, figure(lag.Before), figure(lag.After)))
	}
	s.paragraphOf("Changed", settings)
	s.paragraphOf("Lag", lags)
	s.line("")
	s.side("Before", c.Before)
	s.side("After", c.After)
	return s.flush(w)
}

// side says what was read of one input, and which of its logs were cut short.
func (s *screen) side(name string, input rules.Coverage) {
	const named = 3
	s.wrap(s.label(name, 0), coverage(input), color.Faint)
	cut := slices.DeleteFunc(problemFiles(input), func(f rules.File) bool { return gravityOf(f) == 0 })
	for _, f := range head(cut, named) {
		s.wrap(s.label("", 1), "Not read: "+f.Name+": "+f.Problem)
	}
	if len(cut) > named {
		s.wrap(s.label("", 1), "and "+count(len(cut)-named, "more file")+"; --verbose lists them")
	}
}

func (s *screen) trend(same []rules.WarningChange) {
	var items []string
	for _, w := range same[:min(len(same), shownOfTrend)] {
		counts := fmt.Sprintf("%d -> %s", w.Before, count(w.After, "line"))
		if w.Before > 0 && w.After > 0 && w.BeforePerHour != nil && w.AfterPerHour != nil {
			counts += fmt.Sprintf(" (%.1f -> %.1f an hour)", *w.BeforePerHour, *w.AfterPerHour)
		}
		items = append(items, fmt.Sprintf("%s: %s (%s)", counts, w.Template, location(w.Evidence)))
	}
	if more := len(same) - len(items); more > 0 {
		items = append(items, fmt.Sprintf("and %s; --format json lists them", count(more, "more kind")))
	}
	s.paragraphOf(capitalised(same[0].Trend), items)
}

func (s *screen) paragraphOf(name string, items []string) {
	if len(items) > 0 {
		s.line("")
	}
	for i, item := range items {
		s.wrap(s.label(name, i), item)
	}
}

func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
