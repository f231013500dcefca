package rules_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"testing/fstest"

	"kafka-rca/rules"
)

func ExampleSet_Analyze() {
	const serverLog = `[2026-03-02 04:11:09,120] ERROR Error while appending records to clicks-4 in dir /data
java.io.IOException: No space left on device
[2026-03-02 04:11:09,150] WARN [ReplicaManager broker=3] Stopping serving replicas in dir /data
[2026-03-02 04:11:09,188] ERROR Shutdown broker because all log dirs in /data have failed
`
	set, err := rules.Load()
	if err != nil {
		log.Fatal(err)
	}
	inputs := []rules.Input{{Name: "server.log", Body: io.NopCloser(strings.NewReader(serverLog))}}
	report, err := set.Analyze(context.Background(), slices.Values(inputs), rules.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Verdict.Cause, report.Verdict.Confidence)
	fmt.Println(report.Verdict.Summary)
	fmt.Println(report.Incidents[0].Confirm[0])
	// Output:
	// disk-full confirmed
	// Broker 3 stopped at 2026-03-02 04:11:09 because the disk holding /data is full. The input does not show it running again.
	// df -h /data
}

func ExampleLoad() {
	const rule = `
id: metrics-noise
kind: harmless
title: our metrics reporter drops a batch now and then
signals:
  - {id: dropped, any: [Metrics batch dropped]}
`
	// A program would pass os.DirFS("site").
	set, err := rules.Load(rules.Folder{Name: "site", Files: fstest.MapFS{"noise.yaml": {Data: []byte(rule)}}})
	if err != nil {
		log.Fatal(err)
	}
	_, err = set.Rule("metrics-nois")
	fmt.Println(err)
	// Output: no rule has the id "metrics-nois"; did you mean "metrics-noise"?
}
