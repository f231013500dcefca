package render

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

func document(t *testing.T, write func(io.Writer, *rules.Report) error, report *rules.Report) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, report); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func shortText(w io.Writer, report *rules.Report) error {
	return Text(w, report, Terminal{Width: screenWidth})
}

func fullText(w io.Writer, report *rules.Report) error {
	return FullText(w, report, Terminal{Width: screenWidth})
}

var builtIn = sync.OnceValues(func() (*rules.Set, error) { return rules.Load() })

// sampleReport analyses a folder under samples, or all of them for ".".
func sampleReport(t *testing.T, name string) *rules.Report {
	t.Helper()
	set, err := builtIn()
	if err != nil {
		t.Fatal(err)
	}
	folder := os.DirFS(filepath.Join("../../../../samples", name))
	var inputs []rules.Input
	err = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && path != "README.md" {
			body, err := folder.Open(path)
			inputs = append(inputs, rules.Input{Name: path, Body: body, Err: err})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	report, err := set.Analyze(t.Context(), slices.Values(inputs), rules.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantAbsent(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("%q should be absent from:\n%s", part, text)
		}
	}
}

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", part, text)
		}
	}
}

// hostileTexts each try to be markup, a link or a script.
var hostileTexts = []string{
	`</title></style></svg><script>window.injected=1</script><img src="x.png" onerror="window.injected=1">`,
	`" onfocus="window.injected=1" autofocus tabindex="0" x='`,
	"[x](y) ![x](y) <https://a.invalid> https://a.invalid www.a.invalid me@a.invalid #12",
	"a | b \\| c `|` https://a.invalid/|`x`\\", "```", "` `` ```` `https://a.invalid``x`", "~~~",
	"# heading #", "* *a* **b** _c_ __d__ ~~e~~ $f$ &lt;", "- item", "+ item", "1. item", "2) item", "> quote", "---", "===", "    code", "[ ] task", "[x]: y",
	"one\n\n# two\n```\n| a |\n| - |\n<script>window.injected=1</script>",
	strings.Repeat("W", 1500),
}

// filledReport has text in every string, whatever fields a report gains, and two of everything else.
// With realTimes its times can be parsed, so that the pictures are drawn.
func filledReport(text string, realTimes bool) *rules.Report {
	var fill func(v reflect.Value, field string)
	fill = func(v reflect.Value, field string) {
		switch v.Kind() {
		case reflect.String:
			v.SetString(text)
			if clock := map[string]string{"Start": "10:00:00.000", "End": "10:05:00.000", "Time": "10:06:00.000"}[field]; realTimes && clock != "" {
				v.SetString(clock)
			}
		case reflect.Int, reflect.Int64:
			v.SetInt(2)
		case reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
			fill(v.Elem(), field)
		case reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 2, 2))
			fill(v.Index(0), field)
			fill(v.Index(1), field)
		case reflect.Struct:
			for i := range v.NumField() {
				fill(v.Field(i), v.Type().Field(i).Name)
			}
			if line, ok := v.Addr().Interface().(*rules.ContextLine); ok {
				line.Line++ // On the evidence's own line it would not be shown.
			}
		}
	}
	var report rules.Report
	fill(reflect.ValueOf(&report).Elem(), "")
	return &report
}

