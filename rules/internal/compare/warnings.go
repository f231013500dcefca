package compare

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Trend is how a kind of warning changed.
type Trend string

// The trends, in the order of a list.
const (
	Appeared Trend = "appeared"
	More     Trend = "more"
	Fewer    Trend = "fewer"
	Vanished Trend = "vanished"
)

// Warning is a kind of WARN, ERROR or FATAL record on both sides.
type Warning struct {
	Trend         Trend
	Example       *history.Burst // from After, if that has one
	Before, After Rate
}

// Rate is a count, and the time in which it was logged.
type Rate struct {
	Count  int64
	Length time.Duration
}

// PerHour reports false for a log too short to have a rate.
func (r Rate) PerHour() (float64, bool) {
	if r.Length < time.Second {
		return 0, false
	}
	return float64(r.Count) / r.Length.Hours(), true
}

const (
	// A kind has vanished if its old rate would have given this many, which chance alone misses 1 time in 20.
	expectedToVanish = 3
	// A rate has changed if it is this many times higher or lower, over at least enoughForRate records.
	rateFactor, enoughForRate = 2, 10
)

// Warnings returns the kinds that changed. tooRare counts those that After lacks, and would by chance.
func (p *Pair) Warnings() (all []Warning, tooRare int) {
	type kind struct {
		signal   *spec.Signal
		template string
	}
	index := map[kind]int{}
	var kinds []Warning
	before, after := Rate{Length: loggedFor(p.Before, nil)}, Rate{Length: loggedFor(p.After, p)}
	find := func(b *history.Burst) *Warning {
		k := kind{template: b.Key}
		if b.Signal != nil { // The two sides share one catalogue.
			k = kind{signal: b.Signal}
		}
		if _, known := index[k]; !known {
			index[k], kinds = len(kinds), append(kinds, Warning{Example: b, Before: before, After: after})
		}
		return &kinds[index[k]]
	}
	for _, b := range p.After.All() {
		if count := p.freshProblems(b); count > 0 && b.Writer.Kind != history.Foreign {
			find(b).After.Count += count
		}
	}
	for _, b := range p.Before.All() {
		if b.Problems > 0 && b.Writer.Kind != history.Foreign {
			find(b).Before.Count += b.Problems
		}
	}
	for _, w := range kinds {
		w.Trend = trendOf(w)
		if w.Trend != "" {
			all = append(all, w)
		} else if w.After.Count == 0 {
			tooRare++
		}
	}
	order := []Trend{Appeared, More, Fewer, Vanished}
	slices.SortStableFunc(all, func(a, b Warning) int {
		byCount := cmp.Compare(b.Before.Count+b.After.Count, a.Before.Count+a.After.Count)
		return cmp.Or(slices.Index(order, a.Trend)-slices.Index(order, b.Trend), byCount)
	})
	return all, tooRare
}

// loggedFor is the time from a side's first log line to its last. With a pair, it is only the fresh part.
func loggedFor(side Side, fresh *Pair) time.Duration {
	var span history.Span
	for _, log := range side.Logs {
		span = span.Join(log.Span())
	}
	if fresh != nil {
		span = fresh.Fresh(span)
	}
	return span.Length()
}

// freshProblems shares out a flood that runs across the cut by time.
func (p *Pair) freshProblems(b *history.Burst) int64 {
	switch {
	case !b.From.Comparable(p.Cut) || b.From.After(p.Cut):
		return b.Problems
	case !b.To.After(p.Cut):
		return 0
	}
	return int64(float64(b.Problems) * p.Fresh(b.Span).Length().Seconds() / b.Length().Seconds())
}

func trendOf(w Warning) Trend {
	was, hadRate := w.Before.PerHour()
	is, hasRate := w.After.PerHour()
	expected := was * w.After.Length.Hours()
	switch {
	case w.Before.Count == 0:
		return Appeared
	case !hadRate || !hasRate:
		return ""
	case w.After.Count == 0 && expected >= expectedToVanish:
		return Vanished
	case is >= rateFactor*was && w.After.Count >= enoughForRate:
		return More
	case is <= was/rateFactor && expected >= enoughForRate:
		return Fewer
	}
	return ""
}
