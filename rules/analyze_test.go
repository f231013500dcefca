package rules_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

func TestInputThatIsNoLogIsAnError(t *testing.T) {
	input := files{"notes.txt": "We moved Kafka to the new rack on Monday.\n", "empty": "", "image.png": "\x89PNG\r\n\x1a\n\x00\x01\x02\x03\x04\x05"}
	if _, err := builtIn(t).Analyze(t.Context(), input.inputs(), rules.Options{}); !errors.Is(err, rules.ErrNoContent) {
		t.Errorf("got %v, want ErrNoContent", err)
	}
}

func TestABadInputCostsOnlyItself(t *testing.T) {
	broken := io.MultiReader(strings.NewReader(storageCrash(1, noSpace)), iotest.ErrReader(errors.New("cable pulled")))
	inputs := []rules.Input{{Name: "a", Err: errors.New("permission denied")}, {Name: "b", Body: io.NopCloser(broken)}}
	report, err := builtIn(t).Analyze(t.Context(), slices.Values(inputs), rules.Options{})
	if err != nil {
		t.Fatal(err)
	}
	got := []string{report.Verdict.Cause, report.Input.Files[0].Problem, report.Input.Files[1].Problem}
	if diff := cmp.Diff([]string{"disk-full", "permission denied", "cable pulled; nothing after line 4 was read"}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestACancelledContextEndsTheAnalysis(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := builtIn(t).Analyze(ctx, files{"a": peer}.inputs(), rules.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}

func TestAFloodOfSubjectsCannotEvictTheFatalLine(t *testing.T) {
	report := analyze(t, files{"server.log": storageCrash(0, noSpace) + mixedLog(seeded(), 3<<20, 5)}, rules.Options{})
	notes := strings.Join(report.Input.Notes, " ")
	if report.Verdict.Cause != "disk-full" || !strings.Contains(notes, "kinds of unknown message and subjects of group-rebalanced") {
		t.Errorf("got %s with the notes %q, want disk-full and both caps named", report.Verdict.Cause, notes)
	}
}

func TestZonesPutNodesOnOneTimeline(t *testing.T) {
	const hours = 3600
	input := files{"a/server.log": peer, "tokyo/server.log": start(9*hours, 3) + storageCrash(9*hours+100, noSpace)}
	if got := outline(analyze(t, input, rules.Options{})); len(got) != 2 {
		t.Fatalf("without a zone: got %q, want two incidents nine hours apart", got)
	}
	for _, scope := range []string{"3", "tokyo", "t*/server.log"} {
		report := analyze(t, input, rules.Options{Zones: []rules.Zone{{Scope: scope, Location: time.FixedZone("JST", 9*hours)}}})
		if got := outline(report); len(got) != 1 || report.Incidents[0].Start != "2026-03-02 04:01:40.000" {
			t.Errorf("scope %q: got %q from %s, want one incident from 04:01:40", scope, got, report.Incidents[0].Start)
		}
	}
}

func TestTheWindowLeavesOutWhatIsOutsideIt(t *testing.T) {
	input := files{"server.log": storageCrash(100, noSpace) + start(200, 1) + storageCrash(9000, "Read-only file system")}
	middle := epoch.Add(time.Hour)
	for want, options := range map[string]rules.Options{"disk-full": {Until: middle}, "disk-read-only": {Since: middle}} {
		if report := analyze(t, input, options); len(report.Incidents) != 1 || report.Verdict.Cause != want {
			t.Errorf("got %q, want only %s", outline(report), want)
		}
	}
}

func TestANodeIsNamedByContentBeforePath(t *testing.T) {
	crash := storageCrash(100, noSpace)
	for want, input := range map[string]files{
		"disk-full on 7": {"broker-2/server.log": crash + start(200, 7)},
		"disk-full on 8": {"x/server.log.1": start(0, 8), "x/server.log": crash, "y/server.log": start(0, 9)},
		"disk-full on 2": {"Broker-2_04-00_a1b2.log": crash},
		"disk-full:":     {"kafka_2.13-3.9.1/logs/server.log": crash},
	} {
		if got := outline(analyze(t, input, rules.Options{}))[0]; !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestControlCharactersAndSecretsNeverReachAReport(t *testing.T) {
	log := at(0, "ERROR \x1b]0;title\x07 \u202e bad \xff login password=\"hunter2\" (kafka.A)\njava.io.IOException: %s\x00\x00", noSpace)
	text, err := json.Marshal(analyze(t, files{"a\x1b[2J.log": log}, rules.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	for _, unwanted := range []string{`\u001b`, `\u0007`, `\u0000`, "\u202e", "hunter2"} {
		if strings.Contains(string(text), unwanted) {
			t.Errorf("the report holds %q", unwanted)
		}
	}
}

// A saved report must open whole in every later release.
func TestAReleasedReportOpensWhole(t *testing.T) {
	file, err := os.Open("testdata/released/report-1.json")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	decoder := json.NewDecoder(file)
	decoder.DisallowUnknownFields()
	var report rules.Report
	if err := decoder.Decode(&report); err != nil || report.Schema != 1 || report.Verdict.Cause != "disk-full" || len(report.Groups) != 1 {
		t.Errorf("got %v and %+v", err, report.Verdict)
	}
}
