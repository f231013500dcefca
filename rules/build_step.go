package rules

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/spec"
)

// step words a finding. Its evidence opens on the line whose time it has.
func (b builder) step(s *narrate.Story, f *check.Finding) Step {
	told, proof := s.Step(f), f.Proof
	if first := firstLine(s, f); first != nil {
		proof = slices.Concat([]*history.Quote{first}, proof)
	}
	step := Step{
		Condition: f.Condition.ID, Text: told.Clause(), Node: nodeID(f.Subject), Subject: b.subject(f.Subject),
		Count: f.Count, Unit: "line", Evidence: proofOf(told, proof, f.Condition.Kind == spec.Effect),
	}
	if at := proof[0].Time; f.Timed() && at.Known() {
		step.Start, step.End = at.Exact(), history.At(at).Join(f.Span).To.Exact()
	} else if f.Timed() {
		step.Start, step.End = f.From.Exact(), f.To.Exact()
	}
	if f.Condition.Does.LeavesDown() || len(f.Bursts) == 0 || f.Values["times"] != "" { // The last has its count in its text.
		step.Count, step.Unit = 1, "time"
	}
	return step
}

// firstLine returns the line with which a finding begins, or nil. A check's conclusion cites its most
// telling lines, so its first may be that of another step.
func firstLine(s *narrate.Story, f *check.Finding) *history.Quote {
	isFirst := func(q *history.Quote) bool { return q.Time.Known() && q.Time == f.From }
	quotes := f.Quotes()
	if i := slices.IndexFunc(quotes, isFirst); i >= 0 {
		return quotes[i]
	}
	for _, other := range s.Steps {
		if other.From == f.From && len(other.Bursts) > 0 && isFirst(other.Bursts[0].Quote) {
			return other.Bursts[0].Quote
		}
	}
	return nil
}

// chain lists the steps and the root's repeats in time order; for an undetermined cause, the root too.
// The later rounds of a loop become one step with a count.
func (b builder) chain(s *narrate.Story) []Step {
	const maxRounds = 4
	findings := slices.Concat(s.Repeats, s.Steps)
	slices.SortStableFunc(findings, (*check.Finding).Compare)
	if s.Cause() == incident.Undetermined {
		findings = slices.Insert(findings, 0, s.Root)
	}
	type kind struct {
		of      check.Ref
		subject history.Subject
	}
	chain, places := []Step{}, map[kind][]int{}
	for _, f := range findings {
		earlier := places[kind{f.Of, f.Subject}]
		if len(earlier) < maxRounds {
			places[kind{f.Of, f.Subject}], chain = append(earlier, len(chain)), append(chain, b.step(s, f))
			continue
		}
		last := &chain[earlier[maxRounds-1]]
		last.End = max(last.End, f.To.Exact())
		if last.Unit == "time" {
			last.Count++
		} else {
			last.Count += f.Count
		}
	}
	return chain
}

// responses keeps the first and the last of a long loop's starts.
func (b builder) responses(s *narrate.Story) []Step {
	const atEachEnd = 10
	all := s.Responses()
	if len(all) > 2*atEachEnd {
		all = slices.Delete(all, atEachEnd, len(all)-atEachEnd)
	}
	return each(all, func(r narrate.Response) Step {
		step := b.markStep(r.Line)
		step.Text = r.Text
		return step
	})
}
