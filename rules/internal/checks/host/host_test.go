package host_test

import (
	"fmt"
	"testing"
	"time"

	"kafka-rca/rules/internal/check/checktest"
)

func pause(seconds float64, kind string, millis int) string {
	end := checktest.Epoch.Add(time.Duration(seconds * float64(time.Second))).Format("2006-01-02T15:04:05.000-0700")
	return fmt.Sprintf("[%s][gc] GC(%.0f) Pause %s 1000M->990M(1024M) %d.000ms\n", end, seconds, kind, millis)
}

func TestPausesAddUpOnlyWhenBackToBack(t *testing.T) {
	full := func(s float64) string { return pause(s, "Full (G1 Compaction Pause)", 1800) }
	checktest.Run(t,
		checktest.Case{
			Name:  "back to back",
			Input: checktest.Files{"gc.log": checktest.Every(2, 0, 12, full)},
			Want:  []string{"jvm-pause on the broker, unknown"},
			Says:  "6 pauses back to back",
		},
		checktest.Case{Name: "a minute apart", Input: checktest.Files{"gc.log": checktest.Every(60, 0, 360, full)}},
		checktest.Case{
			Name: "a pause that used almost no CPU",
			Input: checktest.Files{"gc.log": "2026-03-02T04:00:00.000+0000: 81.2: [GC pause (G1 Evacuation Pause) (young), 9.0000000 secs]\n" +
				" [Times: user=0.20 sys=0.10, real=9.00 secs]\n"},
			Want: []string{"jvm-pause on the broker, unknown"},
			Says: "waiting for the host",
		},
	)
}

func TestOnlyKafkasOwnPodsCount(t *testing.T) {
	const (
		pods   = "NAME READY STATUS RESTARTS AGE\n"
		events = "LAST SEEN   TYPE     REASON    OBJECT        MESSAGE\n"
	)
	checktest.Run(t,
		checktest.Case{
			Name:  "an evicted broker",
			Input: checktest.Files{"pods.txt": pods + "kafka-2 0/1 Evicted 0 9m\n"},
			Want:  []string{"stopped-externally on broker 2, ongoing"},
			Says:  "evicted pod kafka-2",
		},
		checktest.Case{Name: "an evicted exporter", Input: checktest.Files{"pods.txt": pods + "kafka-exporter-7d9 0/1 Evicted 0 9m\n"}},
		checktest.Case{
			Name:  "a probe kills",
			Input: checktest.Files{"events.txt": events + "2m          Normal   Killing   pod/kafka-2   Container kafka failed liveness probe, will be restarted\n"},
			Want:  []string{"stopped-externally on broker 2, ongoing"},
			Says:  "failed probe",
		},
		checktest.Case{
			Name:  "a rollout kills",
			Input: checktest.Files{"events.txt": events + "2m          Normal   Killing   pod/kafka-2   Stopping container kafka\n"},
		},
	)
}
