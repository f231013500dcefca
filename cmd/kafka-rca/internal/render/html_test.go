package render

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"kafka-rca/rules"
)

func TestHTMLSections(t *testing.T) {
	wantInOrder(t, document(t, HTML, outageReport()),
		"default-src 'none'", "<h1>Broker 1 stopped", "<h2>Timeline", `class="span down" x="25.00%"`,
		"Causal chain", `class="root cause"`, `class="effect"`, `class="recovery"`, "2 min 30 s",
		"Free space first.", "<code>df -h /data</code>", "Run <code>du -s /data/*</code> and",
		"<h3>Evidence", "<samp>the line before</samp>", "<mark>No space left on device</mark>",
		"Lag by partition", "<strong>-10</strong>", "<strong>unknown</strong>", "Total lag over snapshots",
		"<h2>Unknown errors", "Odd thing &lt;*&gt;", "<h2>What was read", "skipped: not text")
}

func TestHTMLKeepsInputAsText(t *testing.T) {
	tag, value := regexp.MustCompile(`<[^>]*>`), regexp.MustCompile(`"[^"]*"`)
	tags := func(report *rules.Report) []string {
		// Backquotes in advice are meant to add code elements.
		page := strings.NewReplacer("<code>", "", "</code>", "").Replace(document(t, HTML, report))
		if strings.Contains(page, "ZgotmplZ") || strings.Contains(page, "NaN") {
			t.Error("the page holds a value that could not be rendered")
		}
		all := tag.FindAllString(page, -1)
		for i := range all {
			all[i] = value.ReplaceAllString(all[i], "")
		}
		return all
	}
	for _, realTimes := range []bool{false, true} {
		want := tags(filledReport("plain", realTimes))
		for _, text := range hostileTexts {
			if diff := cmp.Diff(want, tags(filledReport(text, realTimes))); diff != "" {
				t.Errorf("%q changed the structure (-want +got):\n%s", text, diff)
			}
		}
	}
}

func TestEachLayoutOfTimeHasItsOwnAxis(t *testing.T) {
	node := func(start, end string) rules.Node {
		return rules.Node{Spans: []rules.Span{{State: "up", Start: start, End: end}}}
	}
	var got [][]tick
	for _, chart := range laneCharts(&rules.Report{Nodes: []rules.Node{
		node("10:00:00.500", "10:00:00.500"), node("", ""),
		node("02-29 23:00:00.000", "03-01 01:00:00.000"), node("2026-01-01 00:00:00.000", "2026-01-09 00:00:00.000"),
	}}) {
		got = append(got, chart.Ticks)
	}
	want := [][]tick{
		{{0, "Jan 1"}, {25, "Jan 3"}, {50, "Jan 5"}, {75, "Jan 7"}, {100, "Jan 9"}},
		{{0, "23:00"}, {25, "23:30"}, {50, "Mar 1"}, {75, "00:30"}, {100, "01:00"}},
		{{0, "10:00:00"}, {100, "10:00:01"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("ticks (-want +got):\n%s", diff)
	}
}

func TestLagPictures(t *testing.T) {
	group := outageReport().Groups[0]
	bars := []lagBar{{X: 25, Width: 75, Zero: 25}, {X: 0, Width: 25, Zero: 25}, {Zero: 25}}
	if diff := cmp.Diff(bars, lagBars(group.Rows), cmpopts.IgnoreTypes(rules.GroupRow{})); diff != "" {
		t.Errorf("positive, negative and unknown lag (-want +got):\n%s", diff)
	}
	if got := newLagTrend(group.Snapshots).Segments; len(got) != 1 || *got[0].From.Lag != 10 {
		t.Errorf("the line should break at unknown lag; got %+v", got)
	}
}
