package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/fatih/color"

	"kafka-rca/rules"
)

// Rule writes all that the catalogue says about one condition.
func Rule(w io.Writer, rule rules.Rule, terminal Terminal) error {
	const shownMessages = 6
	s := &screen{Terminal: terminal}
	s.wrap("", rule.ID+": "+rule.Title, color.Bold)
	s.line(fmt.Sprintf("Kind: %s. Family: %s. Impact: %s.", rule.Kind, rule.Family, rule.Impact))
	s.line("")
	if rule.Explanation != "" {
		s.section("Why", []string{rule.Explanation})
	}
	for i, message := range rule.Messages[:min(len(rule.Messages), shownMessages)] {
		s.wrap(s.label("Shows as", i)+"| ", message)
	}
	if len(rule.LeadsTo) > 0 {
		s.section("Leads to", []string{strings.Join(rule.LeadsTo, ", ")})
	}
	if len(rule.Settings) > 0 {
		s.section("Settings", []string{strings.Join(rule.Settings, ", ")})
	}
	s.commands("Confirm", rule.Confirm)
	s.section("Warning", rule.Warnings, color.FgYellow)
	s.steps("Fix", rule.Fix)
	s.steps("Collect", rule.Collect)
	return s.flush(w)
}

// Rules writes one line for each rule, by family.
func Rules(w io.Writer, all []rules.Rule) error {
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b rules.Rule) int { return cmp.Compare(a.Family, b.Family) })
	width := 0
	for _, rule := range all {
		width = max(width, len(rule.ID))
	}
	var s screen
	for _, rule := range all {
		s.line(fmt.Sprintf("%-12s  %-*s  %-8s  %s", rule.Family, width, rule.ID, rule.Kind, rule.Title))
	}
	return s.flush(w)
}
