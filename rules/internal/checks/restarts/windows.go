package restarts

import (
	"slices"
	"sort"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	// settleTime is how long after "started" the cluster still prints the warnings of a start.
	settleTime = 2 * time.Second
	// unfinishedStart is how much of a start is excused when the log shows only one of its ends.
	unfinishedStart = 15 * time.Second
	// latePeer is how much later than this node another may start, in one cluster start.
	latePeer = time.Minute
	// stopNotice is how long before its first line a stop can show elsewhere.
	stopNotice = time.Second
)

// window is a clean start or stop of one process.
type window struct {
	history.Span
	of         history.Subject
	stop       bool
	unfinished bool         // the log does not show the start's end
	nextBegan  history.Time // for a stop, when the next run began
}

// windows are in the order of their beginnings.
type windows struct {
	all     []window
	longest time.Duration
}

func findWindows(p *check.Pass) windows {
	var all []window
	for _, log := range p.Logs {
		for _, run := range log.Runs {
			all = append(all, startWindow(log.Writer, run))
			if run.StoppedCleanly() {
				all = append(all, stopWindow(p, log.Writer, run))
			}
		}
	}
	// The controller's log shows the clean stops of brokers whose own logs are missing.
	for _, b := range p.Doing(spec.AnnouncesStop, history.Anyone, history.Always) {
		w := untilBack(p, b.About, b.From)
		if run := p.RunAt(b.About, b.From); run == nil || !run.StoppedCleanly() {
			all = append(all, w)
		}
	}
	found := windows{all: history.Filter(all, func(w window) bool { return w.From.Known() })}
	slices.SortStableFunc(found.all, func(a, b window) int { return a.From.Compare(b.From) })
	for _, w := range found.all {
		found.longest = max(found.longest, w.Length())
	}
	return found
}

// startWindow has no times for a run whose start failed, or is not in the log.
func startWindow(of history.Subject, run *history.Run) window {
	w := window{of: of}
	switch {
	case run.Started != nil && run.Began != nil:
		w.From, w.To = run.Began.From, run.Started.From.Add(settleTime)
	case run.Started != nil:
		w.From, w.To = run.Started.From.Add(-unfinishedStart), run.Started.From.Add(settleTime)
	case run.Began != nil && run.Failed == nil:
		w.From, w.To, w.unfinished = run.Began.From, run.Began.From.Add(unfinishedStart), true
	}
	return w
}

func stopWindow(p *check.Pass, of history.Subject, run *history.Run) window {
	w := untilBack(p, of, run.Stop().From)
	if run.StopAsked == nil { // Windows logs no signal, and a paste may lack the first line.
		w.From = w.From.Add(-unfinishedStart)
	}
	if next := p.Doing(spec.BeginsRun, of, history.Span{From: run.Stop().From, To: w.To}); len(next) > 0 {
		w.nextBegan = next[0].From
	}
	return w
}

// untilBack makes a stop a restart if the process is soon back. If not, the complaints of its peers
// are excused for a while, and then show that it is down.
func untilBack(p *check.Pass, of history.Subject, asked history.Time) window {
	w := window{of: of, stop: true}
	w.From, w.To = asked.Add(-stopNotice), asked.Add(check.StopGrace)
	if back := p.Return(of, asked); back != nil && back.From.Sub(asked) <= check.MaxRestart {
		w.To = back.From.Add(settleTime)
	}
	return w
}

// touching returns the windows that are known to overlap a span.
func (ws windows) touching(span history.Span) []window {
	earliest := span.From.Add(-ws.longest)
	low := sort.Search(len(ws.all), func(i int) bool { return ws.all[i].From.Compare(earliest) >= 0 })
	high := sort.Search(len(ws.all), func(i int) bool { return ws.all[i].From.Compare(span.To) > 0 })
	return history.Filter(ws.all[low:max(low, high)], func(w window) bool {
		return w.From.Comparable(span.From) && w.Overlaps(span)
	})
}
