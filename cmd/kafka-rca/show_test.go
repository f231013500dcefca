package main

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"kafka-rca/rules"
)

func TestEachSampleCanBeOpenedAndFitsTheSchemas(t *testing.T) {
	for _, row := range sampleRow.FindAllStringSubmatch(read(t, filepath.Join(samplesFolder, "README.md")), -1) {
		t.Run(row[1], func(t *testing.T) {
			t.Parallel()
			sample := filepath.Join(samplesFolder, row[1])
			var result struct {
				Input   rules.Coverage
				Records []rules.Record
			}
			ask := func(command string, args ...string) {
				text := runIn(t, sample, append([]string{command, ".", "-f", "json"}, args...)...)
				if err := validate(command, text); err != nil {
					t.Errorf("%s: %v", command, err)
				}
				if err := json.Unmarshal([]byte(text), &result); err != nil {
					t.Fatal(err)
				}
			}
			ask("settings")
			ask("timeline")
			want := 0
			for _, aside := range result.Input.Problems.SetAside {
				if aside.Reason != "copy" {
					want += int(aside.Count)
				}
			}
			if want == 0 {
				return
			}
			ask("show", "--set-aside")
			if len(result.Records) != want {
				t.Errorf("show prints %d records that were set aside, and the report counts %d", len(result.Records), want)
			}
		})
	}
}
