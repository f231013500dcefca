package when

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestTimesCountFromTheEndOfTheInput(t *testing.T) {
	start := time.Date(2026, time.March, 2, 8, 0, 0, 0, time.UTC)
	end := time.Date(2026, time.March, 5, 14, 0, 0, 0, time.UTC) // a Thursday
	for typed, want := range map[string][2]string{
		"10:30":                     {"03-05 10:30:00", "03-05 10:30:59"},
		"14:05":                     {"03-05 14:05:00", "03-05 14:05:59"},
		"23:00":                     {"03-04 23:00:00", "03-04 23:00:59"},
		"1:15 pm":                   {"03-05 13:15:00", "03-05 13:15:59"},
		"2h":                        {"03-05 12:00:00", "03-05 12:00:00"},
		"1d 30m ago":                {"03-04 13:30:00", "03-04 13:30:00"},
		"yesterday":                 {"03-04 00:00:00", "03-04 23:59:59"},
		"Tue 10:40":                 {"03-03 10:40:00", "03-03 10:40:59"},
		"thursday":                  {"03-05 00:00:00", "03-05 23:59:59"},
		"2026-03-03 10:08:30,035":   {"03-03 10:08:30", "03-03 10:08:30"},
		"2026-03-03T10:08:30+02:00": {"03-03 08:08:30", "03-03 08:08:30"},
	} {
		parsed, err := Parse(typed)
		if err != nil {
			t.Errorf("%s: %v", typed, err)
			continue
		}
		const layout = "01-02 15:04:05"
		first, last := parsed.In(start, end, time.UTC)
		if diff := cmp.Diff(want, [2]string{first.UTC().Format(layout), last.UTC().Format(layout)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", typed, diff)
		}
	}
}

func TestWhatIsNoTimeIsRefused(t *testing.T) {
	for _, typed := range []string{"soon", "25:00", "10", "-2h", "2h later", "tuesday 2h", "2026-02-30", "9999w9999w"} {
		if _, err := Parse(typed); err == nil {
			t.Errorf("%q was taken for a time", typed)
		}
	}
}
