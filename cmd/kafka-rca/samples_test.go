package main

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

const samplesFolder = "../../samples"

var sampleRow = regexp.MustCompile("(?m)^\\| `(\\S+)` \\| `(\\S+)` \\| (\\S+) \\|")

func TestSamples(t *testing.T) {
	readme := read(t, filepath.Join(samplesFolder, "README.md"))
	rows := sampleRow.FindAllStringSubmatch(readme, -1)
	if entries, err := os.ReadDir(samplesFolder); err != nil || len(entries)-1 != len(rows) {
		t.Fatalf("the README lists %d samples, and the folder has %d (%v)", len(rows), len(entries)-1, err)
	}
	for _, row := range rows {
		name, cause, node := row[1], row[2], row[3]
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := filepath.Join(samplesFolder, name)
			var report rules.Report
			if err := json.Unmarshal([]byte(runIn(t, folder, ".", "--format", "json")), &report); err != nil {
				t.Fatal(err)
			}
			if got := *cmp.Or(report.Verdict.Node, new("-")); report.Verdict.Cause != cause || got != node {
				t.Errorf("got %s on %s, want %s on %s", report.Verdict.Cause, got, cause, node)
			}
			checkEvidence(t, folder, report)
			checkText(t, name, runIn(t, folder, "."))
			for _, format := range []string{"markdown", "html"} {
				if !strings.Contains(runIn(t, folder, ".", "--redact", "--format", format), cause) {
					t.Errorf("the redacted %s report does not name %s", format, cause)
				}
			}
		})
	}
}

// checkEvidence looks up the start of each quote at its file and line.
func checkEvidence(t *testing.T, folder string, report rules.Report) {
	t.Helper()
	notLetters := regexp.MustCompile(`\\[nt]|[^A-Za-z0-9]`)
	for _, incident := range report.Incidents {
		evidence := incident.Evidence
		for _, step := range incident.Chain {
			evidence = append(evidence, step.Evidence...)
		}
		for _, e := range evidence {
			first, _, _ := strings.Cut(e.Text, "\n")
			quoted := notLetters.ReplaceAllString(first, "")
			line := strings.Split(read(t, filepath.Join(folder, e.File)), "\n")[e.Line-1]
			if quoted == "" || !strings.Contains(notLetters.ReplaceAllString(line, ""), quoted[:min(len(quoted), 60)]) {
				t.Errorf("%s:%d does not hold %q", e.File, e.Line, first)
			}
		}
	}
}

func checkText(t *testing.T, name, got string) {
	t.Helper()
	expected := filepath.Join("testdata", "samples", name+".txt")
	if *update {
		if err := os.WriteFile(expected, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if diff := gocmp.Diff(read(t, expected), got); diff != "" {
		t.Errorf("text report (-want +got):\n%s", diff)
	}
}

func TestTheREADMEShowsARealReport(t *testing.T) {
	shown := regexp.MustCompile("(?s)```text\n(.*?)```").FindStringSubmatch(read(t, "../../README.md"))
	if got := runIn(t, "../..", "samples/disk-full"); shown == nil || !strings.HasPrefix(got, strings.TrimSuffix(shown[1], "...\n")) {
		t.Errorf("the README's report is stale; it now reads:\n%s", got)
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
