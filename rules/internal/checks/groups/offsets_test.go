package groups_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

func TestMissingOffsets(t *testing.T) {
	const csv = "GROUP,TOPIC,PARTITION,CURRENT-OFFSET,LOG-END-OFFSET,LAG\n"
	thrownOut := checktest.At(20, "WARN [Consumer clientId=c, groupId=billing] consumer poll timeout has expired.")
	checktest.Run(t,
		checktest.Case{
			Name:  "a large lag outranks some dashes",
			Input: files{"a": read(0, 10, 90000, dash, 50, dash, 50)},
			Want:  answer("consumer-lagging"),
			Says:  "a lag of 89,990",
		},
		checktest.Case{
			Name:  "unless they may hide more",
			Input: files{"a": read(0, 10, 2010, dash, 90000, dash, 90000)},
			Want:  answer("offsets-absent"),
			Says:  "Its lag on the others is 2,000",
		},
		checktest.Case{
			Name:  "one partition with records and no offset is not keeping up",
			Input: files{"a": read(0, 900, 900, 900, 900, dash, 900)},
			Want:  answer("offsets-absent"),
			Says:  "no stored offset on 1 of 3 partitions",
		},
		checktest.Case{
			Name:  "one without records is",
			Input: files{"a": read(0, 900, 900, dash, 0)},
			Says:  "is caught up",
		},
		checktest.Case{
			Name:  "dashes while the log grows",
			Input: files{"a": read(0, dash, 100) + read(30, dash, 900)},
			Want:  answer("offsets-never-committed"),
			Says:  "stored nothing while the log grew",
		},
		checktest.Case{
			Name:  "dashes before the first commit is due",
			Input: files{"a": read(0, dash, 100) + read(2, dash, 900)},
			Want:  answer("offsets-absent"),
		},
		checktest.Case{
			Name:  "an earlier snapshot confirms a reset",
			Input: files{"a": unowned(0, 700, 800) + unowned(30, 0, 800)},
			Want:  answer("offsets-reset-to-zero"),
			Says:  "was reset to offset 0",
		},
		checktest.Case{
			Name:  "a rounded offset is not a missing one",
			Input: files{"a": csv + "billing,clicks,0,9.12E+11,912000000040,4.1E+03\n"},
			Says:  "does not mean that no offset is stored",
		},
		checktest.Case{
			Name:  "a consumer that is thrown out before it can commit",
			Input: files{"a": read(0, dash, 100) + read(30, dash, 900), "app.log": thrownOut},
			Want:  []string{"consumer-poll-timeout on group billing, ongoing: offsets-never-committed"},
		},
	)
}

func TestExpiry(t *testing.T) {
	const coordinator = "INFO [GroupCoordinator id=1 topic=__consumer_offsets partition=%d] "
	const cleanUp = "Generated %d tombstone records while cleaning up group metadata in 0 milliseconds."
	emptied := checktest.At(0, coordinator+"Group billing with generation 2 is now empty.", 7)
	swept := func(shard, records int) string { return checktest.At(600, coordinator+cleanUp, shard, records) }
	dashes := read(700, dash, 900)
	checktest.Run(t,
		checktest.Case{
			Name:  "4.x removes more than the group's own record",
			Input: files{"log": emptied + swept(7, 4), "a": dashes},
			Want:  answer("offsets-expired"),
			Says:  "expired at 2026-03-02 04:10:00",
		},
		checktest.Case{
			Name:  "a skip that has happened is reported",
			Input: files{"log": emptied + swept(7, 4), "a": dashes},
			Want:  answer("offsets-expired"),
			Says:  "A consumer has returned since",
		},
		checktest.Case{
			Name:  "4.x removes only the group's own record",
			Input: files{"log": emptied + swept(7, 1), "a": dashes},
			Want:  answer("offsets-never-committed"),
			Says:  "had no offset to remove",
		},
		checktest.Case{
			Name:  "the sweep is on another partition",
			Input: files{"log": emptied + swept(8, 4), "a": dashes},
			Want:  answer("offsets-absent"),
			Says:  "cannot tell which",
		},
		checktest.Case{
			Name:  "the sweep comes before the retention is over",
			Input: files{"log": emptied + swept(7, 4), "a": dashes, "server.properties": "offsets.retention.minutes=10080"},
			Want:  answer("offsets-absent"),
			Says:  "cannot tell which",
		},
	)
}
