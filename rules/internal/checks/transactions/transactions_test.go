package transactions_test

import (
	"fmt"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

// producers writes describe-producers with an open transaction at offset 416, and a later write by another producer.
func producers(idleSeconds int) string {
	const now = 1772424000000
	const format = "ProducerId ProducerEpoch LatestCoordinatorEpoch LastSequence LastTimestamp CurrentTransactionStartOffset\n" +
		"7 1 0 0 %d 416\n8 1 0 50 %d None\n"
	return fmt.Sprintf(format, now-idleSeconds*1000, now)
}

func described(state string, ageMillis int) string {
	const format = "CoordinatorId TransactionalId ProducerId ProducerEpoch TransactionState TransactionTimeoutMs " +
		"CurrentTransactionStartTimeMs TransactionDurationMs TopicPartitions\n2 payer 7 1 %s 60000 1772420400000 %d clicks-0\n"
	return fmt.Sprintf(format, state, ageMillis)
}

func stalledAt(offset int) string {
	return checktest.Table(0, "c-1", offset, 5000) + checktest.Table(60, "c-1", offset, 9000)
}

func TestTransactions(t *testing.T) {
	type files = checktest.Files
	const listed = "Topic Partition ProducerId ProducerEpoch CoordinatorEpoch StartOffset LastTimestamp Duration(min)\n" +
		"clicks 0 7 1 0 416 1772420400000 60\n"
	alone, explained := "transaction-hanging, ongoing", []string{"transaction-hanging, ongoing: consumer-stalled"}
	checktest.Run(t,
		checktest.Case{
			Name:  "a group stands at a hanging transaction",
			Input: files{"t": listed, "g": stalledAt(416)},
			Want:  explained,
			Says:  "hangs on clicks-0, so read_committed consumers cannot get past offset 416",
		},
		checktest.Case{
			Name:  "a group that stopped short of it has another reason",
			Input: files{"t": listed, "g": stalledAt(100)},
			Want:  []string{"consumer-stalled on group billing, ongoing", alone},
		},
		checktest.Case{Name: "a live transaction", Input: files{"t": producers(5) + described("Ongoing", 5000)}},
		checktest.Case{Name: "open for longer than any timeout", Input: files{"t": producers(3600)}, Want: []string{alone}, Says: "offset 416"},
		checktest.Case{
			Name:  "its coordinator has ended it",
			Input: files{"t": producers(5) + described("CompleteCommit", 5000), "g": stalledAt(416)},
			Want:  explained,
			Says:  "Its coordinator has no open transaction",
		},
		checktest.Case{
			Name:  "its coordinator cannot end it",
			Input: files{"t": described("PrepareCommit", 3_600_000), "g": stalledAt(416)},
			Want:  explained,
			Says:  "payer is still PrepareCommit after 1 h",
		},
		checktest.Case{Name: "one that ended long ago", Input: files{"t": described("CompleteCommit", 3_600_000)}},
	)
}
