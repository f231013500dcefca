// Package metrics reads JmxTool's output for the gauges that are 0 on a healthy server.
package metrics

import (
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/topics"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const measured spec.Fact = "measured"

// gauge is a metric that shows a condition when it is above 0.
type gauge struct {
	name       string
	shows      check.Ref
	confidence spec.Confidence
}

var gauges = []gauge{
	{"OfflinePartitionsCount", "partition-offline", spec.Confirmed},
	{"UnderMinIsrPartitionCount", "min-isr-unmet", spec.Confirmed},
	{"UnderReplicatedPartitions", "under-replicated", spec.Confirmed},
	{"FailedPartitionsCount", "replica-fetch-failing", spec.Confirmed},
	{"DeadThreadCount", "replica-fetch-failing", spec.Likely},
	{"MetadataErrorCount", "metadata-log-inconsistent", spec.Likely},
	{"FencedBrokerCount", "broker-down", spec.Possible}, // A broker that was retired counts until it is unregistered.
}

// Check judges the last reading of each gauge. It adds nothing where a log or a table shows the same.
var Check = &check.Check{
	Name:     "metrics",
	Raises:   raises(),
	Requires: []*check.Check{topics.Check},
	Run:      run,
}

func raises() (all []check.Raise) {
	for _, g := range gauges {
		all = append(all, check.Raise{Condition: g.shows, Facts: []spec.Fact{measured}, Values: []string{"metric", "reading"}})
	}
	return all
}

type reading struct {
	parse.Metric
	dump *history.Dump
}

func run(p *check.Pass) {
	dumps := history.DumpsOf[*parse.Metrics](p.Dumps, history.Always)
	for _, g := range gauges {
		for _, r := range lastReadings(dumps, g) {
			if r.Value <= 0 || len(p.InForce(history.Anyone, r.dump, g.shows)) > 0 {
				continue
			}
			f := check.FromDump(g.shows, history.Subject{}, g.confidence, r.dump)
			f.Proof = []*history.Quote{r.dump.Quote(r.Line, r.Text)}
			p.Report(f.With(measured, check.Values{"metric": g.name, "reading": strconv.FormatFloat(r.Value, 'f', -1, 64)}))
			break
		}
	}
}

// lastReadings returns one for each file and bean, as each file may be another server's.
func lastReadings(dumps []history.Typed[*parse.Metrics], g gauge) (last []reading) {
	var all []reading
	for _, dump := range dumps {
		for _, metric := range dump.Is.Values {
			if g.is(metric) {
				all = append(all, reading{metric, dump.Dump})
			}
		}
	}
	for _, own := range history.GroupBy(all, func(r reading) [2]string { return [2]string{r.dump.File, r.Bean} }) {
		last = append(last, own[len(own)-1])
	}
	return last
}

func (g gauge) is(metric parse.Metric) bool {
	domain, properties, _ := strings.Cut(metric.Bean, ":")
	// The log cleaner has a DeadThreadCount of its own, in kafka.log.
	isServers := domain == "kafka.server" || domain == "kafka.controller"
	return isServers && metric.Attribute == "Value" && slices.Contains(strings.Split(properties, ","), "name="+g.name)
}
