package check

import (
	"cmp"
	"fmt"
	"slices"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Pass is one check's view of the history and of earlier findings. Each question takes a subject
// and a span, so that last week cannot decide today. Only a check's outer loop asks for history.Always.
type Pass struct {
	*history.History
	Catalog *spec.Catalog

	check *Check
	board *board
}

// Bursts returns the bursts of a condition or signal, less those that were set aside.
func (p *Pass) Bursts(of Ref, about history.Subject, in history.Span) history.Bursts {
	p.declared(of)
	return p.History.Bursts(of, about, in).Where(func(b *history.Burst) bool { return p.board.setAside[b] == 0 })
}

// Findings returns the findings of some conditions that may overlap a span, in time order.
func (p *Pass) Findings(about history.Subject, in history.Span, of ...Ref) []*Finding {
	var found []*Finding
	for _, ref := range of {
		p.declared(ref)
		found = p.appendFindings(found, ref, about, in)
	}
	slices.SortStableFunc(found, (*Finding).Compare)
	return found
}

// FindingsWhere is like Findings, for the conditions that the catalogue gives some property.
func (p *Pass) FindingsWhere(about history.Subject, in history.Span, has func(*spec.Condition) bool) []*Finding {
	var found []*Finding
	for _, c := range p.Catalog.Conditions {
		if has(c) {
			found = p.appendFindings(found, Ref(c.ID), about, in)
		}
	}
	slices.SortStableFunc(found, (*Finding).Compare)
	return found
}

func (p *Pass) appendFindings(found []*Finding, of Ref, about history.Subject, in history.Span) []*Finding {
	for _, f := range p.board.byCondition[of] {
		if f.Overlaps(in) && f.Subject.Fits(about) && p.board.stands(f) {
			found = append(found, f)
		}
	}
	return found
}

// InForce returns the findings of some conditions that had begun when a dump was taken, and were not over.
func (p *Pass) InForce(about history.Subject, dump *history.Dump, of ...Ref) []*Finding {
	at := dump.Time
	if !at.Comparable(p.Span.To) {
		at = p.Span.To
	}
	return history.Filter(p.Findings(about, history.Until(at.Add(LateNotice)), of...), func(f *Finding) bool {
		back := RecoveryOf(p.History, f)
		return !EndOfHarm(f, back).Before(at.Add(-LateNotice)) || back == nil && at.Sub(f.To) < EpisodeGap
	})
}

// Report adds a finding, and returns it as it is kept.
func (p *Pass) Report(f Finding) *Finding {
	p.declaredRaise(&f, nil)
	return p.add(f)
}

// Conclude reports a finding that explains others.
func (p *Pass) Conclude(f Finding, explains ...*Finding) *Finding {
	reported := p.Report(f)
	p.Explain(reported, explains...)
	return reported
}

// Replace puts a changed copy in the place of some findings. It takes over their links.
func (p *Pass) Replace(changed Finding, old ...*Finding) *Finding {
	p.declaredRaise(&changed, old)
	f := p.add(changed)
	for _, gone := range old {
		p.board.successor[gone] = f
		p.board.explained[f] = p.board.explained[f] || p.board.explained[gone]
	}
	return f
}

// Withdraw takes a finding back, as other findings answer for its records, or they are no fault.
func (p *Pass) Withdraw(f *Finding) { p.board.successor[f] = nil }

// Demote replaces a finding with one that is no incident by itself.
func (p *Pass) Demote(f *Finding, to Weight) *Finding {
	changed := *f
	changed.Weight = to
	return p.Replace(changed, f)
}

// Explain says that some findings are the doing of another, whatever the catalogue's links say.
func (p *Pass) Explain(cause *Finding, effects ...*Finding) {
	for _, effect := range effects {
		p.board.explains = append(p.board.explains, Edge{cause, effect})
		p.board.explained[effect] = true
	}
}

// IsExplained reports whether a check has explained a finding.
func (p *Pass) IsExplained(f *Finding) bool { return p.board.explained[f] }

// Precede says that a finding led up to another, which is what must be dealt with unless the
// earlier one has a reason of its own.
func (p *Pass) Precede(earlier, later *Finding) {
	p.board.precedes = append(p.board.precedes, Edge{earlier, later})
}

// SetAside hides records from all later checks, for a reason that the report gives.
func (p *Pass) SetAside(reason Reason, bursts ...*history.Burst) {
	for _, b := range bursts {
		p.board.setAside[b] = reason
	}
}

func (p *Pass) add(f Finding) *Finding {
	p.complete(&f)
	p.board.byCondition[f.Of] = append(p.board.byCondition[f.Of], &f)
	return &f
}

// complete fills in what a check may leave out.
func (p *Pass) complete(f *Finding) {
	f.Condition = p.Catalog.Get(string(f.Of))
	f.Impact, f.Count = cmp.Or(f.Impact, f.Condition.Impact), max(f.Count, 1)
}

func (p *Pass) declared(ref Ref) {
	raises := slices.ContainsFunc(p.check.Raises, func(r Raise) bool { return r.Condition == ref })
	if !raises && !slices.Contains(p.check.Reads, ref) && !slices.Contains(p.check.Reads, AnyCondition) {
		p.noteUndeclared("reads", string(ref))
	}
}

// declaredRaise holds a finding against the check's Raises, less what it has from those that it replaces.
func (p *Pass) declaredRaise(f *Finding, old []*Finding) {
	var allowed Raise
	for _, r := range p.check.Raises {
		if r.Condition == f.Of || r.Condition == AnyCondition {
			allowed = r
		}
	}
	if allowed.Condition == "" && !slices.ContainsFunc(old, func(o *Finding) bool { return o.Of == f.Of }) {
		p.noteUndeclared("raises", string(f.Of))
	}
	for _, fact := range f.Facts {
		inherited := slices.ContainsFunc(old, func(o *Finding) bool { return slices.Contains(o.Facts, fact) })
		if !inherited && !slices.Contains(allowed.Facts, fact) {
			p.noteUndeclared("gives the fact", string(f.Of)+"/"+string(fact))
		}
	}
	for name := range f.Values {
		inherited := slices.ContainsFunc(old, func(o *Finding) bool { _, ok := o.Values[name]; return ok })
		if !inherited && !slices.Contains(allowed.Values, name) {
			p.noteUndeclared("gives the value", string(f.Of)+"/"+name)
		}
	}
}

func (p *Pass) noteUndeclared(verb, what string) {
	mistake := fmt.Sprintf("the check %s %s %q, and does not declare it", p.check.Name, verb, what)
	if !slices.Contains(p.board.undeclared, mistake) {
		p.board.undeclared = append(p.board.undeclared, mistake)
	}
}
