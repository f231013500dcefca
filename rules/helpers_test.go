package rules_test

import (
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"kafka-rca/rules"
	"kafka-rca/rules/internal/check/checktest"
)

var loadOnce = sync.OnceValues(func() (*rules.Set, error) { return rules.Load() })

func builtIn(t testing.TB) *rules.Set {
	t.Helper()
	set, err := loadOnce()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// files is a bundle: each file's text by its name.
type files map[string]string

func (f files) inOrder(names []string) iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		for _, name := range names {
			if !yield(rules.Input{Name: name, Body: io.NopCloser(strings.NewReader(f[name]))}) {
				return
			}
		}
	}
}

func (f files) inputs() iter.Seq[rules.Input] { return f.inOrder(slices.Sorted(maps.Keys(f))) }

func analyze(t testing.TB, input files, options rules.Options) *rules.Report {
	t.Helper()
	report, err := builtIn(t).Analyze(t.Context(), input.inputs(), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// The writers of made-up logs, under short names. Their times are seconds after epoch.
var (
	epoch        = checktest.Epoch
	at           = checktest.At
	start        = checktest.Start
	stop         = checktest.Stop
	busy         = checktest.Busy
	refusals     = checktest.Refusals
	storageCrash = checktest.StorageCrash
)

// outline gives each incident as "cause on node: its chain", each condition once and sorted.
func outline(report *rules.Report) []string {
	var lines []string
	for _, incident := range report.Incidents {
		line := incident.Cause
		if incident.Node != nil {
			line += " on " + *incident.Node
		}
		var steps []string
		for _, step := range incident.Chain {
			steps = append(steps, step.Condition)
		}
		if slices.Sort(steps); len(steps) > 0 {
			line += ": " + strings.Join(slices.Compact(steps), " ")
		}
		lines = append(lines, line)
	}
	return lines
}
