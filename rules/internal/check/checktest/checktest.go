// Package checktest runs a check's cases. Each goes through the whole engine and is compared as a
// whole, so a surplus incident fails it just as a missing one does.
package checktest

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Files is a bundle: each file's text by its name.
type Files map[string]string

// Case is an input and what must be found in it.
type Case struct {
	Name  string
	Input Files
	Rules []string // rule files to add to the catalogue
	Want  []string // each incident in order, as [Outline] writes it
	Says  string   // words that the first incident's headline or notes must hold; may be ""
}

func builtIn() spec.Folder {
	_, thisFile, _, _ := runtime.Caller(0)
	catalog := os.DirFS(filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "catalog"))
	return spec.Folder{Name: "catalog", Files: catalog, BuiltIn: true, Trusted: true}
}

var stockEngine = sync.OnceValues(func() (*diagnose.Engine, error) { return diagnose.Load(builtIn()) })

func engine(rules []string) (*diagnose.Engine, error) {
	if len(rules) == 0 {
		return stockEngine()
	}
	added := fstest.MapFS{}
	for i, rule := range rules {
		added[fmt.Sprintf("%d.yaml", i)] = &fstest.MapFile{Data: []byte(rule)}
	}
	return diagnose.Load(builtIn(), spec.Folder{Name: "added", Files: added})
}

// Run runs each case as a subtest.
func Run(t *testing.T, cases ...Case) {
	t.Helper()
	for _, tc := range cases {
		t.Run(tc.Name, func(t *testing.T) {
			d := Diagnose(t, tc.Input, tc.Rules...)
			if diff := cmp.Diff(tc.Want, Outline(d)); diff != "" {
				t.Fatalf("incidents (-want +got):\n%s", diff)
			}
			if said := words(d); !strings.Contains(said, tc.Says) {
				t.Errorf("got %q, want it to say %q", said, tc.Says)
			}
		})
	}
}

// Diagnose runs the engine with the built-in catalogue and any added rule files.
// It fails the test if a check uses what it does not declare.
func Diagnose(t testing.TB, input Files, rules ...string) *diagnose.Diagnosis {
	t.Helper()
	e, err := engine(rules)
	if err != nil {
		t.Fatal(err)
	}
	var inputs []scan.Input
	for _, name := range slices.Sorted(maps.Keys(input)) {
		inputs = append(inputs, scan.Input{Name: name, Body: io.NopCloser(strings.NewReader(input[name]))})
	}
	d, err := e.Run(context.Background(), slices.Values(inputs), scan.Options{Workers: 1, MaxRows: 100_000})
	if err != nil {
		t.Fatal(err)
	}
	for _, mistake := range d.Undeclared {
		t.Error(mistake)
	}
	return d
}

// Outline gives each incident as "disk-full on broker 3, ongoing: broker-exited log-dir-failed",
// with the conditions of its steps sorted and each once.
func Outline(d *diagnose.Diagnosis) (lines []string) {
	for _, i := range d.Incidents {
		line := i.Root.Condition.ID
		if who := narrate.Name(d.History, i.Subject); who != "" {
			line += " on " + who
		}
		line += ", " + string(i.Status)
		var steps []string
		for _, step := range i.Steps {
			steps = append(steps, step.Condition.ID)
		}
		if len(steps) > 0 {
			slices.Sort(steps)
			line += ": " + strings.Join(slices.Compact(steps), " ")
		}
		lines = append(lines, line)
	}
	return lines
}

func words(d *diagnose.Diagnosis) string {
	var story *narrate.Story
	switch {
	case len(d.Incidents) > 0:
		story = narrate.Tell(d.History, d.Incidents[0])
	case len(d.Answers) > 0:
		story = narrate.TellFinding(d.History, d.Answers[0], incident.Ongoing)
	default:
		return narrate.Healthy(d.History, d.Result).Summary
	}
	return strings.Join(append([]string{story.Headline()}, story.Notes()...), " ")
}
