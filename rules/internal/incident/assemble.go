package incident

import (
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// relapse is how soon a fault must return to be the same incident, as in a crash loop.
const relapse = time.Hour

// story is an incident while it is put together.
type story struct {
	roots []*node // the first, and its repeats
	steps []*node
	until history.Time // when the last of them stopped doing harm
}

func answersIn(findings []*check.Finding) []*check.Finding {
	answers := history.Filter(findings, func(f *check.Finding) bool { return f.Answer != nil })
	slices.SortStableFunc(answers, check.GraverAnswerFirst)
	return answers
}

// assemble makes an incident of each finding that nothing explains, with its steps and its repeats.
func assemble(h *history.History, nodes []*node, hasAnswers bool) (incidents []*Incident, brief []*check.Finding) {
	steps := map[*node][]*node{}
	var roots []*node
	for _, n := range nodes {
		switch root := topmostFull(n); root {
		case nil:
			if n.Weight == check.Brief {
				brief = append(brief, n.Finding)
			}
		case n:
			roots = append(roots, n)
		default:
			steps[root] = append(steps[root], n)
		}
	}
	stories := joinRepeats(roots, steps)
	for _, s := range stories {
		incidents = append(incidents, s.incident(h))
	}
	supersede(incidents)
	return placeUnknownErrors(incidents, brief, hasAnswers)
}

// topmostFull returns the highest finding above n, or n itself, that can be an incident. It may be nil.
func topmostFull(n *node) (top *node) {
	for ; n != nil; n = n.parent {
		if n.Weight == check.Full {
			top = n
		}
	}
	return top
}

// sameFault is what a root shares with its repeats.
type sameFault struct {
	of      check.Ref
	subject history.Subject
	impact  spec.Impact
	thrown  string // an effect's exception, which is all that is known of its reason
}

func faultOf(f *check.Finding) sameFault {
	fault := sameFault{of: f.Of, subject: f.Subject, impact: f.Impact}
	if f.Condition.Kind == spec.Effect {
		fault.thrown, _, _ = strings.Cut(strings.TrimPrefix(f.Proof[0].Cause.Text, "Caused by: "), ":")
	}
	return fault
}

func joinRepeats(roots []*node, steps map[*node][]*node) (stories []*story) {
	latest := map[sameFault]*story{}
	for _, root := range roots {
		s := latest[faultOf(root.Finding)]
		if s == nil || root.Answer != nil || root.From.Sub(s.until) >= relapse {
			s = &story{}
			stories, latest[faultOf(root.Finding)] = append(stories, s), s
		}
		s.roots, s.steps, s.until = append(s.roots, root), append(s.steps, steps[root]...), root.until
		for _, step := range steps[root] {
			if step.Condition.Does.LeavesDown() && step.until.After(s.until) {
				s.until = step.until
			}
		}
	}
	return stories
}

func (s *story) incident(h *history.History) *Incident {
	root := s.roots[0]
	i := &Incident{Root: root.Finding, Subject: root.Subject, Confidence: root.Confidence, Impact: root.Impact, Span: root.Span}
	slices.SortStableFunc(s.steps, func(a, b *node) int { return a.Compare(b.Finding) })
	for _, repeat := range s.roots[1:] {
		i.Repeats, i.Span = append(i.Repeats, repeat.Finding), i.Join(repeat.Span)
		if repeat.Confidence.Rank() > i.Confidence.Rank() {
			i.Confidence = repeat.Confidence
		}
	}
	for _, step := range s.steps {
		i.Steps = append(i.Steps, step.Finding)
		if step.Impact.Rank() > i.Impact.Rank() {
			i.Impact = step.Impact
		}
		if step.Weight == check.Full && !step.Snapshot || !i.From.Known() {
			i.Span = i.Join(step.Span)
		}
	}
	i.Subject = s.subject()
	s.judgeStatus(h, i)
	return i
}

// subject is the root's, unless that is vague and the steps show whom the fault struck.
func (s *story) subject() history.Subject {
	root := s.roots[0]
	var struck []history.Subject
	for _, step := range s.steps {
		does := step.Condition.Does
		seenByPeers := does == spec.TakesDown && step.Condition.Subject == spec.OfPeer
		if does.LeavesDown() && (!seenByPeers || root.Condition.Subject == spec.OfNode) && !slices.Contains(struck, step.Subject) {
			struck = append(struck, step.Subject)
		}
	}
	isVague := root.Subject.Name == "" && root.Subject.Kind != history.ZooKeeper
	if isVague && len(struck) == 1 && root.Impact != spec.DataLoss || len(struck) == 1 && struck[0].IsJob() {
		return struck[0]
	}
	return root.Subject
}

// placeUnknownErrors leaves errors that no rule knows as leads where they fall within a known
// incident, or are brief beside a group's table. Those that go on are incidents of their own.
func placeUnknownErrors(all []*Incident, brief []*check.Finding, hasAnswers bool) ([]*Incident, []*check.Finding) {
	known := history.Filter(all, func(i *Incident) bool { return !isUnknownError(i.Root) })
	attach := func(f *check.Finding) (attached bool) {
		for _, i := range known {
			reach := history.Span{From: i.From, To: i.OverAt()}
			outlasts := reach.From.Sub(f.From) > check.OutageGap || f.To.Sub(reach.To) > check.OutageGap
			mayKill := f.Impact == spec.NodeDown && !f.Subject.MayBe(i.Subject)
			if reach.Widen(check.LateNotice).Overlaps(f.Span) && !outlasts && !mayKill {
				i.Nearby, attached = append(i.Nearby, f), true
			}
		}
		return attached
	}
	incidents := slices.DeleteFunc(all, func(i *Incident) bool {
		if !isUnknownError(i.Root) {
			return false
		}
		isMinor := i.Length() < check.CalmTime && i.Impact != spec.NodeDown
		return attach(i.Root) || hasAnswers && isMinor
	})
	return incidents, slices.DeleteFunc(brief, func(f *check.Finding) bool {
		if isUnknownError(f) {
			attach(f)
		}
		return isUnknownError(f)
	})
}

// isUnknownError reports whether a finding is made of records that its own rule did not match.
func isUnknownError(f *check.Finding) bool {
	return f.Condition.Kind == spec.Effect && len(f.Condition.Signals) == 0 && len(f.Bursts) > 0
}
