package rules_test

import (
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"kafka-rca/rules"
)

var loadOnce = sync.OnceValues(func() (*rules.Set, error) { return rules.Load() })

func builtIn(t testing.TB) *rules.Set {
	t.Helper()
	set, err := loadOnce()
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// files is a bundle: each file's text by its name.
type files map[string]string

func (f files) inOrder(names []string) iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		for _, name := range names {
			if !yield(rules.Input{Name: name, Body: io.NopCloser(strings.NewReader(f[name]))}) {
				return
			}
		}
	}
}

func (f files) inputs() iter.Seq[rules.Input] { return f.inOrder(slices.Sorted(maps.Keys(f))) }

func analyze(t testing.TB, input files, options rules.Options) *rules.Report {
	t.Helper()
	report, err := builtIn(t).Analyze(t.Context(), input.inputs(), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var epoch = time.Date(2026, 3, 2, 4, 0, 0, 0, time.UTC)

// at writes a record in Kafka's stock layout, some seconds after 2026-03-02 04:00:00.
func at(seconds float64, format string, args ...any) string {
	stamp := epoch.Add(time.Duration(seconds * float64(time.Second))).Format("2006-01-02 15:04:05,000")
	return "[" + stamp + "] " + fmt.Sprintf(format, args...) + "\n"
}

// start writes the lines of a start that takes three seconds.
func start(seconds float64, node int) string {
	return at(seconds, "INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)") +
		at(seconds+3, "INFO [KafkaRaftServer nodeId=%d] Kafka Server started (kafka.server.KafkaRaftServer)", node)
}

// busy writes one routine record each second, from the first time up to the second.
func busy(from, to float64, node int) string {
	var log strings.Builder
	for s := from; s < to; s++ {
		log.WriteString(at(s, "INFO [Partition clicks-0 broker=%d] Log loaded for partition clicks-0 with initial high watermark 0 (kafka.cluster.Partition)", node))
	}
	return log.String()
}

// refusals writes a follower's failed connections to a leader, one each second.
func refusals(from, to float64, node, leader int) string {
	var log strings.Builder
	for s := from; s < to; s++ {
		log.WriteString(at(s, "WARN [ReplicaFetcher replicaId=%d, leaderId=%d, fetcherId=0] Connection to node %[2]d (kafka-%[2]d/192.0.2.%[2]d:9092) could not be established. Node may not be available. (org.apache.kafka.clients.NetworkClient)", node, leader))
	}
	return log.String()
}

// storageCrash writes a failed append and the exit that follows it.
func storageCrash(seconds float64, reason string) string {
	return at(seconds, "ERROR Error while appending records to clicks-0 in dir /data (kafka.server.LogDirFailureChannel)\njava.io.IOException: %s\n\tat java.base/sun.nio.ch.FileDispatcherImpl.write0(Native Method)", reason) +
		at(seconds+0.02, "ERROR Shutdown broker because all log dirs in /data have failed (kafka.log.LogManager)")
}

// outline gives each incident as "cause on node: its chain", each condition once and sorted.
func outline(report *rules.Report) []string {
	var lines []string
	for _, incident := range report.Incidents {
		line := incident.Cause
		if incident.Node != nil {
			line += " on " + *incident.Node
		}
		var steps []string
		for _, step := range incident.Chain {
			steps = append(steps, step.Condition)
		}
		if slices.Sort(steps); len(steps) > 0 {
			line += ": " + strings.Join(slices.Compact(steps), " ")
		}
		lines = append(lines, line)
	}
	return lines
}
