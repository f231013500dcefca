package groups_test

import (
	"strings"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

type files = checktest.Files

const dash = checktest.NoOffset

// read writes a table of the group billing, whose partitions have a member.
func read(seconds float64, offsets ...int) string { return checktest.Table(seconds, "c-1", offsets...) }

// unowned writes one whose partitions have none.
func unowned(seconds float64, offsets ...int) string {
	return checktest.Table(seconds, "-", offsets...)
}

func answer(id string) []string { return []string{id + " on group billing, ongoing"} }

func TestLag(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "a small lag under a member",
			Input: files{"a": read(0, 5000, 5040)},
			Says:  "keeping up, with a lag of 40",
		},
		checktest.Case{
			Name:  "a small lag that is most of the log",
			Input: files{"a": read(0, 4, 120, 2, 120)},
			Want:  answer("consumer-lagging"),
			Says:  "that is most of the log",
		},
		checktest.Case{
			Name:  "a few records that are most of the log",
			Input: files{"a": read(0, 1, 9)},
			Says:  "Describe it again",
		},
		checktest.Case{
			Name:  "a copy of a file is no second snapshot",
			Input: files{"a": read(0, 1000, 9000), "b": read(0, 1000, 9000)},
			Want:  answer("consumer-lagging"),
			Says:  "One snapshot cannot show",
		},
		checktest.Case{
			Name:  "four fifths on one partition",
			Input: files{"a": read(0, 1000, 9000, 1000, 3000)},
			Want:  answer("partition-skew"),
			Says:  "80% of it is on clicks-0",
		},
		checktest.Case{
			Name:  "three quarters on one partition",
			Input: files{"a": read(0, 1000, 7000, 1000, 3000)},
			Want:  answer("consumer-lagging"),
		},
		checktest.Case{
			Name:  "skew outranks the trend",
			Input: files{"a": read(0, 1000, 9000, 1000, 1010) + read(30, 2000, 19000, 2000, 2010)},
			Want:  answer("partition-skew"),
			Says:  "went from 8,010 to 17,010",
		},
		checktest.Case{
			Name:  "a negative lag hides no backlog",
			Input: files{"a": read(0, 9403, 8000, 10, 1000010, 10, 1000010)},
			Want:  answer("consumer-lagging"),
			Says:  "clicks-0 has a lag of -1,403), where records may be skipped. The others have a lag of 2,000,000",
		},
		checktest.Case{
			Name:  "a small backlog hides no negative lag",
			Input: files{"a": read(0, 910, 900, 9000, 40, 500, 530)},
			Want:  answer("negative-lag"),
			Says:  "clicks-1 is at 9,000",
		},
		checktest.Case{
			Name:  "a slightly negative lag may be the monitor's",
			Input: files{"a": read(0, 90003, 90000)},
			Want:  answer("negative-lag"),
			Says:  "The gap is small",
		},
		checktest.Case{
			Name:  "no owners",
			Input: files{"a": unowned(0, 100, 110)},
			Want:  answer("group-no-members"),
		},
	)
}

func TestTrend(t *testing.T) {
	asSink := strings.NewReplacer("billing", "connect-archive")
	checktest.Run(t,
		checktest.Case{
			Name:  "rates come from dated snapshots",
			Input: files{"a": read(0, 1000, 3000) + read(10, 1500, 6000)},
			Want:  answer("consumer-falling-behind"),
			Says:  "from 2,000 to 4,500 in 10 s. It reads 50.0 records a second, and producers write 300.0.",
		},
		checktest.Case{
			Name:  "so does the time to drain",
			Input: files{"a": read(0, 1000, 9000) + read(60, 3600, 9600)},
			Says:  "the lag is gone in about 3 min.",
		},
		checktest.Case{
			Name:  "dates order the files, not their names",
			Input: files{"a": read(60, 5000, 9000), "b": read(0, 1000, 9000)},
			Says:  "fell from 8,000 to 4,000",
		},
		checktest.Case{
			Name:  "snapshots closer than a commit show no stall",
			Input: files{"a": read(0, 1000, 1200) + read(2, 1000, 1300)},
			Says:  "a lag of 300",
		},
		checktest.Case{
			Name:  "a sink commits once a minute",
			Input: files{"a": asSink.Replace(read(0, 1000, 1200) + read(30, 1000, 1300))},
			Says:  "a lag of 300",
		},
		checktest.Case{
			Name:  "a sink that misses its commit",
			Input: files{"a": asSink.Replace(read(0, 1000, 1200) + read(90, 1000, 1300))},
			Want:  []string{"consumer-stalled on group connect-archive, ongoing"},
		},
		checktest.Case{
			Name:  "a transaction's marker is no stall",
			Input: files{"a": read(0, 1000, 1001) + read(30, 1000, 1001)},
			Says:  "a lag of 1 ",
		},
		checktest.Case{
			Name:  "two records that wait are one",
			Input: files{"a": read(0, 1000, 1002) + read(30, 1000, 1002)},
			Want:  answer("consumer-stalled"),
		},
		checktest.Case{
			Name:  "one partition can stall alone",
			Input: files{"a": read(0, 100, 300, 100, 110) + read(30, 100, 700, 500, 510)},
			Want:  answer("consumer-stalled"),
			Says:  "on 1 of 2 partitions in 30 s",
		},
		checktest.Case{
			Name:  "a total that falls is no stall",
			Input: files{"a": read(0, 100, 5000, 100, 9000) + read(30, 100, 5000, 5000, 9000)},
			Says:  "It committed nothing on clicks-0.",
		},
		checktest.Case{
			Name:  "offsets that move without members are assign()",
			Input: files{"a": unowned(0, 100, 110) + unowned(30, 500, 510)},
			Says:  "keeping up",
		},
	)
}
