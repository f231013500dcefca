// Package transactions reads the tables of kafka-transactions for a transaction that does not end, and
// blames it for a group that stands at its first offset.
package transactions

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/groups"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const hanging check.Ref = "transaction-hanging"

const (
	listed          spec.Fact = "listed"
	overdue         spec.Fact = "overdue"
	coordinatorDone spec.Fact = "coordinator-done"
)

const (
	// longestTimeout is the default transaction.max.timeout.ms, which find-hanging assumes too.
	longestTimeout = 15 * time.Minute
	// abortTime is several of the coordinator's rounds, which come every ten seconds.
	abortTime = time.Minute
	// century keeps an absurd age from overflowing.
	century = 100 * 365 * 24 * time.Hour
)

// Check reports one finding for the partitions' view and one for the coordinators'.
var Check = &check.Check{
	Name:  "transactions",
	Reads: groups.UnreadConditions,
	Raises: []check.Raise{{
		Condition: hanging,
		Values:    []string{"id", "state", "age", "coordinator", "held", "partition", "topic", "number", "offset", "producer", "idle"},
		Facts:     []spec.Fact{listed, overdue, coordinatorDone},
	}},
	Requires: []*check.Check{groups.Check},
	Run:      run,
}

func run(p *check.Pass) {
	known := coordinated(p)
	stuck := stuckWrites(p, known)
	if len(stuck) > 0 {
		reportStuck(p, stuck, known)
	}
	for _, t := range known {
		if t.isOverdue() {
			reportOverdue(p, t)
		}
	}
}

// transaction is what a coordinator said last of a producer.
type transaction struct {
	parse.Transaction
	dump *history.Dump
}

func coordinated(p *check.Pass) (known []transaction) {
	var all []transaction
	for _, table := range history.DumpsOf[*parse.Transactions](p.Dumps, history.Always) {
		for _, row := range table.Is.Rows {
			all = append(all, transaction{row, table.Dump})
		}
	}
	for _, same := range history.GroupBy(all, func(t transaction) int64 { return t.ProducerID }) {
		last := same[len(same)-1]
		// Only describe gives an age, and a list that shows the same state adds nothing to it.
		described := history.Filter(same, func(t transaction) bool { return t.AgeMillis.Known && t.State == last.State })
		if len(described) > 0 {
			last = described[len(described)-1]
		}
		known = append(known, last)
	}
	return known
}

func (t transaction) isOpen() bool {
	return t.State == "Ongoing" || strings.HasPrefix(t.State, "Prepare")
}

func (t transaction) isOverdue() bool {
	return t.isOpen() && t.AgeMillis.Known && millis(t.AgeMillis.Value) > millis(t.TimeoutMillis.Value)+abortTime
}

func millis(n int64) time.Duration {
	return time.Duration(max(0, min(n, century.Milliseconds()))) * time.Millisecond
}

func reportOverdue(p *check.Pass, t transaction) {
	f := check.FromDump(hanging, history.Subject{}, spec.Confirmed, t.dump)
	f.Proof, f.Partitions = []*history.Quote{quoteRow(t.dump, t.Line, t.Text)}, t.Partitions
	f = f.With(overdue, check.Values{
		"id": t.ID, "state": t.State, "age": phrase.Duration(millis(t.AgeMillis.Value)),
		"coordinator": strconv.Itoa(t.Coordinator), "held": phrase.Count(len(t.Partitions), "partition"),
	})
	waiting := history.Filter(groups.Unread(p), func(answer *check.Finding) bool {
		return slices.ContainsFunc(answer.Partitions, func(name string) bool { return slices.Contains(t.Partitions, name) })
	})
	p.Conclude(f, waiting...)
}

func reportStuck(p *check.Pass, stuck []write, known []transaction) {
	first := stuck[0]
	f := check.FromDump(hanging, history.Subject{}, first.confidence, first.dump)
	f.Proof = nil
	var waiting []*check.Finding
	for _, w := range stuck {
		f.Proof, waiting = append(f.Proof, quoteRow(w.dump, w.Line, w.Text)), append(waiting, w.waiting...)
		if w.Topic != "" && !slices.Contains(f.Partitions, w.partition()) {
			f.Partitions = append(f.Partitions, w.partition())
		}
	}
	f.Values = check.Values{"offset": strconv.FormatInt(first.StartOffset.Value, 10), "producer": strconv.FormatInt(first.ID, 10)}
	if first.Topic != "" {
		f = f.Giving(check.Values{"topic": first.Topic, "number": strconv.Itoa(first.Partition), "partition": first.partition()})
	}
	if len(f.Partitions) > 1 {
		f.Values["held"] = phrase.Count(len(f.Partitions), "partition")
	}
	if first.idle >= time.Minute {
		f.Values["idle"] = phrase.Duration(first.idle.Truncate(time.Minute))
	}
	if first.isListed {
		f = f.With(listed, nil)
	}
	if t, done := endedBy(known, first.ID); done {
		f = f.With(coordinatorDone, nil).Citing(quoteRow(t.dump, t.Line, t.Text))
	}
	p.Conclude(f, waiting...)
}

// endedBy returns the coordinator's row for a producer, if that shows no open transaction.
func endedBy(known []transaction, producer int64) (transaction, bool) {
	i := slices.IndexFunc(known, func(t transaction) bool { return t.ProducerID == producer })
	if i < 0 {
		return transaction{}, false
	}
	return known[i], !known[i].isOpen()
}

// quoteRow quotes a row under its header.
func quoteRow(table *history.Dump, line int, text string) *history.Quote {
	q := table.Quote(line, text)
	q.Head = table.QuoteSource().Head
	return q
}
