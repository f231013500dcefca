package restarts_test

import (
	"fmt"
	"testing"

	ct "kafka-rca/rules/internal/check/checktest"
)

// restart is the log of broker 3, which stops in order at 100 and is back at the given time.
func restart(back float64) string {
	return ct.Start(0, 3) + ct.Busy(4, 100, 3) + ct.Stop(100, 3) + ct.Start(back-3, 3) + ct.Busy(back+1, back+300, 3)
}

// follower is the log of broker 1, which cannot reach broker 3 for a time.
func follower(from, to float64) string {
	return ct.Start(0, 1) + ct.Busy(4, from, 1) + ct.Refusals(from, to, 1, 3) + ct.Busy(to, to+200, 1)
}

func TestWhatARestartExplains(t *testing.T) {
	ct.Run(t,
		ct.Case{
			Name:  "a peer's complaints while the broker is away",
			Input: ct.Files{"a/server.log": follower(101, 150), "c/server.log": restart(150)},
		},
		ct.Case{
			Name:  "not those about another broker",
			Input: ct.Files{"c/server.log": restart(150), "a/server.log": ct.Start(0, 1) + ct.Refusals(101, 400, 1, 2)},
			Want:  []string{"broker-down on broker 2, ongoing: peer-connection-failed"},
		},
		ct.Case{
			Name:  "not those of the next day",
			Input: ct.Files{"c/server.log": restart(150), "a/server.log": follower(101, 150) + ct.Refusals(ct.Day, ct.Day+200, 1, 3)},
			Want:  []string{"broker-down on broker 3, ongoing: peer-connection-failed"},
		},
		ct.Case{
			Name:  "an unknown error inside a stop",
			Input: ct.Files{"server.log": ct.Start(0, 3) + ct.Stop(100, 3) + ct.At(102, "ERROR Exporter closed twice (kafka.server.KafkaApis)")},
		},
	)
}

func TestTwoWeeksOfRollingRestartsAreNoIncident(t *testing.T) {
	const brokers = 18
	input := ct.Files{}
	for day := range 14 {
		for node := 1; node <= brokers; node++ {
			turn := func(broker int) float64 { return float64(day*ct.Day + broker*2*ct.Minute) }
			away := node%brokers + 1
			own := ct.Stop(turn(node), node) + ct.Start(turn(node)+30, node) + ct.Routine(turn(node)+60, node)
			complaints := ct.Refusals(turn(away)+1, turn(away)+33, node, away)
			log := own + complaints
			if away < node {
				log = complaints + own
			}
			input[fmt.Sprintf("broker-%d/server.log.%02d", node, day)] = log + ct.Routine(turn(brokers+5), node)
		}
	}
	ct.Run(t, ct.Case{Name: "in daily files", Input: input})
}
