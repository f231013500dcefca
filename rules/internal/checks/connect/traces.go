package connect

import (
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// traces is what the rules found on each line. One line of JSON can hold the traces of many connectors.
type traces struct {
	found   map[history.RecordID][]*check.Finding
	taken   map[*check.Finding]bool
	renamed map[*check.Finding]*check.Finding
}

func indexTraces(p *check.Pass) traces {
	t := traces{map[history.RecordID][]*check.Finding{}, map[*check.Finding]bool{}, map[*check.Finding]*check.Finding{}}
	for _, f := range p.FindingsWhere(history.Anyone, history.Always, (*spec.Condition).IsFault) {
		for _, b := range f.Bursts {
			record := b.Quote.Record()
			if !slices.Contains(t.found[record], f) {
				t.found[record] = append(t.found[record], f)
			}
		}
	}
	return t
}

func (j job) trace() history.RecordID {
	return history.RecordID{File: j.status.File, Line: j.TraceLine}
}

// takeNameless returns, once, the findings that say only that something died in a job's trace.
func (t traces) takeNameless(j job) (nameless []*check.Finding) {
	for _, f := range t.found[j.trace()] {
		isElsewhere := slices.ContainsFunc(f.Bursts, func(b *history.Burst) bool { return b.Quote.File != j.status.File })
		if f.Is(taskFailed, connectorFailed, unknownError) && f.Subject.Name == "" && !isElsewhere && !t.taken[f] {
			t.taken[f] = true
			nameless = append(nameless, f)
		}
	}
	return nameless
}

// causesOf returns the causes that a job's trace shows, and not another trace on the same line.
func (t traces) causesOf(j job) []*check.Finding {
	if len(j.Exceptions) == 0 {
		return nil
	}
	deepest := classOf(j.Exceptions[len(j.Exceptions)-1])
	isOwn := func(b *history.Burst) bool {
		thrown := strings.TrimSpace(b.Quote.Cause.Text)
		return b.Quote.Record() == j.trace() && (thrown == "" || classOf(thrown) == deepest)
	}
	return history.Filter(t.found[j.trace()], func(f *check.Finding) bool {
		return f.Condition.Kind == spec.Cause && slices.ContainsFunc(f.Bursts, isOwn)
	})
}

func burstsOf(findings []*check.Finding) history.Bursts {
	var lists []history.Bursts
	for _, f := range findings {
		lists = append(lists, f.Bursts)
	}
	return history.Merge(lists...)
}
