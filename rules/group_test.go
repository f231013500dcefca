package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-rca/rules"
)

// snapshot writes a dated table of the group billing, with one row for each pair of a committed offset and a log end.
func snapshot(second int, owner string, offsets ...int) string {
	table := fmt.Sprintf("Mon Mar  2 04:%02d:%02d UTC 2026\nGROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n", second/60, second%60)
	for i := 0; i < len(offsets); i += 2 {
		current, lag := fmt.Sprint(offsets[i]), fmt.Sprint(offsets[i+1]-offsets[i])
		if offsets[i] == noOffset {
			current, lag = "-", "-"
		}
		table += fmt.Sprintf("billing clicks %d %s %d %s %s - -\n", i/2, current, offsets[i+1], lag, owner)
	}
	return table
}

const noOffset = -1

func TestGroupVerdicts(t *testing.T) {
	const coordinator = "INFO [GroupCoordinator id=1 topic=__consumer_offsets partition=%d] "
	emptied := at(0, coordinator+"Group billing with generation 2 is now empty.", 7)
	swept := func(shard, records int) string {
		return at(600, coordinator+"Generated %d tombstone records while cleaning up group metadata in 0 milliseconds.", shard, records)
	}
	dashes := snapshot(700, "c-1", noOffset, 900)
	for _, tc := range []struct {
		name        string
		input       files
		cause, says string
	}{
		{
			"rates come from dated snapshots", files{"a": snapshot(0, "c-1", 1000, 3000) + snapshot(10, "c-1", 1500, 6000)},
			"consumer-falling-behind", "from 2,000 to 4,500 in 10 s. It reads 50.0 records a second, and producers write 300.0.",
		},
		{
			"so does the time to drain", files{"a": snapshot(0, "c-1", 1000, 9000) + snapshot(60, "c-1", 3600, 9600)},
			"none", "the lag is gone in about 3 min.",
		},
		{
			"dates order the files, not their names", files{"a": snapshot(60, "c-1", 5000, 9000), "b": snapshot(0, "c-1", 1000, 9000)},
			"none", "fell from 8,000 to 4,000",
		},
		{
			"snapshots closer than a commit show no stall", files{"a": snapshot(0, "c-1", 1000, 1200) + snapshot(2, "c-1", 1000, 1300)},
			"group-caught-up", "a lag of 300",
		},
		{
			"a copy of a file is no second snapshot", files{"a": snapshot(0, "c-1", 1000, 9000), "b": snapshot(0, "c-1", 1000, 9000)},
			"consumer-lagging", "One snapshot cannot show",
		},
		{
			"one partition can stall alone", files{"a": snapshot(0, "c-1", 100, 300, 100, 110) + snapshot(30, "c-1", 100, 700, 500, 510)},
			"consumer-stalled", "on 1 of 2 partitions in 30 s",
		},
		{
			"offsets that move without members are assign()", files{"a": snapshot(0, "-", 100, 110) + snapshot(30, "-", 500, 510)},
			"group-caught-up", "keeping up",
		},
		{
			"an earlier snapshot confirms a reset", files{"a": snapshot(0, "-", 700, 800) + snapshot(30, "-", 0, 800)},
			"offsets-reset-to-zero", "was reset to offset 0",
		},
		{
			"a large lag outranks some dashes", files{"a": snapshot(0, "c-1", 10, 90000, noOffset, 50, noOffset, 50)},
			"consumer-lagging", "a lag of 89,990",
		},
		{
			"dashes while the log grows", files{"a": snapshot(0, "c-1", noOffset, 100) + snapshot(30, "c-1", noOffset, 900)},
			"offsets-never-committed", "stored nothing while the log grew",
		},
		{"4.x removes more than the group's own record", files{"log": emptied + swept(7, 4), "a": dashes}, "offsets-expired", "expired at 2026-03-02 04:10:00"},
		{"4.x removes only the group's own record", files{"log": emptied + swept(7, 1), "a": dashes}, "offsets-never-committed", "had no offset to remove"},
		{"the sweep is on another partition", files{"log": emptied + swept(8, 4), "a": dashes}, "offsets-absent", "cannot tell which"},
		{
			"the sweep comes before the retention is over", files{"log": emptied + swept(7, 4), "a": dashes, "server.properties": "offsets.retention.minutes=10080"},
			"offsets-absent", "cannot tell which",
		},
	} {
		report := analyze(t, tc.input, rules.Options{})
		said := report.Verdict.Summary + " " + strings.Join(report.Groups[0].Notes, " ")
		if report.Verdict.Cause != tc.cause || !strings.Contains(said, tc.says) {
			t.Errorf("%s: got %s, %q; want %s, with %q", tc.name, report.Verdict.Cause, said, tc.cause, tc.says)
		}
	}
}

func TestADashIsNeverALagOfZero(t *testing.T) {
	group := analyze(t, files{"a": snapshot(0, "c-1", noOffset, 900, noOffset, 40)}, rules.Options{}).Groups[0]
	if group.Name != "billing" || group.Partitions != 2 || group.Lag != nil {
		t.Errorf("got %+v, want billing with 2 partitions and no lag", group)
	}
}
