package render

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

var formats = map[string]func(io.Writer, *rules.Report) error{"text": shortText, "full": fullText, "markdown": Markdown, "html": HTML}

// inEachFormat gives check a report's text with its line breaks undone.
func inEachFormat(t *testing.T, report *rules.Report, check func(t *testing.T, text string)) {
	t.Helper()
	for name, write := range formats {
		t.Run(name, func(t *testing.T) { check(t, strings.Join(strings.Fields(document(t, write, report)), " ")) })
	}
}

func TestEveryFormatOpensOnTheAnswerAndThenTheOtherIncidents(t *testing.T) {
	inEachFormat(t, monthReport(), func(t *testing.T, text string) {
		wantInOrder(t, text, "Broker 1 stopped because", "Over. It was running again", "was down for 2 min 28 s", "Grow the volume.", "Free space first.",
			"2026-01-30 10:01:00", "cause-1", "5 times", "cause-2", "No space left on device")
	})
}

func TestANextStepThatOnlyNamesAFileIsAnInstruction(t *testing.T) {
	report := outageReport()
	report.Incidents[0].Fix, report.Incidents[0].NextStep = nil, "The GC log."
	inEachFormat(t, report, func(t *testing.T, text string) {
		wantInOrder(t, text, "Next", "Collect: The GC log.", "Free space first.")
	})
}

func TestALongReasonTakesLittleOfTheList(t *testing.T) {
	report := monthReport()
	report.Incidents[1].Cause, report.Incidents[1].Reason = undetermined, strings.Repeat("and so on ", 40)+"to its end"
	inEachFormat(t, report, func(t *testing.T, text string) {
		list, _, _ := strings.Cut(text, "No space left")
		wantInOrder(t, list, "and so on", "…", "cause-6")
		wantAbsent(t, list, "to its end")
	})
}

func TestAStepBeforeTheRootIsNotItsEffect(t *testing.T) {
	found := outageReport().Incidents[0]
	found.Chain = slices.Insert(found.Chain, 0, rules.Step{Start: "2026-01-31 10:00:30.000"})
	var got []role
	for _, s := range stepsOf(found, clock{}) {
		got = append(got, s.Role)
	}
	if diff := cmp.Diff([]role{roleEarlier, roleRoot, roleEffect, roleRecovery}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestPartitionsAreInAReadersOrder(t *testing.T) {
	want := []string{"audit-0", "orders-2", "orders-10", "__consumer_offsets-1"}
	got := slices.SortedFunc(slices.Values([]string{want[3], want[2], want[1], want[0]}), comparePartitions)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRepeatsShareTheirAdvice(t *testing.T) {
	report := monthReport()
	report.Incidents[7].Warnings = []string{"Copy it first."}
	var got []int
	for _, i := range newView(report).Incidents[:16] {
		got = append(got, i.Advice.SameAs)
	}
	want := []int{0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4, 5, 6, 7, 1, 2} // The eighth has a warning of its own.
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("whose fix each incident shares (-want +got):\n%s", diff)
	}
}

func TestIncidentsWithoutACauseShareALineOnlyIfTheyFailedAlike(t *testing.T) {
	report := monthReport()
	report.Incidents, report.Unlisted = report.Incidents[:4], nil
	for n, reason := range []string{"a", "a", "b", "a"} {
		report.Incidents[n].Cause, report.Incidents[n].Reason = undetermined, reason
	}
	if others := newView(report).Others; len(others) != 2 || others[0].Size() != 2 {
		t.Errorf("got %d lines, want one for each reason", len(others))
	}
}

func TestATimeHasItsDateIfTheInputSpansDays(t *testing.T) {
	const at = "2026-01-31 10:01:00.000"
	for start, want := range map[string]string{"2026-01-31 00:00:00.000": "10:01:00", "2026-01-30 23:59:00.000": "2026-01-31 10:01:00"} {
		if got := newClock(rules.Coverage{Start: start, End: at}).at(at); got != want {
			t.Errorf("in an input from %s, got %q, want %q", start, got, want)
		}
	}
}

func TestAHealthyReportSaysWhatWasChecked(t *testing.T) {
	report := sampleReport(t, "rolling-restart")
	report.Verdict.Cause = "group-caught-up"
	inEachFormat(t, report, func(t *testing.T, text string) {
		wantInOrder(t, text, "none found", "3 requested stops", "no direct record of: consumer lag")
		wantAbsent(t, text, "group-caught-up", "Next step", "What remains")
	})
}

func TestARedactedReportSaysSo(t *testing.T) {
	report := outageReport()
	inEachFormat(t, report, func(t *testing.T, text string) { wantAbsent(t, text, RedactedNote) })
	report.Input.Redacted = true
	inEachFormat(t, report, func(t *testing.T, text string) { wantInOrder(t, text, RedactedNote, "No space left") })
}

func TestOnlyTheGroupsThatMatterAreShown(t *testing.T) {
	report := outageReport()
	for n := range 50_000 {
		report.Groups = append(report.Groups, rules.Group{Name: fmt.Sprint("quiet-", n), Finding: "group-caught-up", Healthy: true})
	}
	inEachFormat(t, report, func(t *testing.T, text string) {
		wantInOrder(t, text, "50,000 groups without a fault")
		if len(text) > 100_000 || strings.Contains(text, "quiet-") {
			t.Errorf("the report has %d bytes, or names a healthy group", len(text))
		}
	})
}

func TestTextFitsAScreenAndKeepsTheWholeFix(t *testing.T) {
	report := monthReport()
	first := &report.Incidents[0]
	for n := range 200 {
		effect := first.Chain[0]
		effect.Condition, effect.Text = fmt.Sprint("effect-", n), fmt.Sprint("effect number ", n)
		first.Chain = append(slices.Clip(first.Chain), effect)
		first.Notes = append(first.Notes, "A note.")
		report.Leads = append(report.Leads, report.Leads[0])
	}
	text := document(t, shortText, report)
	if lines := strings.Count(text, "\n"); lines > screenLines {
		t.Errorf("%d lines:\n%s", lines, text)
	}
	wantInOrder(t, text, "Free space first.", "the disk is full", "running again", "No space left", "2. Run `du", "The GC log.", "Left out:", "--full")
	wantInOrder(t, document(t, fullText, report), "effect number 199", "Incident 22:", "As for incident 1.")
	if !IsReport(text) {
		t.Errorf("not recognised:\n%s", text)
	}
}

func TestATableKeepsItsColumnsInText(t *testing.T) {
	table := narrowed([]string{
		"GROUP           TOPIC           PARTITION  LAG             CONSUMER-ID",
		"billing         orders          0          1200            consumer-billing-1-5483c05f",
	})
	want := []string{"GROUP    TOPIC   PARTITION  LAG  …", "billing  orders  0          1200 …"}
	if diff := cmp.Diff(want, leftColumns(table, 40)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := leftColumns(table, 20); got != nil {
		t.Errorf("got %q, want nil where too few columns fit", got)
	}
}
