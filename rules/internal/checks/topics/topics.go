// Package topics reads kafka-topics --describe and kcat -L: partitions with no leader or a short ISR, a broker
// that is in none, and a minimum ISR that can never be met.
package topics

import (
	"maps"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/disk"
	"kafka-rca/rules/internal/checks/outage"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	partitionOffline check.Ref = "partition-offline"
	underReplicated  check.Ref = "under-replicated"
	minISRUnmet      check.Ref = "min-isr-unmet"
	minISRTooHigh    check.Ref = "min-isr-above-replication-factor"
	brokerDown       check.Ref = "broker-down"
	brokerFenced     check.Ref = "broker-fenced"
	peerUnreachable  check.Ref = "peer-unreachable"
	networkPartition check.Ref = "network-partition"
	dnsFailure       check.Ref = "dns-failure"
	logDirFailed     check.Ref = "log-dir-failed"
	isrShrunk        check.Ref = "isr-shrunk"

	described  spec.Fact = "described"
	inNoISR    spec.Fact = "in-no-isr"
	byDefaults spec.Fact = "by-defaults"
)

var (
	rowValues = []string{"partitions", "topic"}
	absences  = []check.Ref{brokerDown, brokerFenced, peerUnreachable, networkPartition, dnsFailure}
)

// Check judges the latest description of each partition.
var Check = &check.Check{
	Name:  "topics",
	Reads: []check.Ref{logDirFailed, isrShrunk},
	Raises: []check.Raise{
		{Condition: partitionOffline, Facts: []spec.Fact{described}, Values: rowValues},
		{Condition: underReplicated, Facts: []spec.Fact{described}, Values: rowValues},
		{Condition: minISRUnmet, Facts: []spec.Fact{described}, Values: rowValues},
		{
			Condition: minISRTooHigh, Facts: []spec.Fact{described, byDefaults},
			Values: append(rowValues, "replicas", "minimum", "minimum_setting", "factor_setting"),
		},
		{Condition: brokerDown, Facts: []spec.Fact{inNoISR, described, notListed}},
		{Condition: listenerMisconfigured, Facts: []spec.Fact{advertisesLocalhost}},
		{Condition: brokerFenced, Facts: []spec.Fact{inNoISR}},
		{Condition: peerUnreachable, Facts: []spec.Fact{inNoISR}},
		{Condition: networkPartition, Facts: []spec.Fact{inNoISR}},
		{Condition: dnsFailure, Facts: []spec.Fact{inNoISR}},
	},
	Settings: minISRSettings,
	Requires: []*check.Check{outage.Check, disk.Check},
	Run:      run,
}

type row = history.PartitionRow

func run(p *check.Pass) {
	rows := p.Settings.Partitions
	if offline := history.Filter(rows, func(r row) bool { return !r.Leader.Known }); len(offline) > 0 {
		p.Report(fromRows(partitionOffline, history.Subject{}, offline))
	}
	brokers := brokerList(p)
	checkAddresses(p, brokers)
	missing := map[int][]row{}
	for _, r := range rows {
		for _, id := range r.Missing() {
			missing[id] = append(missing[id], r)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(missing)) {
		if short := history.Filter(missing[id], func(r row) bool { return r.Leader.Known }); len(short) > 0 {
			f := fromRows(underReplicated, history.Node(id), short)
			f.Recovery = p.Return(f.Subject, f.From) // A later log outranks the table.
			p.Report(f)
		}
		if unlisted := isUnlisted(brokers, id, missing[id][0]); unlisted || isAbsent(id, missing[id], rows) {
			reportAbsent(p, history.Node(id), missing[id][0], unlisted)
		}
	}
	checkMinISR(p)
}

func fromRows(of check.Ref, about history.Subject, rows []row) check.Finding {
	const listed = 50
	f := check.FromDump(of, about, spec.Confirmed, rows[0].Topic.Dump)
	f.Proof = []*history.Quote{rows[0].Quote()}
	for _, r := range rows[:min(len(rows), listed)] {
		f.Partitions = append(f.Partitions, r.Name())
	}
	return f.With(described, check.Values{"partitions": phrase.Count(len(rows), "partition"), "topic": rows[0].Topic.Is.Name})
}

// isAbsent reports whether a broker leads nothing and is in no ISR, although it is the preferred
// leader of a partition and a replica of at least two.
func isAbsent(id int, missedIn, all []row) bool {
	// A filter such as --under-replicated-partitions prints no topic line, and hides where the broker is well.
	isPreferred := func(r row) bool { return r.Replicas[0] == id && r.Topic.Is.ReplicationFactor > 0 }
	// With no leader at all, the output does not show which brokers are there.
	hasLeader := func(r row) bool { return r.Leader.Known }
	isInSync := func(r row) bool { return r.Leader.Known && slices.Contains(r.ISR, id) }
	return len(missedIn) > 1 && slices.ContainsFunc(missedIn, isPreferred) &&
		slices.ContainsFunc(all, hasLeader) && !slices.ContainsFunc(all, isInSync)
}

func reportAbsent(p *check.Pass, broker history.Subject, r row, unlisted bool) {
	if known := p.InForce(broker, r.Topic.Dump, absences...); len(known) > 0 {
		p.Replace(known[0].With(inNoISR, nil), known[0])
		return
	}
	run := p.RunAt(broker, p.Span.To)
	if len(p.InForce(broker, r.Topic.Dump, logDirFailed)) > 0 && (run == nil || run.Failed == nil) {
		return // The broker lives, and one of its directories does not.
	}
	f := check.FromDump(brokerDown, broker, spec.Likely, r.Topic.Dump)
	f.Proof = []*history.Quote{r.Quote()}
	shownBy := inNoISR
	if unlisted {
		shownBy = notListed
	}
	p.Report(f.With(shownBy, nil).With(described, nil))
}
