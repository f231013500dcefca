package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

// What the vendor finds in a redacted bundle, with the names put back, is what the customer would have found.
func TestARedactedSampleGivesTheSameIncidents(t *testing.T) {
	for _, row := range sampleRow.FindAllStringSubmatch(read(t, filepath.Join(samplesFolder, "README.md")), -1) {
		t.Run(row[1], func(t *testing.T) {
			t.Parallel()
			sample, work := filepath.Join(samplesFolder, row[1]), t.TempDir()
			runIn(t, sample, "redact", ".", "-o", filepath.Join(work, "send.zip"), "--redact-map", filepath.Join(work, "key.json"))
			answer := strings.ReplaceAll(runIn(t, work, "send.zip", "--format", "json"), "send.zip/", "")
			if err := os.WriteFile(filepath.Join(work, "answer.json"), []byte(answer), 0o666); err != nil {
				t.Fatal(err)
			}
			got := runIn(t, work, "unredact", "answer.json", "--redact-map", "key.json")
			if diff := cmp.Diff(findings(t, runIn(t, sample, ".", "--format", "json")), findings(t, got), ignoreQuotedText); diff != "" {
				t.Errorf("(-original +redacted):\n%s", diff)
			}
		})
	}
}

// A token has another length than its name, so a long line is cut at another place.
var ignoreQuotedText = cmp.Comparer(func(a, b rules.Evidence) bool { return a.File == b.File && a.Line == b.Line })

func findings(t *testing.T, text string) rules.Report {
	t.Helper()
	var report rules.Report
	if err := json.Unmarshal([]byte(text), &report); err != nil {
		t.Fatal(err)
	}
	return rules.Report{Verdict: report.Verdict, Incidents: report.Incidents, Groups: report.Groups, Timeline: report.Timeline}
}