// outageReport is a full disk with a recovery, a lagging group and an unknown error.
func outageReport() *rules.Report {
	const day = "2026-01-31 "
	node, broker := new("1"), rules.Subject{Kind: "broker", Name: "1"}
	proof := []rules.Evidence{{File: "server.log", Line: 8, Text: "No space left on device", Context: []rules.ContextLine{
		{Line: 7, Text: "the line before"}, {Line: 8, Text: "No space left on device"},
	}}}
	root := rules.Step{Condition: "disk-full", Text: "the disk is full", Node: node, Subject: broker, Start: day + "10:01:00.000", End: day + "10:01:00.000", Count: 1, Evidence: proof}
	exit := rules.Step{Condition: "broker-exited", Text: "broker 1 exited", Node: node, Subject: broker, Start: day + "10:01:02.000", End: day + "10:01:02.000", Count: 1, Evidence: proof}
	verdict := rules.Verdict{Cause: "disk-full", Confidence: "confirmed", Status: "recovered", Node: node, Summary: "Broker 1 stopped because its disk is full."}
	return &rules.Report{
		Verdict: verdict,
		Incidents: []rules.Incident{{
			What: verdict.Summary, Outcome: "It was running again at 10:03:30.", Harm: "Broker 1 was down for 2 min 28 s.",
			NextStep: "Grow the volume.", Subject: broker, TimeToRecover: &rules.Lapse{Seconds: 150, Text: "2 min 30 s"},
			Responses: []rules.Step{{Text: "broker 1 was started", Start: day + "10:03:20.000", Evidence: proof}},
			Losses:    []rules.Loss{{Partition: "orders-0", Kind: "truncated", From: new(int64(100)), To: new(int64(1300)), Records: new(int64(1200))}},
			Verdict:   verdict, Title: "a disk is full", Impact: "node-down", Start: root.Start, End: exit.End,
			Recovery: &rules.Recovery{Time: day + "10:03:30.000", Text: "the broker was running again", Evidence: proof[0]},
			Affected: rules.Affected{Brokers: []string{"1"}, Partitions: []string{"orders-0"}},
			Evidence: proof, Root: root, Chain: []rules.Step{exit},
			Factors: []rules.Factor{{Text: "Only time limits a partition.", Evidence: proof[0]}},
			Confirm: []string{"df -h /data"}, Warnings: []string{"Free space first."},
			Fix: []string{"Grow the volume.", "Run `du -s /data/*` and delete nothing."}, Collect: []string{"The GC log."},
		}},
		Groups: []rules.Group{{
			Name: "billing", Partitions: 3, Lag: new(int64(20)), Finding: "negative-lag",
			Rows:      []rules.GroupRow{{Topic: "orders", Lag: new(int64(30))}, {Topic: "orders", Partition: 1, Lag: new(int64(-10))}, {Topic: "orders", Partition: 2}},
			Snapshots: []rules.Snapshot{{Lag: new(int64(5))}, {}, {Lag: new(int64(10))}, {Lag: new(int64(20))}},
		}},
		Leads:    []rules.Lead{{Template: "Odd thing <*>", Level: "ERROR", Count: 2, Evidence: proof}},
		Timeline: []rules.Event{{Step: root, Incident: 1}, {Step: exit, Incident: 1}},
		Nodes: []rules.Node{{
			Name: "broker 1", ID: node, Subject: broker,
			Spans:    []rules.Span{{State: "up", Start: day + "10:00:00.000", End: root.Start}, {State: "down", Start: root.Start, End: day + "10:04:00.000"}},
			Activity: []rules.Activity{{Start: root.Start, End: exit.End, Records: 9, Problems: 4}},
		}},
		Input: rules.Coverage{Read: 1, Skipped: 1, Files: []rules.File{{Name: "server.log"}, {Name: "heap.bin", Skipped: true, Problem: "not text"}}},
	}
}

// monthReport has the outage on each of 25 days, with seven causes in turn, and five more without details.
func monthReport() *rules.Report {
	report := outageReport()
	outage := report.Incidents[0]
	report.Incidents, report.Timeline, report.IncidentCount = nil, nil, 30
	report.Input.Start, report.Input.End = "2026-01-01 00:00:00.000", "2026-01-31 10:04:00.000"
	report.Nodes[0].Spans[0].Start = report.Input.Start
	for n := range report.IncidentCount {
		i, start := outage, fmt.Sprintf("2026-01-%02d 10:01:00.000", 31-n)
		if n > 0 {
			i.Start, i.End, i.Root.Start, i.Root.End, i.Recovery, i.Chain = start, start, start, start, nil, nil
		}
		i.Cause = fmt.Sprint("cause-", n%7)
		if n < 25 {
			report.Incidents = append(report.Incidents, i)
		} else {
			report.Unlisted = append(report.Unlisted, rules.Mention{Cause: i.Cause, Title: i.Title, Subject: i.Subject, Status: i.Status, Start: start})
		}
	}
	return report
}

func TestDocumentsAreRecognisedAsReports(t *testing.T) {
	reports := []*rules.Report{{}, {Incidents: []rules.Incident{{}}, Groups: []rules.Group{{}}, Leads: []rules.Lead{{}}, Nodes: []rules.Node{{}}}, outageReport()}
	for _, text := range []string{strings.Repeat("`", 2000), strings.Repeat("@|", 2000), strings.Repeat("𝄞", 2000)} {
		reports = append(reports, filledReport(text, false))
	}
	for _, report := range reports {
		for _, text := range []string{document(t, Markdown, report), document(t, HTML, report)} {
			if head := text[:min(len(text), HeadBytes)]; !MayBeReport(head) || !IsReport(text) {
				t.Errorf("not recognised:\n%s", head)
			}
		}
	}
}

func TestExcerptsJoinNeighbouringEvidence(t *testing.T) {
	got := excerpts([]rules.Evidence{
		{File: "a", Line: 2, Text: "head"},
		{File: "a", Line: 3, Text: "cause", Context: []rules.ContextLine{{Line: 2, Text: "head"}, {Line: 3, Text: "cause"}, {Line: 4, Text: "frame"}}},
		{File: "b", Line: 3, Text: "other file"},
		{File: "a", Line: 9, Text: "far"},
	})
	want := []excerpt{
		{File: "a", Lines: []excerptLine{{2, "head", true}, {3, "cause", true}, {4, "frame", false}}},
		{File: "b", Lines: []excerptLine{{3, "other file", true}}},
		{File: "a", Lines: []excerptLine{{9, "far", true}}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("excerpts (-want +got):\n%s", diff)
	}
}
