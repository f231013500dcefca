package host

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	// harmfulPause outlasts the quorum's fetch timeout, so it can explain a fault beside it.
	harmfulPause = 2 * time.Second
	// longPause is an incident even if the input shows no harm.
	longPause = 5 * time.Second
	// A pause is back to back with the one before if it is over backToBack times as long as the gap
	// between them. The broker then gets less than a fifth of the time.
	backToBack = 4
	// A collector keeps at least one core busy. A pause that is starvedBy times its CPU time was spent waiting.
	starvedBy = 3
)

type pause = history.Typed[*parse.GCPause]

// standstill is one pause, or several with almost no time between them.
type standstill struct {
	history.Span
	stopped time.Duration // Time that several lines tell of counts once.
	pauses  int
	longest pause
}

func findPauses(p *check.Pass) {
	all := history.DumpsOf[*parse.GCPause](p.Dumps, history.Always)
	slices.SortStableFunc(all, func(a, b pause) int { return spanOf(a).From.Compare(spanOf(b).From) })
	for _, own := range history.GroupBy(all, func(one pause) history.Subject { return one.Host() }) {
		harmful := history.Filter(standstills(own), func(s standstill) bool { return s.stopped >= harmfulPause })
		start := 0
		for i := 1; i <= len(harmful); i++ {
			if i == len(harmful) || harmful[i].From.Sub(harmful[i-1].To) > check.OutageGap {
				reportPauses(p, harmful[start:i])
				start = i
			}
		}
	}
}

func spanOf(one pause) history.Span {
	return history.Span{From: one.Time.Add(-one.Is.Duration), To: one.Time}
}

// standstills joins pauses, which are in the order of their beginnings. Undated ones stay apart.
func standstills(pauses []pause) (all []standstill) {
	for _, one := range pauses {
		span, last := spanOf(one), len(all)-1
		if last >= 0 && span.From.Comparable(all[last].To) && backToBack*span.From.Sub(all[last].To) < one.Is.Duration {
			all[last].add(one)
		} else {
			all = append(all, standstill{Span: span, stopped: one.Is.Duration, pauses: 1, longest: one})
		}
	}
	return all
}

// add counts only the part of a pause that lies after the standstill. A safepoint's line repeats its
// collection, and ZGC writes a stall for each thread.
func (s *standstill) add(one pause) {
	added := min(max(one.Time.Sub(s.To), 0), one.Is.Duration)
	if added > one.Is.Duration/2 {
		s.pauses++
	}
	s.Span, s.stopped = s.Join(spanOf(one)), s.stopped+added
	// A collection's own line says more than its safepoint's, which is a little longer.
	isSafepoint, hasSafepoint := one.Is.Kind == parse.Safepoint, s.longest.Is.Kind == parse.Safepoint
	switch {
	case isSafepoint && one.Is.Duration < 2*s.longest.Is.Duration:
	case one.Is.Duration > s.longest.Is.Duration, hasSafepoint && 2*one.Is.Duration > s.longest.Is.Duration:
		s.longest = one
	}
}

func reportPauses(p *check.Pass, all []standstill) {
	worst := slices.MaxFunc(all, func(a, b standstill) int { return cmp.Compare(a.stopped, b.stopped) })
	f := describe(event(jvmPause, worst.longest.Host(), worst.longest.Dump), worst)
	f.Span, f.Count = history.Span{From: all[0].From, To: all[len(all)-1].To}, int64(len(all))
	if !f.From.Known() {
		f = f.With(undated, nil)
		f.Confidence = spec.Likely
	}
	if worst.stopped < longPause && !didHarm(p, &f) {
		f.Weight = check.Brief
	}
	p.Report(f)
}

// describe says how long a standstill was, and what the GC log shows of its reason.
func describe(f check.Finding, s standstill) check.Finding {
	f = f.Giving(check.Values{"length": phrase.Duration(s.stopped)})
	if s.pauses > 1 {
		f = f.Giving(check.Values{"pauses": strconv.Itoa(s.pauses)})
	}
	longest := s.longest.Is
	cpu := time.Duration(longest.CPUMillis.Value) * time.Millisecond
	switch {
	case longest.CPUMillis.Known && starvedBy*cpu < longest.Duration:
		return f.With(starved, check.Values{"cpu": phrase.Duration(cpu), "real": phrase.Duration(longest.Duration)})
	case longest.Kind == parse.FullCollection:
		return f.With(fullCollection, nil)
	case longest.Kind == parse.AllocationStall:
		return f.With(allocationStall, nil)
	}
	return f
}

// didHarm reports whether something that a pause can explain befell the same process during it.
func didHarm(p *check.Pass, pause *check.Finding) bool {
	near := p.FindingsWhere(pause.Subject, pause.Widen(check.LateNotice), p.Catalog.ExplainedBy(string(jvmPause)))
	return slices.ContainsFunc(near, func(f *check.Finding) bool {
		return f.Weight == check.Full && f.From.Comparable(pause.From)
	})
}
