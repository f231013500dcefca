package phrase

import (
	"testing"
	"time"
)

func TestWording(t *testing.T) {
	for _, tc := range []struct{ got, want string }{
		{Number(-123456), "-123,456"},
		{Number(-999), "-999"},
		{Count(1, "partition"), "1 partition"},
		{Duration(250 * time.Millisecond), "250 ms"},
		{Duration(125 * time.Second), "2 min 5 s"},
		{Duration(10 * time.Minute), "10 min"},
		{Duration(7 * 24 * time.Hour), "7 days"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{List([]string{"a", "b", "c", "d", "e", "f", "g"}), "a, b, c, d, e and 2 more"},
		{Sentence("broker 1 stopped"), "Broker 1 stopped."},
		{Sentence("clicks-0 has no leader"), "clicks-0 has no leader."},
	} {
		if tc.got != tc.want {
			t.Errorf("got %q, want %q", tc.got, tc.want)
		}
	}
}
