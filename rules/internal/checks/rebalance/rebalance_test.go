package rebalance_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

type files = checktest.Files

const (
	joins   = "Adding new member m1"
	leaves  = "removing member m1 on LeaveGroup"
	closes  = "Removing member m1 on LeaveGroup; client reason: the consumer is being closed"
	expires = "removing member m1 on heartbeat expiration"
)

// rounds writes a rebalance of the group billing every ten seconds, one for each reason.
func rounds(generation int, reasons ...string) (log string) {
	const format = "INFO [GroupCoordinator 1]: Preparing to rebalance group billing in state PreparingRebalance " +
		"with old generation %d (__consumer_offsets-7) (reason: %s)"
	for i, reason := range reasons {
		log += checktest.At(float64(10*i), format, generation+i, reason)
	}
	return log
}

func byConsumer(seconds float64, level, message string) string {
	return checktest.At(seconds, "%s [Consumer clientId=c, groupId=billing] %s", level, message)
}

func TestStorms(t *testing.T) {
	rejoin := func(s float64) string { return byConsumer(s, "INFO", "Successfully joined group with generation 7") }
	checktest.Run(t,
		checktest.Case{
			Name:  "members leave and return in turn",
			Input: files{"a": rounds(3, leaves, joins, leaves, joins, leaves, joins)},
			Want:  []string{"rebalance-storm on group billing, ongoing"},
			Says:  "rebalanced 6 times in 50 s",
		},
		checktest.Case{
			Name:  "all leave, and then the new ones come",
			Input: files{"a": rounds(3, leaves, leaves, leaves, joins, joins, joins)},
		},
		checktest.Case{
			Name:  "members that say that they are closed",
			Input: files{"a": rounds(3, closes, joins, closes, joins, closes, joins)},
		},
		checktest.Case{
			Name:  "the reason behind most losses is the root",
			Input: files{"a": rounds(3, expires, joins, expires, joins, expires, joins)},
			Want:  []string{"consumer-session-timeout on group billing, ongoing: rebalance-storm"},
		},
		checktest.Case{
			Name:  "a consumer's own log",
			Input: files{"a": checktest.Every(10, 0, 70, rejoin)},
			Want:  []string{"rebalance-storm on group billing, ongoing"},
		},
	)
}

func TestTheGenerationCountsEarlierRounds(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "two rounds of hundreds",
			Input: files{"a": rounds(904, joins, joins)},
			Want:  []string{"rebalance-storm on group billing, ongoing"},
			Says:  "already at generation 904",
		},
		checktest.Case{
			Name:  "one round of hundreds",
			Input: files{"a": rounds(904, joins)},
		},
		checktest.Case{
			Name:  "one round of hundreds of thousands",
			Input: files{"a": rounds(412_907, joins)},
			Want:  []string{"rebalance-storm on group billing, ongoing"},
			Says:  "already at generation 412,907",
		},
		checktest.Case{
			Name:  "consumers that are closed, hundreds of thousands of times",
			Input: files{"a": rounds(412_907, closes, joins, closes, joins, closes)},
			Want:  []string{"rebalance-storm on group billing, ongoing"},
		},
		checktest.Case{
			Name:  "a calm log shows that they are past",
			Input: files{"a": rounds(412_907, joins) + checktest.Busy(1, 300, 1)},
		},
	)
}

func TestTwoTimeoutsAreOneFault(t *testing.T) {
	const blame = "This means that the time between subsequent calls to poll() was longer than max.poll.interval.ms"
	expired := checktest.At(2, "INFO [GroupCoordinator 1]: Member m1 in group billing has failed, removing it from the group")
	checktest.Run(t,
		checktest.Case{
			Name:  "a failed commit blames the poll interval wrongly",
			Input: files{"server.log": expired, "app.log": byConsumer(5, "WARN", blame)},
			Want:  []string{"consumer-session-timeout on group billing, ongoing"},
		},
		checktest.Case{
			Name:  "a static member that polls late lets its session expire",
			Input: files{"server.log": expired, "app.log": byConsumer(0, "WARN", "consumer poll timeout has expired.")},
			Want:  []string{"consumer-poll-timeout on group billing, ongoing: consumer-session-timeout"},
		},
	)
}
