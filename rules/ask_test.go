package rules

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"
)

// again gives the same text each time that it is ranged over.
func again(text string) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		yield(Input{Name: "server.log", Body: io.NopCloser(strings.NewReader(text))})
	}
}

// The group is neither among the busiest nor among the latest, which a cap keeps.
func TestAnAskedSubjectIsNotLostToACap(t *testing.T) {
	var log strings.Builder
	expel := func(second int, group string) {
		const format = "[2026-03-05 %02d:%02d:%02d,000] INFO [GroupCoordinator 1]: Member m-%d in group %s has failed, " +
			"removing it from the group (kafka.coordinator.group.GroupCoordinator)\n"
		fmt.Fprintf(&log, format, second/3600, second/60%60, second%60, second, group)
	}
	for i := range 3 {
		expel(i*30, "billing")
	}
	for i := range 8000 {
		expel(100+i, fmt.Sprint("crowd-", i/4))
	}
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	report, err := set.Ask(context.Background(), again(log.String()), Options{}, Question{Group: "billing"})
	if err != nil {
		t.Fatal(err)
	}
	if report.Verdict.Cause != "consumer-session-timeout" || !strings.Contains(report.Verdict.Summary, "billing") {
		t.Errorf("got %s: %s", report.Verdict.Cause, report.Verdict.Summary)
	}
}
