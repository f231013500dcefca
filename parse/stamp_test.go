package parse

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestReadStamp(t *testing.T) {
	type result struct{ Time, Rest string }
	for _, tc := range []struct{ name, input, time, rest string }{
		{"log4j", "2026-01-31 10:08:30,035 x", "2026-01-31 10:08:30.035", " x"},
		{"no fraction", "2026-01-31 10:08:30 x", "2026-01-31 10:08:30.000", " x"},
		{"nanoseconds in UTC", "2026-01-31T10:08:30.035999999Z x", "2026-01-31 10:08:30.035 +0m", " x"},
		{"offset with a colon", "2026-01-31T10:08:30.035+05:30", "2026-01-31 10:08:30.035 +330m", ""},
		{"offset of a GC log", "2026-01-31T10:08:30.035-0800: x", "2026-01-31 10:08:30.035 -480m", ": x"},
		{"Go's log package", "2026/01/31 10:08:30 x", "2026-01-31 10:08:30.000", " x"},
		{"Tomcat", "31-Jan-2026 10:08:30.035", "2026-01-31 10:08:30.035", ""},
		{"day and month in unknown order", "01/02/2026 10:08:30", "10:08:30.000", ""},
		{"time alone", "10:08:30.03 x", "10:08:30.030", " x"},
		{"syslog", "Feb  1 10:08:30 host", "02-01 10:08:30.000", " host"},
		{"syslog on a leap day", "Feb 29 10:08:30", "02-29 10:08:30.000", ""},
		{"date in UTC", "Sat Jan 31 10:08:30 UTC 2026", "2026-01-31 10:08:30.000 +0m", ""},
		{"date in a named zone", "Sat Jan 31 10:08:30 CET 2026", "2026-01-31 10:08:30.000", ""},
		{"date in a zone whose name is a number", "Sat Jan 31 10:08:30 -03 2026", "2026-01-31 10:08:30.000 -180m", ""},
		{"date with a 12-hour clock", "Sat 31 Jan 2026 10:08:30 PM UTC", "2026-01-31 22:08:30.000 +0m", ""},
		{"kubectl describe", "Sat, 31 Jan 2026 10:08:30 +0100", "2026-01-31 10:08:30.000 +60m", ""},
		{"java.util.logging at midnight", "Jan 31, 2026 12:08:30 AM x", "2026-01-31 00:08:30.000", " x"},
		{"Kibana", "Jan 31, 2026 @ 10:08:30.035", "2026-01-31 10:08:30.035", ""},
		{"month 13", "2026-13-01 10:08:30", "", "2026-13-01 10:08:30"},
		{"hour 24", "24:00:00", "", "24:00:00"},
		{"an address", "192.0.2.10:9092", "", "192.0.2.10:9092"},
		{"cut off", "2026-01-31 10:0", "", "2026-01-31 10:0"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			stamp, n := readStamp([]byte(tc.input))
			if diff := cmp.Diff(result{tc.time, tc.rest}, result{formatStamp(stamp), tc.input[n:]}); diff != "" {
				t.Errorf("stamp (-want +got):\n%s", diff)
			}
		})
	}
}

func TestEpochStamp(t *testing.T) {
	for _, tc := range []struct{ name, input, want string }{
		{"seconds", "1769854110", "2026-01-31 10:08:30.000 +0m"},
		{"seconds and a fraction", "1769854110.035123", "2026-01-31 10:08:30.035 +0m"},
		{"seconds and a short fraction", "1769854110.5", "2026-01-31 10:08:30.500 +0m"},
		{"milliseconds", "1769854110035", "2026-01-31 10:08:30.035 +0m"},
		{"microseconds", "1769854110035000", "2026-01-31 10:08:30.035 +0m"},
		{"nanoseconds", "1769854110035000000", "2026-01-31 10:08:30.035 +0m"},
		{"too few digits", "42", ""},
	} {
		if got := formatStamp(epochStamp([]byte(tc.input))); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func TestCivilDaysAgreesWithTime(t *testing.T) {
	for days := range int64(200 * 366) {
		year, month, day := time.UnixMilli(days * millisPerDay).UTC().Date()
		if got := civilDays(int64(year), int64(month), int64(day)); got != days {
			t.Fatalf("%d-%02d-%02d: got day %d, want %d", year, month, day, got, days)
		}
	}
}
