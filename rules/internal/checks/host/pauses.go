package host

import (
	"cmp"
	"slices"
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
)

type pause = history.Typed[*parse.GCPause]

func findPauses(p *check.Pass) {
	all := history.DumpsOf[*parse.GCPause](p.Dumps, history.Always)
	harmful := history.Filter(all, func(one pause) bool { return one.Is.Duration >= harmfulPause })
	slices.SortStableFunc(harmful, func(a, b pause) int { return a.Time.Compare(b.Time) })
	for _, own := range history.GroupBy(harmful, func(one pause) history.Subject { return one.Host() }) {
		start := 0
		for i := 1; i <= len(own); i++ {
			if i == len(own) || own[i].Time.Sub(own[i-1].Time) > check.OutageGap {
				reportPauses(p, own[start:i])
				start = i
			}
		}
	}
}

func reportPauses(p *check.Pass, pauses []pause) {
	longest := slices.MaxFunc(pauses, func(a, b pause) int { return cmp.Compare(a.Is.Duration, b.Is.Duration) })
	f := event(jvmPause, longest.Host(), longest.Dump)
	f.Values = check.Values{"length": phrase.Duration(longest.Is.Duration)}
	f.Span = history.Span{From: pauses[0].Time.Add(-pauses[0].Is.Duration), To: pauses[len(pauses)-1].Time}
	f.Count = int64(len(pauses))
	if !f.From.Known() {
		f = f.With(undated, nil)
		f.Confidence = spec.Likely
	}
	if longest.Is.Duration < longPause && !didHarm(p, &f) {
		f.Weight = check.Brief
	}
	p.Report(f)
}

// didHarm reports whether something that a pause can explain befell the same process during it.
func didHarm(p *check.Pass, pause *check.Finding) bool {
	links := p.Catalog.LinksFrom(string(jvmPause))
	isEffect := func(c *spec.Condition) bool {
		return slices.ContainsFunc(links, func(link spec.Link) bool { return link.ID == c.ID })
	}
	near := p.FindingsWhere(pause.Subject, pause.Widen(check.LateNotice), isEffect)
	return slices.ContainsFunc(near, func(f *check.Finding) bool {
		return f.Weight == check.Full && f.From.Comparable(pause.From)
	})
}
