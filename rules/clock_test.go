package rules_test

import (
	"strings"
	"testing"
	"time"

	"kafka-rca/rules"
)

func TestClocksThatWrapOrLeaveThingsOut(t *testing.T) {
	const (
		crash   = " ERROR Shutdown broker because all log dirs in /data have failed (kafka.log.LogManager)\n"
		began   = " INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)\n"
		started = " INFO [KafkaRaftServer nodeId=1] Kafka Server started (kafka.server.KafkaRaftServer)\n"
	)
	for _, tc := range []struct{ name, down, up, says string }{
		{"the repeated hour", "[2025-10-26 02:55:00,000]", "[2025-10-26 02:05:00,000]", "10 min"},
		{"syslog over New Year", "Dec 31 23:55:00 host kafka[8]:", "Jan  1 00:05:00 host kafka[9]:", "10 min"},
		{"day-first dates", "[31/03/2026 23:55:00,000]", "[01/04/2026 00:05:00,000]", "10 min"},
		{"no date, over midnight", "[23:55:00,000]", "[00:05:00,000]", "10 min"},
	} {
		report := analyze(t, files{"server.log": tc.down + crash + tc.up + began + tc.up + started}, rules.Options{})
		if got := report.Verdict; got.Status != "recovered" || !strings.Contains(got.Summary, tc.says) {
			t.Errorf("%s: %s, %q; want recovered after %s", tc.name, got.Status, got.Summary, tc.says)
		}
	}
}

func TestTheWindowAppliesToDumps(t *testing.T) {
	const table = "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\nbilling clicks 0 10 90000 89990 c-1 - -\n"
	const day = 24 * 60 * 60
	log := start(0, 1) + busy(4, 10, 1) + busy(2*day, 2*day+5, 1)
	firstDay, lastDay := rules.Options{Until: epoch.Add(time.Hour)}, rules.Options{Since: epoch.Add(24 * time.Hour)}
	dated := epoch.Format(time.UnixDate) + "\n" + table
	for _, tc := range []struct {
		name, dump string
		window     rules.Options
		want       string
	}{
		{"an undated table speaks for the end", table, lastDay, "consumer-lagging"},
		{"and so not for the first day", table, firstDay, "none"},
		{"a dated one speaks for its moment", dated, firstDay, "consumer-lagging"},
		{"and for no other", dated, lastDay, "none"},
	} {
		if got := analyze(t, files{"server.log": log, "groups.txt": tc.dump}, tc.window).Verdict.Cause; got != tc.want {
			t.Errorf("%s: got %s, want %s", tc.name, got, tc.want)
		}
	}
}
