package render

import (
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"kafka-rca/rules"
)

func TestHTMLSections(t *testing.T) {
	wantInOrder(t, document(t, HTML, outageReport()),
		"default-src 'none'", "<h1>Broker 1 stopped", "Over.", "Grow the volume.", "Free space first.",
		"<h2>Timeline", `class="span down" style="left:25.00%;width:75.00%"`,
		`class="root"`, "<samp>the line before</samp>", "<mark>No space left on device</mark>", `class="effect"`, `class="recovery"`,
		`<ol start="2"><li>Run <code>du <span class="word">-s</span> /data/*</code> and`, "<code>df ", "2 min 30 s", "100 to 1299",
		"Lag by partition", "<strong>-10</strong>", "<strong>unknown</strong>", "Total lag over snapshots",
		"<h2>Unknown errors", "Odd thing &lt;*&gt;", "<h2>What was read", "skipped: not text", "Appendix")
}

func TestHTMLKeepsInputAsText(t *testing.T) {
	tag, value := regexp.MustCompile(`<[^>]*>`), regexp.MustCompile(`"[^"]*"`)
	// Backquotes in advice are meant to add code elements, and hyphens to add spans.
	meant := regexp.MustCompile(`</?code>|<span class="word">[^<]*</span>`)
	tags := func(report *rules.Report) []string {
		page := meant.ReplaceAllString(document(t, HTML, report), "")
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
	for _, chart := range newPage(&rules.Report{Nodes: []rules.Node{
		node("10:00:00.000", "10:00:02.000"), node("", ""),
		node("02-29 23:00:00.000", "03-01 01:00:00.000"), node("2026-01-01 00:00:00.000", "2026-01-09 00:00:00.000"),
	}}).Overview {
		got = append(got, chart.Ticks)
	}
	want := [][]tick{
		{{0, "Jan 1"}, {25, "Jan 3"}, {50, "Jan 5"}, {75, "Jan 7"}, {100, "Jan 9"}},
		{{0, "23:00"}, {25, "23:30"}, {50, "Mar 1"}, {75, "00:30"}, {100, "01:00"}},
		{{0, "10:00:00"}, {50, "10:00:01"}, {100, "10:00:02"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("ticks (-want +got):\n%s", diff)
	}
}

func TestALongAxisHasRoundDates(t *testing.T) {
	for end, want := range map[string][]string{
		"2026-02-10 00:00:00": {"Jan 12", "Jan 19", "Jan 26", "Feb 2", "Feb 9"},
		"2026-10-10 00:00:00": {"Feb 2026", "Apr 2026", "Jun 2026", "Aug 2026", "Oct 2026"},
	} {
		var got []string
		for _, mark := range (axis{layout: time.DateTime}).widened("2026-01-10 08:00:00", end).ticks() {
			got = append(got, mark.Label)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("ticks until %s (-want +got):\n%s", end, diff)
		}
	}
}

func TestAnOutageIsOpenOnlyIfItReachesTheEndOfTheInput(t *testing.T) {
	spans := []rules.Span{{State: "down", Start: "10:00:00.000", End: "10:05:00.000"}}
	on := axis{layout: time.TimeOnly}.widened("09:00:00", "11:00:00")
	for end, want := range map[string]string{"10:05:00.000": "down since 10:00:00", "11:00:00.000": "down 10:00:00 to 10:05:00"} {
		if got := outagesText(spans, on, newClock(rules.Coverage{End: end})); got != want {
			t.Errorf("in an input that ends at %s, got %q, want %q", end, got, want)
		}
	}
}

func TestALanesLongNameKeepsItsEnd(t *testing.T) {
	long := &lane{Name: "group warehouse-stock-levels-export-north"}
	if got, want := long.ShortName(), "group warehous…s-export-north"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLagPictures(t *testing.T) {
	group := newView(outageReport()).Groups.Shown[0]
	bars := []lagBar{{X: 25, Width: 75, Zero: 25}, {X: 0, Width: 25, Zero: 25}, {Zero: 25}}
	if diff := cmp.Diff(bars, lagBars(group.Rows), cmpopts.IgnoreTypes(rules.GroupRow{})); diff != "" {
		t.Errorf("positive, negative and unknown lag (-want +got):\n%s", diff)
	}
	if got := newLagTrend(group.Trend).Segments; len(got) != 1 || *got[0].From.Lag != 10 {
		t.Errorf("the line should break at unknown lag; got %+v", got)
	}
}

func TestTheLagAxisIsRoundAndTakesInEveryLag(t *testing.T) {
	for _, tc := range []struct {
		low, high int64
		want      []int64
	}{
		{0, 0, []int64{1, 0}},
		{0, 6604, []int64{8000, 6000, 4000, 2000, 0}},
		{-10, 30, []int64{30, 20, 10, 0, -10}},
		{0, math.MaxInt64, []int64{math.MaxInt64, 0}},
	} {
		var got []int64
		for _, level := range (&lagScale{tc.low, tc.high}).rounded() {
			got = append(got, level.Lag)
		}
		if diff := cmp.Diff(tc.want, got); diff != "" {
			t.Errorf("levels for %d to %d (-want +got):\n%s", tc.low, tc.high, diff)
		}
	}
}

func TestAMonthHasAnOverviewAndCloseUps(t *testing.T) {
	p := newPage(monthReport())
	if got, want := p.Overview[0].Period, "2026-01-01 00:00:00 to 2026-01-31 10:04:00"; got != want {
		t.Errorf("the overview is of %s, want %s", got, want)
	}
	for number, want := range map[int]string{1: "2026-01-31 10:00:35 to 10:03:55", 2: "2026-01-30 10:00:45 to 10:01:15"} {
		if got := p.Stories[number].CloseUp.Period; got != want {
			t.Errorf("the close-up of incident %d is of %s, want %s", number, got, want)
		}
	}
	if newPage(outageReport()).Stories[1].CloseUp != nil {
		t.Error("an incident that fills the overview has a close-up too")
	}
}

func TestAnOutageInThePictureIsAsLongAsItsDowntime(t *testing.T) {
	report := sampleReport(t, "disk-full-restarted")
	fall := outagesOf(report.Nodes[0].Spans)[0]
	from, _ := parseTime(fall.Start)
	to, _ := parseTime(fall.End)
	if drawn, told := to.Sub(from).Seconds(), report.Incidents[0].Downtime.Seconds; math.Abs(drawn-told) > 0.5 {
		t.Errorf("the picture shows %v s, and the text %v s", drawn, told)
	}
}
