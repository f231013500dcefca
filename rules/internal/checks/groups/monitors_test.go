package groups_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

// burrow writes Burrow's answer for a group of six partitions, of which it lists one.
func burrow(status string, lag, total int) string {
	const format = `{"error":false,"status":{"group":"billing","status":"ERR","partitions":[{"topic":"clicks",` +
		`"partition":2,"owner":"","status":%q,"end":{"offset":9000},"current_lag":%d}],"partition_count":6,"totallag":%d}}`
	return fmt.Sprintf(format, status, lag, total)
}

func lagSum(topic string, lag int) string {
	return fmt.Sprintf("kafka_consumergroup_lag_sum{consumergroup=\"billing\",topic=%q} %d\n", topic, lag)
}

func TestMonitors(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "Burrow saw a stall",
			Input: files{"a": burrow("STALL", 300, 340)},
			Want:  answer("consumer-stalled"),
			Says:  "no progress on 1 partition, and its lag is 340",
		},
		checktest.Case{
			Name:  "Burrow saw the lag grow",
			Input: files{"a": burrow("WARN", 3000, 3400)},
			Want:  answer("consumer-falling-behind"),
			Says:  "lists only the partitions that are not well",
		},
		checktest.Case{
			Name:  "Burrow's window of commits ends at 0",
			Input: files{"a": strings.Replace(burrow("OK", 0, 0), `"end":{"offset":9000}`, `"start":{"offset":9000},"end":{"offset":0}`, 1)},
			Want:  answer("offsets-reset-to-zero"),
			Says:  "went back to offset 0 on 1 partition",
		},
		checktest.Case{
			Name:  "Burrow has not seen the group",
			Input: files{"a": `{"status":{"group":"billing","status":"NOTFOUND","partitions":[],"partition_count":0,"totallag":0}}`},
			Want:  answer("group-not-found"),
			Says:  "can exist all the same",
		},
		checktest.Case{
			Name: "an exporter's figures leave an empty group empty",
			Input: files{"a": "Consumer group 'billing' has no active members.\n" + checktest.Table(0, "-", 240, 240) +
				`kafka_consumergroup_lag{consumergroup="billing",partition="0",topic="clicks"} 0` + "\n"},
			Want: answer("group-no-members"),
		},
		checktest.Case{
			Name:  "sums add up over the topics",
			Input: files{"a": lagSum("clicks", 4000) + lagSum("views", 500)},
			Want:  answer("consumer-lagging"),
			Says:  "a lag of 4,500. One reading",
		},
		checktest.Case{
			Name:  "a sum that grows",
			Input: files{"a": lagSum("clicks", 4000) + lagSum("clicks", 9000)},
			Want:  answer("consumer-falling-behind"),
			Says:  "from 4,000 to 9,000",
		},
		checktest.Case{
			Name:  "a sum that falls",
			Input: files{"a": lagSum("clicks", 9000) + lagSum("clicks", 4000)},
			Says:  "is catching up",
		},
		checktest.Case{
			Name:  "a small sum",
			Input: files{"a": lagSum("clicks", 12)},
			Says:  "keeping up, with a lag of 12",
		},
	)
}

func TestOtherTypesOfGroup(t *testing.T) {
	const share, streams = "GROUP TOPIC PARTITION START-OFFSET LAG\n", "GROUP TOPIC PARTITION OFFSET-LAG\n"
	checktest.Run(t,
		checktest.Case{
			Name:  "a share group's partition has many readers",
			Input: files{"a": share + "billing clicks 0 100 90000\nbilling clicks 1 100 5\n"},
			Want:  answer("consumer-lagging"),
		},
		checktest.Case{
			Name:  "its start offset is no commit",
			Input: files{"a": share + "billing clicks 0 0 200\n" + share + "billing clicks 0 0 300\n"},
			Says:  "keeping up",
		},
		checktest.Case{
			Name:  "a streams group's table has only the lag",
			Input: files{"a": streams + "billing clicks 0 2000\n" + streams + "billing clicks 0 7000\n"},
			Want:  answer("consumer-falling-behind"),
		},
	)
}
