package incident

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	// A fault that came at least repeated times has ended if the log goes on without it for [check.QuietTime].
	repeated = 3
	// staleSnapshot is the age at which output no longer speaks for the end of the input.
	staleSnapshot = time.Hour
)

// judgeStatus goes by what holds until it is cleared, then by a line that clears the root, and
// then by whether the lines went on.
func (s *story) judgeStatus(h *history.History, i *Incident) {
	last := s.roots[len(s.roots)-1]
	holding := s.holding(i.Subject)
	switch {
	case last.Has(check.SecondStart):
		i.Status = Recovered
	case slices.ContainsFunc(holding, func(n *node) bool { return n.recovery == nil }):
		i.Status = Ongoing
		if i.Subject.IsJob() && wasRestarted(h, last.Finding) { // The connector may have been removed.
			i.Status = Unknown
		}
	case s.recover(i, holding):
		i.Status = Recovered
		if s.isStillLooping(h, i) {
			i.Status, i.Recovery = Ongoing, nil
		}
	case last.Snapshot && h.Span.To.Sub(last.To) < staleSnapshot:
		i.Status = Ongoing
	case last.Snapshot:
		i.Status = Unknown
	default:
		s.judgeByLines(h, i)
	}
}

// holding returns the findings that stay in force until they are cleared: the root's, and those that
// befell the incident's subject. Others' troubles end with it.
func (s *story) holding(subject history.Subject) []*node {
	root := s.roots[0]
	return history.Filter(slices.Concat(s.roots, s.steps), func(n *node) bool {
		isOwn := n.Of == root.Of || n.Subject.Kind == subject.Kind && n.Subject.MayBe(subject) ||
			subject.Kind == history.Nobody && n.Condition.Does.LeavesDown()
		return n.Condition.Holds() && isOwn && (!n.Snapshot || n == root)
	})
}

// recover takes the latest line that cleared a part of the incident, if the root did not show after it.
func (s *story) recover(i *Incident, holding []*node) bool {
	last := s.roots[len(s.roots)-1]
	cleared := holding
	if len(cleared) == 0 && last.recovery != nil {
		cleared = []*node{last}
	}
	if len(cleared) == 0 {
		cleared = history.Filter(s.steps, func(n *node) bool { return n.recovery != nil && n.Subject == last.Subject })
	}
	if len(cleared) == 0 {
		return false
	}
	back := slices.MaxFunc(cleared, func(a, b *node) int { return a.recovery.Compare(b.recovery) }).recovery
	if last.To.Sub(back.From) > check.CalmTime {
		back = last.recovery
	}
	i.Recovery = back
	return back != nil
}

// isStillLooping reports whether the input ends before the next round of a loop was due.
func (s *story) isStillLooping(h *history.History, i *Incident) bool {
	rounds := history.Filter(i.Downs(), func(f *check.Finding) bool {
		return f.Condition.Does == spec.EndsRun || f.Condition.Does == spec.RevealsKill && f.Of == i.Root.Of
	})
	log := h.LogOf(i.Subject, i.Recovery.From)
	if len(rounds) < repeated || log == nil {
		return false
	}
	beat := rounds[len(rounds)-1].From.Sub(rounds[0].From) / time.Duration(len(rounds)-1)
	return log.Span().To.Sub(i.Recovery.From) < beat
}

func (s *story) judgeByLines(h *history.History, i *Incident) {
	lines := s.lines()
	if len(lines) == 0 { // An event that only a dump tells of, such as a pause.
		i.Status = Unknown
		if h.LogsAfter(i.Subject, i.To.Add(check.CalmTime)) {
			i.Status = Recovered
		}
		return
	}
	last, beat := lines.Last(), lines.Widest()
	quiet := endOfLog(h, last).Sub(last.To)
	run := h.RunAt(last.Writer, last.To.Add(quiet))
	wasStopped := run != nil && run.StoppedCleanly() && last.Writer.IsProcess()
	switch {
	case quiet <= max(check.CalmTime, beat) && !wasStopped:
		i.Status = Ongoing
	case lines.Count() >= repeated && quiet >= check.QuietTime(beat):
		i.Status, i.Quiet = Recovered, quiet
	default:
		i.Status = Unknown
	}
}

// endOfLog returns the last line of a burst's writer. A server's file that gives no id, such as the
// authorizer's, is silent while all is well, so it counts as going on with the named ones.
func endOfLog(h *history.History, b *history.Burst) history.Time {
	if b.Writer.Name == "" && !b.Writer.IsClient() && len(h.Servers()) > 0 {
		return h.Span.To
	}
	if log := h.LogOf(b.Writer, b.To); log != nil {
		return log.Span().To
	}
	return b.To
}

// wasRestarted reports whether the process that logged a finding has begun another run since.
func wasRestarted(h *history.History, f *check.Finding) bool {
	if len(f.Bursts) == 0 {
		return false
	}
	last := f.Bursts.Last()
	run := h.RunOf(last)
	return run != nil && run != h.RunAt(last.Writer, history.Since(last.To).To)
}

// lines returns the root's records, or for a conclusion of a check those of its steps.
func (s *story) lines() history.Bursts {
	var lists []history.Bursts
	for _, n := range s.roots {
		lists = append(lists, n.Bursts)
	}
	if len(s.roots[0].Bursts) == 0 {
		for _, n := range s.steps {
			if n.parent != nil && slices.Contains(s.roots, n.parent) && s.roots[0].Subject.MayBe(n.Subject) {
				lists = append(lists, n.Bursts)
			}
		}
	}
	return history.Merge(lists...)
}

// supersede marks a failed start as no longer known to fail, once a later one has failed for another named cause.
func supersede(incidents []*Incident) {
	latest := map[history.Subject]*check.Finding{}
	for _, i := range slices.Backward(incidents) {
		downs := i.Downs()
		if i.Status != Ongoing || len(downs) == 0 || downs[0].Condition.Does != spec.FailsStart {
			continue
		}
		last, later := downs[len(downs)-1], latest[i.Subject]
		if later != nil && later.From.Sub(last.To) > check.RejoinTime {
			i.Status = Unknown
		} else if i.Cause() != Undetermined {
			latest[i.Subject] = last
		}
	}
}
