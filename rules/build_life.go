package rules

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/narrate"
)

// phase is a stretch of a process's life. Its state is "" where the input does not say.
type phase struct {
	history.Span
	state, basis string
	planned      bool
}

// The states and the bases of a [Span].
const (
	starting, up, stopping, down = "starting", "up", "stopping", "down"
	byLog, byOthers, bySilence   = "log", "others", "silence"
)

// preamble is how long before its first mark a start may log.
const preamble = 10 * time.Second

// life is a process's phases in order, each beginning where the one before it ends.
type life []phase

// turn begins a phase. One that would begin before the current one is dropped.
func (l *life) turn(at history.Time, next phase) {
	current := &(*l)[len(*l)-1]
	if !at.Known() || at.Before(current.From) {
		return
	}
	current.To, next.Span = at, history.At(at)
	*l = append(*l, next)
}

func (l life) current() phase { return l[len(l)-1] }

// lifeOf walks a log's runs up to the end of the input.
func lifeOf(h *history.History, log *history.Log) life {
	runs := history.Filter(log.Runs, func(run *history.Run) bool { return !run.Beside })
	l := life{{Span: history.At(log.Span().From), state: firstState(log, runs), basis: byLog}}
	for i, run := range runs {
		if run.Began != nil && (i > 0 || l.current().state == up) {
			silence, _ := h.Silence(log.Writer, run.Began.From)
			l.breakOff(log, cmp.Or(silence.From, run.Began.From), run)
		}
		l.follow(run)
	}
	l.finish(h, log)
	return l.overlaid(longSilences(log), func(p phase) bool { return p.state == up })
}

// firstState is up, unless the log begins within a start.
func firstState(log *history.Log, runs []*history.Run) string {
	if len(runs) == 0 {
		return up
	}
	run, first := runs[0], log.Span().From
	if run.Began != nil && run.Began.From.Sub(first) <= preamble {
		return starting
	}
	if run.Began == nil && run.Started != nil && run.Started.From.Sub(first) <= check.StopGrace {
		return starting
	}
	return up
}

func (l *life) follow(run *history.Run) {
	if run.Began != nil && l.current().state != starting {
		l.turn(run.Began.From, phase{state: starting, basis: byLog})
	}
	if run.Started != nil && run.Started.Quote.Time.Known() {
		l.turn(run.Started.From, phase{state: up, basis: byLog})
	}
	if !run.StoppedCleanly() {
		if run.Failed != nil {
			l.turn(run.Failed.From, phase{state: down, basis: byLog})
		}
		return
	}
	if run.StopAsked != nil {
		l.turn(run.StopAsked.From, phase{state: stopping, basis: byLog, planned: true})
	}
	if run.Stopped != nil {
		l.turn(run.Stopped.From, phase{state: down, basis: byLog, planned: true})
	}
}

// breakOff ends a run at its last line, as the next one is about to begin.
func (l *life) breakOff(log *history.Log, lastLine history.Time, next *history.Run) {
	l.doubtLongStart(lastLine)
	l.doubtStop(log, lastLine)
	switch state := l.current().state; {
	case state == down:
	case state == stopping:
		l.turn(lastLine, phase{state: down, basis: byLog, planned: true})
	case log.Writer.Kind == history.ZooKeeper: // It logs no shutdown, so a crash looks like any stop.
		l.turn(lastLine, phase{})
	default:
		l.turn(lastLine, phase{state: down, basis: bySilence, planned: next.FoundClean})
	}
}

// doubtLongStart ends a start whose log goes on for longer than any start takes. Its last line may be missing.
func (l *life) doubtLongStart(lastLine history.Time) {
	if p := l.current(); p.state == starting && lastLine.Sub(p.From) > check.MaxRestart {
		l.turn(p.From.Add(check.MaxRestart), phase{})
	}
}

// doubtStop ends a stop after which the log goes on, as the start between them is missing. A node's crash
// is left as it is: the incident says when that ended.
func (l *life) doubtStop(log *history.Log, lastLine history.Time) {
	p := l.current()
	if p.state != down || !p.planned && log.Writer.IsNode() {
		return
	}
	next := sort.Search(len(log.Activity), func(i int) bool { return log.Activity[i].From.Sub(p.From) > check.MaxRestart })
	if next < len(log.Activity) && lastLine.Sub(log.Activity[next].From) > check.StopGrace {
		l.turn(log.Activity[next].From, phase{})
	}
}

// finish goes on from a log's last line. A process that stopped stays down until others see it again, and
// the end of a log is not a death.
func (l *life) finish(h *history.History, log *history.Log) {
	lastLine := log.Span().To
	end := endOfInput(h, lastLine)
	l.doubtLongStart(lastLine)
	l.doubtStop(log, lastLine)
	if l.current().state == stopping {
		l.turn(lastLine, phase{state: down, basis: byLog, planned: true})
	}
	switch p := l.current(); {
	case p.state == down:
		if back := h.Return(log.Writer, p.From); back != nil {
			l.turn(back.From, phase{})
		}
	case p.state == up && end.Sub(lastLine) <= narrate.LongUnseen:
		l.turn(lastLine, phase{state: up, basis: bySilence})
	default:
		l.turn(lastLine, phase{})
	}
	l.turn(end, phase{})
}

// endOfInput returns t if the input's end cannot be compared with it.
func endOfInput(h *history.History, t history.Time) history.Time {
	if h.Span.To.After(t) {
		return h.Span.To
	}
	return t
}

// longSilences are stretches in which a restart could hide, in a file that is missing.
func longSilences(log *history.Log) (all []phase) {
	for i := 1; i < len(log.Activity); i++ {
		silence := history.Span{From: log.Activity[i-1].To, To: log.Activity[i].From}
		if silence.Length() > narrate.LongUnseen {
			all = append(all, phase{Span: silence, state: up, basis: bySilence})
		}
	}
	return all
}

// overlaid puts other phases, which are in order, in place of the parts of l that give way to them.
func (l life) overlaid(others []phase, givesWay func(phase) bool) (result life) {
	for _, p := range l {
		first := sort.Search(len(others), func(i int) bool { return !others[i].To.Before(p.From) })
		for _, other := range others[first:] {
			if !givesWay(p) || other.From.After(p.To) {
				break
			}
			if other.Length() > 0 && (other.To == p.From || other.From == p.To || p.Length() == 0) {
				continue // They only touch.
			}
			before := p
			other.From = slices.MaxFunc([]history.Time{other.From, p.From}, history.Time.Compare)
			other.To = slices.MinFunc([]history.Time{other.To, p.To}, history.Time.Compare)
			before.To, p.From = other.From, other.To
			result = append(result, before, other)
		}
		result = append(result, p)
	}
	return result
}

// spans joins like phases, and drops what is unknown. Only a fall is kept when it has no length.
func (l life) spans() []Span {
	var kept life
	for _, p := range l {
		if p.state == "" || p.Length() <= 0 && p.state != down {
			continue
		}
		last := len(kept) - 1
		if last >= 0 && kept[last].To == p.From && p.continues(kept[last]) {
			kept[last].To = p.To
		} else {
			kept = append(kept, p)
		}
	}
	return each(kept, func(p phase) Span {
		return Span{State: p.state, Start: p.From.Exact(), End: p.To.Exact(), Planned: p.planned, Basis: p.basis}
	})
}

func (p phase) continues(before phase) bool {
	return p.state == before.state && (p.basis == before.basis && p.planned == before.planned || p.Length() <= 0)
}
