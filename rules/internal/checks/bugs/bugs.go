// Package bugs holds the signals of known bugs against the version that logged them. Those that the
// version rules out never became findings.
package bugs

import (
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	known          spec.Fact = "known"
	versionUnknown spec.Fact = "version-unknown"
)

// Check says which bug a finding matches, and which release has the fix.
var Check = &check.Check{
	Name:     "bugs",
	Reads:    []check.Ref{check.AnyCondition},
	Raises:   []check.Raise{{Condition: check.AnyCondition, Facts: []spec.Fact{known, versionUnknown}, Values: spec.BugValues}},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func run(p *check.Pass) {
	for _, c := range p.Catalog.Conditions {
		for _, s := range c.Signals {
			switch {
			case s.Bug == nil:
			case s.Supporting:
				addAsStep(p, s)
			default:
				putInPlaceOfOthers(p, s)
			}
		}
	}
}

// putInPlaceOfOthers lets a bug stand for the causes that its records seem to show.
func putInPlaceOfOthers(p *check.Pass, s *spec.Signal) {
	for _, f := range p.Findings(history.Anyone, history.Always, check.Ref(s.Condition.ID)) {
		if len(f.Bursts) == 0 || f.Bursts[0].Signal != s {
			continue
		}
		bug := named(p, *f, s.Bug)
		mistaken := history.Filter(causesOnSameRecord(p, f), func(other *check.Finding) bool { return other.Count <= f.Count })
		for _, other := range mistaken {
			bug.Bursts = history.Merge(bug.Bursts, other.Bursts)
		}
		p.Replace(bug, append(mistaken, f)...)
	}
}

// addAsStep names a bug that is one of several ways to a cause, on a version that is known to have it.
func addAsStep(p *check.Pass, s *spec.Signal) {
	bursts := p.Bursts(check.Ref(s.Condition.ID+"/"+s.ID), history.Anyone, history.Always).Where(func(b *history.Burst) bool {
		return p.VersionAt(b.Writer, b.From).Has(s.Bug) == history.Yes
	})
	for _, own := range bursts.ByWriter() {
		for _, episode := range own.Split(check.EpisodeGap) {
			f := named(p, check.FromBursts(check.Ref(s.Condition.ID), episode[0].Writer, s.Confidence, episode), s.Bug)
			f.Weight, f.Impact = check.Supporting, spec.Degraded
			if causes := causesOnSameRecord(p, &f); len(causes) > 0 {
				p.Explain(causes[0], p.Report(f))
			}
		}
	}
}

func causesOnSameRecord(p *check.Pass, bug *check.Finding) []*check.Finding {
	isOtherCause := func(c *spec.Condition) bool { return c.Kind == spec.Cause && c.ID != string(bug.Of) }
	return history.Filter(p.FindingsWhere(history.Anyone, bug.Span, isOtherCause), bug.SharesRecord)
}

// named gives a finding its bug and the values that word it.
func named(p *check.Pass, f check.Finding, bug *spec.Bug) check.Finding {
	version := p.VersionAt(f.Bursts[0].Writer, f.From)
	fixedIn := version.NearestFix(bug)
	if version == "" {
		f, fixedIn = f.With(versionUnknown, nil), phrase.List(bug.FixedIn)
	}
	if version.Has(bug) != history.Yes && f.Confidence == spec.Confirmed {
		f.Confidence = spec.Likely
	}
	f.Bug = bug
	return f.With(known, check.Values{"bug": bug.ID, "what": bug.What, "fixed_in": fixedIn, "runs": string(version)})
}
