// Package threads reads thread dumps: threads that wait for each other, and request or raft threads
// that a disk holds up. A dump shows one moment, in which a healthy broker has some thread in a write too.
package threads

import (
	"slices"
	"strconv"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/outage"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	deadlocked check.Ref = "threads-deadlocked"
	diskSlow   check.Ref = "disk-slow"
	blocked    check.Ref = "threads-blocked"

	noHolder   spec.Fact = "no-holder"
	threadDump spec.Fact = "thread-dump"
)

// Check judges the last dump of each process.
var Check = &check.Check{
	Name: "threads",
	Raises: []check.Raise{
		{Condition: deadlocked, Facts: []spec.Fact{noHolder}, Values: []string{"threads", "stuck", "frame"}},
		{Condition: diskSlow, Facts: []spec.Fact{threadDump}, Values: []string{"thread", "stuck", "frame"}},
		{Condition: blocked, Values: []string{"thread", "stuck", "frame"}},
	},
	Requires: []*check.Check{outage.Check},
	Run:      run,
}

type dump = history.Typed[*parse.ThreadDump]

func run(p *check.Pass) {
	all := history.DumpsOf[*parse.ThreadDump](p.Dumps, history.Always)
	slices.SortStableFunc(all, func(a, b dump) int { return a.Time.Compare(b.Time) })
	for _, series := range history.GroupBy(all, ownerOf) {
		for _, d := range slices.Backward(series) {
			if reportDeadlock(p, d) {
				break
			}
		}
		judgeWorkers(p, series[len(series)-1])
	}
}

// ownerOf takes a dump for a server's only if its threads or its place say so.
func ownerOf(d dump) history.Subject {
	host := d.Host()
	if host.Kind != history.Server || slices.ContainsFunc(d.Is.Threads, isWorker) || d.Writer.IsNode() {
		return host
	}
	return history.Subject{Kind: history.Process, Place: host.Place}
}

// reportDeadlock reports the JVM's own finding, or a circle in an excerpt that lacks it.
func reportDeadlock(p *check.Pass, d dump) (found bool) {
	f := check.FromDump(deadlocked, ownerOf(d), spec.Confirmed, d.Dump)
	var names []string
	if circle := findCircle(d.Is.Threads); len(circle) > 0 {
		f.Proof = nil
		for _, t := range circle {
			names, f.Proof = append(names, t.Name), append(f.Proof, d.Quote(t.Line, t.Text))
		}
	}
	if len(d.Is.Deadlocks) > 0 {
		told := d.Is.Deadlocks[0]
		names, f.Proof = told.Threads, []*history.Quote{d.Quote(told.Line, told.Text)}
	} else if len(names) == 0 {
		return false
	}
	p.Report(f.Giving(check.Values{"threads": phrase.List(names)}))
	return true
}

// judgeWorkers asks what holds up the threads that serve requests and the quorum.
func judgeWorkers(p *check.Pass, d dump) {
	workers := history.Filter(d.Is.Threads, isWorker)
	if len(workers) == 0 || len(p.Findings(ownerOf(d), history.At(d.Time), deadlocked)) > 0 {
		return
	}
	holders := holdersIn(d.Is.Threads)
	var onDisk, waiting []parse.Thread // for each worker that is held up, the thread at the end of its wait
	for _, worker := range workers {
		switch end := holders.endOfWait(worker); {
		case isInFileCall(end):
			onDisk = append(onDisk, end)
		case waitsForLock(worker):
			waiting = append(waiting, end)
		}
	}
	handlers := len(history.Filter(workers, isRequestHandler))
	switch {
	case len(onDisk) > 0:
		reportDisk(p, d, onDisk, len(workers))
	case handlers > 1 && len(waiting) >= handlers:
		reportWaiting(p, d, waiting, len(workers))
	}
}

// reportDisk reports a disk that holds up most workers, or any of them while the server fails others.
func reportDisk(p *check.Pass, d dump, onDisk []parse.Thread, workers int) {
	f := heldUp(diskSlow, d, onDisk, workers).With(threadDump, check.Values{"thread": onDisk[0].Name})
	switch {
	case isFailingOthers(p, &f, d):
	case 2*len(onDisk) < workers:
		return
	case len(onDisk) == 1: // Someone cut this thread out of a dump.
		f.Confidence = spec.Possible
	}
	p.Report(f)
}

func isFailingOthers(p *check.Pass, f *check.Finding, d dump) bool {
	at := history.At(d.Time)
	if !d.Time.Comparable(p.Span.To) {
		at = history.At(p.Span.To)
	}
	effects := p.FindingsWhere(f.Subject, at.Widen(check.LateNotice), p.Catalog.ExplainedBy(string(diskSlow)))
	return slices.ContainsFunc(effects, func(effect *check.Finding) bool { return effect.Weight == check.Full })
}

// reportWaiting reports that every request handler waits for a lock. A read lock has no holder in a dump,
// so a deadlock on one shows only as waits that lead nowhere.
func reportWaiting(p *check.Pass, d dump, ends []parse.Thread, workers int) {
	i := slices.IndexFunc(ends, func(end parse.Thread) bool { return !waitsForLock(end) })
	if i >= 0 {
		ends[0] = ends[i]
		p.Report(heldUp(blocked, d, ends, workers).Giving(check.Values{"thread": ends[0].Name}))
		return
	}
	f := heldUp(deadlocked, d, ends, workers).With(noHolder, nil)
	f.Confidence = spec.Possible
	p.Report(f)
}

// heldUp starts a finding whose proof is the first of the threads that workers wait for.
func heldUp(of check.Ref, d dump, ends []parse.Thread, workers int) check.Finding {
	f := check.FromDump(of, ownerOf(d), spec.Likely, d.Dump)
	f.Proof = []*history.Quote{d.Quote(ends[0].Line, ends[0].Text)}
	return f.Giving(check.Values{
		"stuck": strconv.Itoa(len(ends)) + " of " + strconv.Itoa(workers), "frame": tellingFrame(ends[0]),
	})
}
