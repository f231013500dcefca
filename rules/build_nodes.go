package rules

import (
	"maps"
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/spec"
)

const (
	// wholeBars is how many bars a picture of the whole input has room for.
	wholeBars = 64
	// Towards an incident the bars get finer, for its close-up: at most a closeBars-th of their distance
	// from its nearest end, down to finestBar.
	closeBars, finestBar = 12, 250 * time.Millisecond
)

// nodes lists each process with a timed log, each server that only others show to have been down, and each job that died.
func (b builder) nodes(stories []*narrate.Story) []Node {
	absences, grain := b.absences(), b.grain(stories)
	problems := map[history.Subject]history.Bursts{}
	for _, burst := range b.History.All() {
		if burst.Problems > 0 {
			problems[burst.Writer] = append(problems[burst.Writer], burst)
		}
	}
	nodes := []Node{}
	for _, log := range b.History.Logs {
		if len(log.Activity) == 0 {
			continue
		}
		node := b.node(log.Writer)
		node.Activity, node.Warnings = grain.activity(log), grain.warnings(log, problems[log.Writer])
		if hasLife(log.Writer) {
			sameDetail := history.Filter(absences[log.Writer], func(p phase) bool { return p.From.Detail == log.Detail })
			node.Spans = withAbsences(lifeOf(b.History, log), sameDetail).spans()
		}
		nodes = append(nodes, node)
	}
	for _, server := range slices.SortedFunc(maps.Keys(absences), history.Subject.Compare) {
		if log := b.History.LogOf(server, absences[server][0].From); log == nil || len(log.Activity) == 0 {
			node := b.node(server)
			node.Spans = life(absences[server]).spans()
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (b builder) node(s history.Subject) Node {
	return Node{
		Name: narrate.Label(b.History, s), ID: nodeID(s), Subject: b.subject(s), Folder: s.Place,
		Spans: []Span{}, Activity: []Activity{}, Warnings: []Tally{},
	}
}

// hasLife reports whether a process logs its starts and stops. That a client logs does not show that it works.
func hasLife(s history.Subject) bool {
	return s.Kind == history.Server || s.Kind == history.ZooKeeper || s.Kind == history.Connect
}

// withAbsences lets what others saw decide wherever a process's own log is silent.
func withAbsences(l life, absences []phase) life {
	if len(absences) > 0 && absences[0].From.Before(l[0].From) {
		l = slices.Insert(l, 0, phase{Span: history.Span{From: absences[0].From, To: l[0].From}})
	}
	return l.overlaid(absences, func(p phase) bool { return p.basis != byLog })
}

// absences returns, for each server, the times in which its peers or its host show it to be down, and for each job, those after it died.
func (b builder) absences() map[history.Subject][]phase {
	var seen []*check.Finding
	for _, i := range b.Incidents {
		seen = append(seen, history.Filter(i.Findings(), func(f *check.Finding) bool {
			isMissed := f.Condition.Does == spec.TakesDown && f.Subject.IsNode()
			isDeadJob := f.Condition.Does.LeavesDown() && f.Subject.IsJob() && i.Status != incident.Unknown && !f.Snapshot
			return (isMissed || isDeadJob) && f.Timed()
		})...)
	}
	slices.SortStableFunc(seen, (*check.Finding).Compare)
	all := map[history.Subject][]phase{}
	for _, f := range seen {
		away := phase{Span: history.Span{From: f.From, To: endOfInput(b.History, f.To)}, state: down, basis: byOthers}
		if f.Subject.IsJob() {
			away.basis = byLog
		}
		back := check.RecoveryOf(b.History, f)
		if back != nil && back.From.After(f.From) {
			away.To = back.From
		}
		own := all[f.Subject]
		if last := len(own) - 1; last >= 0 && own[last].Overlaps(away.Span) {
			own[last].Span = own[last].Join(away.Span)
		} else {
			all[f.Subject] = append(own, away)
		}
	}
	return all
}

// grain says how long a bar may be at each time.
type grain struct {
	coarsest time.Duration
	foci     []history.Time
}

func (b builder) grain(stories []*narrate.Story) grain {
	g := grain{coarsest: b.History.Span.Length() / wholeBars}
	for _, s := range stories {
		g.foci = append(g.foci, s.From, s.To)
	}
	return g
}

// holds reports whether one bar may cover a span.
func (g grain) holds(span history.Span) bool {
	longest := g.coarsest
	for _, focus := range g.foci {
		if focus.Comparable(span.From) {
			longest = min(longest, max(span.From.Sub(focus), focus.Sub(span.To))/closeBars)
		}
	}
	return span.Length() <= max(longest, finestBar)
}

// bars joins neighbouring stretches while the grain allows. Its input is in order.
func (g grain) bars(stretches []history.Activity) (bars []history.Activity) {
	for _, a := range stretches {
		last := len(bars) - 1
		if last < 0 || a.To.After(bars[last].To) && !g.holds(bars[last].Join(a.Span)) {
			bars = append(bars, a)
			continue
		}
		bars[last].Span = bars[last].Join(a.Span)
		bars[last].Records += a.Records
		bars[last].Problems += a.Problems
	}
	return bars
}

func (g grain) activity(log *history.Log) []Activity {
	return each(g.bars(log.Activity), func(a history.Activity) Activity {
		return Activity{Start: a.From.Exact(), End: a.To.Exact(), Records: a.Records, Problems: a.Problems}
	})
}

// warnings places a log's problems more exactly than its activity does, whose stretches can be minutes long.
func (g grain) warnings(log *history.Log, bursts history.Bursts) []Tally {
	timed := bursts.Where(func(b *history.Burst) bool { return b.From.Detail == log.Detail })
	stretches := each(timed, func(b *history.Burst) history.Activity { return history.Activity{Span: b.Span, Problems: b.Problems} })
	return each(g.bars(stretches), func(a history.Activity) Tally {
		return Tally{Start: a.From.Exact(), End: a.To.Exact(), Count: a.Problems}
	})
}
