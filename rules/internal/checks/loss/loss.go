// Package loss counts the records that a fault cost. Kafka logs the same cuts and resets when all is
// well, so one counts only where an earlier finding makes it a loss. It becomes a step of that finding.
package loss

import (
	"cmp"
	"slices"
	"strconv"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/groups"
	"kafka-rca/rules/internal/checks/isr"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	recordsCut     check.Ref = "records-cut"
	recordsSkipped check.Ref = "records-skipped"
)

const (
	counted  spec.Fact = "counted" // the size of every range is known
	onlyCopy spec.Fact = "only-copy"
	deleted  spec.Fact = "deleted"
)

var values = []string{"records", "partitions"}

// Check finds records that were cut from a log, deleted unread or skipped by a reset.
var Check = &check.Check{
	Name:  "loss",
	Reads: slices.Concat(cutReads, skipReads),
	Raises: []check.Raise{
		{Condition: recordsCut, Values: values, Facts: []spec.Fact{counted, onlyCopy}},
		{Condition: recordsSkipped, Values: values, Facts: []spec.Fact{counted, deleted}},
	},
	Settings: []string{"auto.offset.reset"},
	Requires: []*check.Check{groups.Check, isr.Check},
	Run: func(p *check.Pass) {
		report(p, recordsCut, slices.Concat(cutsAfterElections(p), cutsOfCommitted(p), cutsInRecovery(p)))
		report(p, recordsSkipped, slices.Concat(skipsOutOfRange(p), skipsAfterExpiry(p)))
	},
}

// gap is one range of lost offsets, with what shows it.
type gap struct {
	check.Loss
	cause *check.Finding
	who   history.Subject // the broker that cut it, or the group that missed it
	at    history.Time
	proof []*history.Quote
	fact  spec.Fact // may be ""
}

// report makes one finding of the gaps that share a cause and a subject.
func report(p *check.Pass, of check.Ref, gaps []gap) {
	type key struct {
		cause *check.Finding
		who   history.Subject
	}
	for _, same := range history.GroupBy(eachOnce(gaps), func(g gap) key { return key{g.cause, g.who} }) {
		p.Explain(same[0].cause, p.Report(findingOf(of, same)))
	}
}

// eachOnce keeps the longest of the gaps that begin at one offset. Every replica that was ahead cuts
// from there, and a consumer that does not commit skips from there at each start.
func eachOnce(gaps []gap) (kept []gap) {
	type key struct {
		partition string
		from      int64
		group     history.Subject
	}
	keyOf := func(g gap) key {
		if g.Kind == check.Truncated {
			return key{partition: g.Partition, from: g.From}
		}
		return key{g.Partition, g.From, g.who}
	}
	for _, same := range history.GroupBy(gaps, keyOf) {
		kept = append(kept, slices.MaxFunc(same, func(a, b gap) int { return cmp.Compare(a.To, b.To) }))
	}
	slices.SortStableFunc(kept, func(a, b gap) int {
		// The shorter name first puts clicks-2 before clicks-10.
		return cmp.Or(cmp.Compare(len(a.Partition), len(b.Partition)), cmp.Compare(a.Partition, b.Partition), cmp.Compare(a.From, b.From))
	})
	return kept
}

func findingOf(of check.Ref, gaps []gap) check.Finding {
	first := gaps[0]
	f := check.Finding{
		Of: of, Subject: first.who, Span: history.At(first.at), Confidence: spec.Confirmed, Weight: check.Supporting, Proof: first.proof,
	}
	var records int64
	for _, g := range gaps {
		f.Span, f.Losses, f.Partitions = f.Join(history.At(g.at)), append(f.Losses, g.Loss), append(f.Partitions, g.Partition)
		records += g.Records()
	}
	f.Partitions = slices.Compact(f.Partitions)
	if !slices.ContainsFunc(gaps, func(g gap) bool { return !g.Counted }) {
		f.Facts = append(f.Facts, counted)
	}
	if first.fact != "" {
		f.Facts = append(f.Facts, first.fact)
	}
	return f.Giving(check.Values{"records": phrase.Count(records, "record"), "partitions": phrase.List(f.Partitions)})
}

// offsetIn returns a number that a burst's line gives. In a flood a burst has an earlier line's quote, and gives none.
func offsetIn(b *history.Burst, name string) (offset int64, ok bool) {
	offset, err := strconv.ParseInt(b.Quote.Value(name), 10, 64)
	return offset, err == nil && b.Quote.Time.Sub(b.From) == 0
}

// byPartition indexes lines whose key is a partition.
func byPartition(bursts history.Bursts) map[string]history.Bursts {
	index := map[string]history.Bursts{}
	for _, b := range bursts {
		index[b.Key] = append(index[b.Key], b)
	}
	return index
}
