package loss

import (
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

const (
	outOfRange      check.Ref = "offset-out-of-range"
	offsetsExpired  check.Ref = "offsets-expired"
	positionGivenUp check.Ref = "position-moved/given-up"
	positionTaken   check.Ref = "position-moved/taken"
	movedToLogStart check.Ref = "position-moved/to-log-start"
)

var skipReads = []check.Ref{outOfRange, offsetsExpired, positionGivenUp, positionTaken, movedToLogStart}

// skipsOutOfRange pairs each position that a consumer gave up with the one that it took next.
func skipsOutOfRange(p *check.Pass) (gaps []gap) {
	for _, f := range p.Findings(history.Anyone, history.Always, outOfRange) {
		during := f.Widen(check.LateNotice)
		taken := byPartition(linesOf(p, positionTaken, f.Subject, during))
		kind := kindOfSkip(p, f)
		for _, left := range linesOf(p, positionGivenUp, f.Subject, f.Span) {
			i := slices.IndexFunc(taken[left.Key], func(b *history.Burst) bool {
				return b.Writer == left.Writer && b.Follows(left) && b.From.Sub(left.From) <= check.LateNotice
			})
			if i >= 0 {
				gaps = append(gaps, skipBetween(f, kind, left, taken[left.Key][i])...)
			}
		}
		for _, moved := range linesOf(p, movedToLogStart, f.Subject, f.Span) {
			gaps = append(gaps, skipBetween(f, check.Deleted, moved, moved)...)
		}
	}
	return gaps
}

// linesOf returns the lines that a group's members may have written.
func linesOf(p *check.Pass, of check.Ref, group history.Subject, in history.Span) history.Bursts {
	return p.Bursts(of, history.Anyone, in).Where(func(b *history.Burst) bool {
		return history.GroupNamed(b.Quote.Value("group")).MayBe(group)
	})
}

// kindOfSkip is deleted for a move to the start of the log. A move to its end also passes records that are still there.
func kindOfSkip(p *check.Pass, f *check.Finding) string {
	policy, _ := p.Settings.Get("auto.offset.reset", f.Subject, f.From)
	if policy.Value == "earliest" {
		return check.Deleted
	}
	return check.Skipped
}

// rdkafkaName turns librdkafka's "clicks [0]" into "clicks-0".
var rdkafkaName = strings.NewReplacer(" [", "-", "]", "")

// skipBetween returns one gap, or none if the consumer moved backwards.
func skipBetween(cause *check.Finding, kind string, left, taken *history.Burst) []gap {
	from, knowsFrom := offsetIn(left, "position")
	to, knowsTo := offsetIn(taken, "offset")
	if !knowsFrom || !knowsTo || to <= from {
		return nil
	}
	g := gap{
		Loss:  check.Loss{Partition: rdkafkaName.Replace(left.Key), Kind: kind, From: from, To: to, Counted: true},
		cause: cause, who: cause.Subject, at: taken.From, proof: slices.Compact([]*history.Quote{taken.Quote, left.Quote}),
	}
	if kind == check.Deleted {
		g.fact = deleted
	}
	return []gap{g}
}

// skipsAfterExpiry compares a group's last table with where its consumers began again.
func skipsAfterExpiry(p *check.Pass) (gaps []gap) {
	for _, f := range p.Findings(history.Anyone, history.Always, offsetsExpired) {
		if f.Answer == nil {
			continue
		}
		before, ok := f.Answer.Group.BeforeOffsetsWent(f.From)
		if !ok {
			continue
		}
		taken := byPartition(linesOf(p, positionTaken, f.Subject, history.Since(before.Time)))
		for _, row := range before.Rows {
			gaps = append(gaps, skipSince(f, before, row, taken[history.PartitionName(row)])...)
		}
	}
	return gaps
}

// skipSince returns one gap if a consumer began at the end of the log, which is no less than the row's.
func skipSince(cause *check.Finding, before history.Snapshot, row parse.GroupRow, taken history.Bursts) []gap {
	if !row.Current.Known || history.IsOwned(row) { // A member may have read on after the table was printed.
		return nil
	}
	for _, b := range taken {
		to, known := offsetIn(b, "offset")
		if !known || to < row.End.Value || to <= row.Current.Value {
			continue
		}
		loss := check.Loss{Partition: b.Key, Kind: check.Skipped, From: row.Current.Value, To: to, Counted: true}
		return []gap{{Loss: loss, cause: cause, who: cause.Subject, at: b.From, proof: []*history.Quote{b.Quote, before.QuoteRow(row)}}}
	}
	return nil
}
