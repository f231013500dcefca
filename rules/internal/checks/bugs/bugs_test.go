package bugs_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

// run writes a start of one version, and the record of KAFKA-9839 a minute later.
func run(seconds float64, version string) string {
	return checktest.Start(seconds, 1) + checktest.At(seconds+3, "INFO Kafka version: %s (org.apache.kafka.common.utils.AppInfoParser)", version) +
		checktest.At(seconds+60, "ERROR [KafkaApi-1] Error when handling request (kafka.server.KafkaApis)\n"+
			"java.lang.IllegalStateException: Epoch 9 larger than current broker epoch 7")
}

func TestEachRunIsJudgedByItsOwnVersion(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "it has the bug",
			Input: checktest.Files{"server.log": run(0, "2.5.0")},
			Want:  []string{"kafka-bug on broker 1, ongoing"},
			Says:  "fixed in 2.5.1; this process runs 2.5.0",
		},
		checktest.Case{
			Name:  "it has the fix, and the error is not lost",
			Input: checktest.Files{"server.log": run(0, "2.5.1")},
			Want:  []string{"unknown-error on broker 1, ongoing"},
		},
		checktest.Case{
			Name:  "it was upgraded in between",
			Input: checktest.Files{"server.log": run(0, "2.4.1") + checktest.Stop(checktest.Day, 1) + run(checktest.Day+60, "2.6.0")},
			Want:  []string{"unknown-error on broker 1, ongoing", "kafka-bug on broker 1, recovered"},
		},
	)
}
