package lifecycle_test

import (
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

// stoppedStart writes a start that a signal ends after 30 s.
func stoppedStart(seconds float64) string {
	return checktest.At(seconds, "INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)") +
		checktest.Routine(seconds+5, 1) + checktest.Stop(seconds+30, 1)
}

func TestHowARunEnded(t *testing.T) {
	checktest.Run(t,
		checktest.Case{
			Name:  "each start is stopped",
			Input: checktest.Files{"server.log": checktest.Every(60, 0, 180, stoppedStart)},
			Want:  []string{"stopped-externally on broker 1, ongoing"},
			Says:  "30 s into its start",
		},
		checktest.Case{Name: "one is stopped, and the next completes", Input: checktest.Files{"server.log": stoppedStart(0) + checktest.Start(60, 1)}},
		checktest.Case{
			Name:  "a clean restart",
			Input: checktest.Files{"server.log": checktest.Start(0, 1) + checktest.Stop(600, 1) + checktest.Start(660, 1)},
		},
		checktest.Case{
			Name: "a clean restart with one more disk",
			Input: checktest.Files{"server.log": checktest.Start(0, 1) + checktest.Stop(600, 1) + checktest.Start(660, 1) +
				checktest.At(664, "INFO Skipping recovery of 9 logs from /a since clean shutdown file was found (kafka.log.LogManager)") +
				checktest.At(664, "INFO Recovering 1 logs from /b since no clean shutdown file was found (kafka.log.LogManager)")},
		},
		checktest.Case{
			Name:  "a start with no stop before it",
			Input: checktest.Files{"server.log": checktest.Start(0, 1) + checktest.Routine(600, 1) + checktest.Start(660, 1)},
			Want:  []string{"unclean-stop on broker 1, recovered"},
			Says:  "04:10:00",
		},
	)
}
