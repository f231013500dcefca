package history

import (
	"cmp"
	"slices"
	"sort"
	"time"

	"kafka-rca/rules/internal/spec"
)

const (
	// attemptGap parts two failed starts in a paste that has nothing but their errors. It is also
	// longer than a failed process goes on logging.
	attemptGap = 10 * time.Second
	// sameLine is how far apart one start prints a line that it prints twice.
	sameLine = time.Second
	// maxStart is how long a start can go on after the cluster has taken the broker back.
	maxStart = 15 * time.Minute
)

// Run is one process, from its first line to its last. A mark is nil when the log does not show it.
type Run struct {
	Began, Started, StopAsked, Stopped, Failed *Burst

	Version    string
	FoundClean bool // it found that the run before it had ended in order
	// Beside is set for a second start that failed while the run before it went on.
	Beside bool

	first      *Burst
	beginnings []*Burst
	foundRival bool
}

// Ended reports whether the log shows the run's end.
func (r *Run) Ended() bool { return r.StopAsked != nil || r.Stopped != nil || r.Failed != nil }

// StoppedCleanly is false for a failed start, which also logs a shutdown.
func (r *Run) StoppedCleanly() bool {
	if r.StopAsked == nil {
		return r.Stopped != nil && r.Failed == nil
	}
	return r.Failed == nil || r.Failed.Follows(r.StopAsked) && r.Started != nil
}

// Stop returns the first line of the run's shutdown, or nil.
func (r *Run) Stop() *Burst { return cmp.Or(r.StopAsked, r.Stopped) }

// First returns the first line that marks the run.
func (r *Run) First() *Burst { return r.first }

func (h *History) traceRuns() {
	var events []Bursts
	for _, deed := range []spec.Deed{
		spec.BeginsRun, spec.FindsCleanStop, spec.FindsRival, spec.GivesVersion, spec.CompletesStart,
		spec.AsksStop, spec.CompletesStop, spec.FailsStart, spec.EndsRun,
	} {
		events = append(events, h.Doing(deed, Anyone, Always))
	}
	for _, b := range Merge(events...) {
		if b.About.IsProcess() && b.About == b.Writer {
			h.logFor(b).add(b, h)
		}
	}
	slices.SortStableFunc(h.Logs, func(a, b *Log) int {
		return cmp.Or(a.Writer.Compare(b.Writer), cmp.Compare(b.Detail, a.Detail))
	})
	for _, log := range h.Logs {
		log.markLastSecondStart(h)
	}
}

func (h *History) logFor(b *Burst) *Log {
	key := logKey{b.Writer, b.From.Detail}
	if h.logs[key] == nil {
		h.logs[key] = &Log{Writer: b.Writer, Detail: b.From.Detail}
		h.Logs = append(h.Logs, h.logs[key])
	}
	return h.logs[key]
}

func (l *Log) add(b *Burst, h *History) {
	run := l.runFor(b, h)
	switch b.Does() {
	case spec.BeginsRun:
		run.Began, run.beginnings = cmp.Or(run.Began, b), append(run.beginnings, b)
	case spec.FindsCleanStop:
		run.FoundClean = true
	case spec.FindsRival:
		run.foundRival = true
	case spec.GivesVersion:
		run.Version = cmp.Or(run.Version, b.Key)
	case spec.CompletesStart:
		run.Started = cmp.Or(run.Started, b)
	case spec.AsksStop:
		run.StopAsked = cmp.Or(run.StopAsked, b)
	case spec.CompletesStop:
		run.Stopped = cmp.Or(run.Stopped, b)
	default:
		run.Failed = cmp.Or(run.Failed, b)
	}
}

// runFor returns the run that an event belongs to, which may be a new one.
func (l *Log) runFor(b *Burst, h *History) *Run {
	if len(l.Runs) == 0 {
		l.Runs = []*Run{{first: b}}
		return l.Runs[0]
	}
	last := l.Runs[len(l.Runs)-1]
	if last.isOverAt(b) {
		l.markSecondStart(h, b.From)
		l.Runs = append(l.Runs, &Run{first: b})
		return l.Runs[len(l.Runs)-1]
	}
	// Long after a start has failed, a stop or an exit can only be that of the run before it.
	if live := l.liveRun(); live != nil && b.From.Sub(last.Failed.To) > attemptGap {
		l.markBeside(live)
		return live
	}
	return last
}

// isOverAt reports whether an event belongs to the next run. A start prints several "began"
// lines, each of them once; a shutdown can overtake a start that is under way.
func (r *Run) isOverAt(b *Burst) bool {
	switch b.Does() {
	case spec.BeginsRun:
		repeats := slices.ContainsFunc(r.beginnings, func(earlier *Burst) bool {
			isEcho := earlier == r.beginnings[len(r.beginnings)-1] && b.From.Sub(earlier.From) < sameLine
			return earlier.Signal == b.Signal && !isEcho
		})
		return r.Started != nil || r.Ended() || repeats
	case spec.CompletesStart:
		again := r.Started != nil && r.Started.Signal == b.Signal
		return again || r.Stopped != nil || r.Failed != nil && (r.Began == nil || b.From.Sub(r.Failed.From) > attemptGap)
	case spec.FailsStart:
		retried := r.Failed != nil && r.Began == nil && b.From.Sub(r.Failed.From) > attemptGap
		return retried || r.Stopped != nil && r.Failed == nil
	}
	return false
}

// liveRun returns the run that had not ended when the latest runs, all of them failed starts, began. It may be nil.
func (l *Log) liveRun() *Run {
	for i, run := range slices.Backward(l.Runs) {
		if run.Failed != nil && run.Started == nil && run.Began != nil {
			continue
		}
		if i == len(l.Runs)-1 || run.Ended() {
			return nil
		}
		return run
	}
	return nil
}

func (l *Log) markBeside(live *Run) {
	for i := len(l.Runs) - 1; l.Runs[i] != live; i-- {
		l.Runs[i].Beside = true
	}
}

// markSecondStart decides whether the latest run failed beside a live one. It did if it found a
// rival, or if someone went on writing the log before the next run began.
func (l *Log) markSecondStart(h *History, next Time) {
	live := l.liveRun()
	if live == nil {
		return
	}
	last := l.Runs[len(l.Runs)-1]
	gone := cmp.Or(last.Stopped, last.Failed).To.Add(attemptGap)
	silence, known := h.Silence(l.Writer, gone)
	if last.foundRival || known && silence.To.Before(next.Add(-attemptGap)) {
		l.markBeside(live)
	}
}

func (l *Log) markLastSecondStart(h *History) { l.markSecondStart(h, Since(l.Span().To).To) }

// RunOf returns the run in which a burst was logged, or nil.
func (h *History) RunOf(b *Burst) *Run {
	log := h.LogOf(b.Writer, b.From)
	if log == nil {
		return nil
	}
	return log.runBefore(sort.Search(len(log.Runs), func(i int) bool { return log.Runs[i].first.Compare(b) > 0 }), b.From)
}

// RunAt returns the run of a process that began last by t, or nil.
func (h *History) RunAt(of Subject, t Time) *Run {
	log := h.LogOf(of, t)
	if log == nil {
		return nil
	}
	return log.runBefore(sort.Search(len(log.Runs), func(i int) bool { return log.Runs[i].first.From.After(t) }), t)
}

// runBefore returns the run before the one with an index, but no second start that was gone by t.
func (l *Log) runBefore(index int, t Time) *Run {
	for _, run := range slices.Backward(l.Runs[:index]) {
		if !run.Beside || t.Sub(run.Failed.To) <= attemptGap {
			return run
		}
	}
	return nil
}
