package check

import (
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// RecoveryOf returns the first line that shows a finding to be over, or nil.
func RecoveryOf(h *history.History, f *Finding) *history.Burst {
	if f.Recovery != nil {
		return f.Recovery
	}
	if f.Snapshot && !f.To.Known() {
		return nil // It speaks for the end of the input.
	}
	last := lastSign(f)
	var first *history.Burst
	consider := func(b *history.Burst) {
		if b != nil && (first == nil || b.Compare(first) < 0) {
			first = b
		}
	}
	for _, id := range f.Condition.ClearedBy {
		consider(h.Next(Ref(id), last.To, func(b *history.Burst) bool { return b.Follows(last) && clears(b, f) }))
	}
	if f.Condition.Does.LeavesDown() {
		own := h.Return(f.Subject, last.To)
		// The cluster takes a broker back a moment before its own log says that it has started.
		if own != nil && (first == nil || first.Does() == spec.Readmits) {
			return own
		}
		consider(own)
	}
	return first
}

// lastSign returns the last line or moment that a recovery must follow.
func lastSign(f *Finding) *history.Burst {
	switch {
	case f.Condition.Does == spec.TakesDown: // Peers go on complaining for a moment after it is back.
		to := f.To.Add(-2 * RejoinTime)
		if to.Before(f.From) {
			to = f.From
		}
		return &history.Burst{Span: history.At(to), Quote: f.Proof[0]}
	case f.Condition.Does == spec.RevealsKill: // The start that shows it is the one that ends it.
		return &history.Burst{Span: history.At(f.From), Quote: f.Proof[0]}
	case len(f.Bursts) == 0 || f.Bursts.Last().To.Before(f.To):
		return &history.Burst{Span: f.Span, Quote: f.Proof[0]}
	}
	return f.Bursts.Last()
}

func clears(b *history.Burst, f *Finding) bool {
	if f.Condition.Subject == spec.OfCluster || f.Subject.Kind == history.Nobody {
		return true
	}
	return b.About.MayBe(f.Subject)
}

// EndOfHarm returns when a finding stopped doing harm, given its recovery or nil. A broker that is
// down stays so until it is back.
func EndOfHarm(f *Finding, recovery *history.Burst) history.Time {
	switch {
	case !f.Condition.Holds():
		return f.To
	case recovery == nil:
		return history.Since(f.To).To
	case recovery.From.After(f.To):
		return recovery.From
	}
	return f.To
}
