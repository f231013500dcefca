package diagnose

import (
	"fmt"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Life is what one process's log shows of its runs. The end of a log is not a death.
type Life struct {
	Writer   scan.Writer
	Detail   parse.Detail
	Runs     []*Run
	Activity *scan.Activity // nil for a log without times
}

// Run is one process, from its first line to its last. A mark is nil when the log does not show it.
type Run struct {
	Began, Started, StopAsked, Stopped, Failed *Mark

	first        sighting
	beginSignals []string
	cleanStart   bool // it found the previous run's clean-shutdown file
}

// Mark is a moment in a run, and the line that shows it.
type Mark struct {
	Time  scan.Time
	Quote *scan.Quote
}

func (r *Run) ended() bool { return r.StopAsked != nil || r.Stopped != nil || r.Failed != nil }

// stoppedCleanly is false for a failed start, which also logs a shutdown.
func (r *Run) stoppedCleanly() bool {
	return r.StopAsked != nil && (r.Failed == nil || r.Failed.Time.Millis > r.StopAsked.Time.Millis && r.Started != nil)
}

type lifeKey struct {
	writer scan.Writer
	detail parse.Detail
}

func (d *diagnosis) traceLives() {
	for _, a := range d.facts.Activity {
		d.Lives = append(d.Lives, &Life{Writer: a.Writer, Detail: a.Detail, Activity: a})
	}
	var events []sighting
	for _, id := range []string{"process-began", "clean-recovery", "broker-started", "shutdown-requested", "broker-stopped", "startup-failed", "broker-exited"} {
		events = append(events, d.sightings[id]...)
	}
	slices.SortStableFunc(events, compareSightings)
	for _, own := range groupBy(events, func(s sighting) lifeKey { return lifeKey{s.Writer, s.Detail} }) {
		life := d.life(own[0].Writer, own[0].Detail)
		if life == nil {
			life = &Life{Writer: own[0].Writer, Detail: own[0].Detail}
			d.Lives = append(d.Lives, life)
		}
		for _, s := range own {
			life.add(s)
		}
	}
	d.moveFailedStarts()
}

func (d *diagnosis) life(writer scan.Writer, detail parse.Detail) *Life {
	for _, life := range d.Lives {
		if life.Writer == writer && life.Detail == detail {
			return life
		}
	}
	return nil
}

func (l *Life) add(s sighting) {
	id := s.Signal.Condition.ID
	if len(l.Runs) == 0 || l.Runs[len(l.Runs)-1].isOverAt(id, s) {
		l.Runs = append(l.Runs, &Run{first: s})
	}
	run := l.Runs[len(l.Runs)-1]
	var mark **Mark
	switch id {
	case "process-began":
		mark, run.beginSignals = &run.Began, append(run.beginSignals, s.signal())
	case "clean-recovery":
		run.cleanStart = true
		return
	case "broker-started":
		mark = &run.Started
	case "shutdown-requested":
		mark = &run.StopAsked
	case "broker-stopped":
		mark = &run.Stopped
	default:
		mark = &run.Failed
	}
	if *mark == nil {
		*mark = &Mark{Time: s.first, Quote: s.quote}
	}
}

// isOverAt reports whether an event belongs to the next run. A start prints several "began"
// lines, each of them once; a shutdown can overtake a start that is under way.
func (r *Run) isOverAt(id string, s sighting) bool {
	switch id {
	case "process-began":
		again := r.Began != nil && r.beginSignals[len(r.beginSignals)-1] == s.signal() && s.first.Sub(r.Began.Time) < time.Second
		return r.Started != nil || r.ended() || slices.Contains(r.beginSignals, s.signal()) && !again
	case "broker-started":
		return r.Started != nil || r.Stopped != nil || r.Failed != nil && (r.Began == nil || s.first.Sub(r.Failed.Time) > attemptGap)
	case "startup-failed":
		return r.Stopped != nil && r.Failed == nil || r.Failed != nil && r.Began == nil && s.first.Sub(r.Failed.Time) > attemptGap
	}
	return false
}

// runOf returns the run in which a sighting was logged, or nil.
func (d *diagnosis) runOf(s sighting) *Run {
	life := d.life(s.Writer, s.Detail)
	if life == nil {
		return nil
	}
	for _, run := range slices.Backward(life.Runs) {
		if compareSightings(run.first, s) <= 0 {
			return run
		}
	}
	return nil
}

// moveFailedStarts counts a fatal error as a failed start when its run never got to "started".
func (d *diagnosis) moveFailedStarts() {
	starting := func(s sighting) bool {
		run := d.runOf(s)
		return run != nil && run.Began != nil && run.Started == nil
	}
	failed := append(d.sightings["startup-failed"], filter(d.sightings["broker-exited"], starting)...)
	slices.SortStableFunc(failed, compareSightings)
	d.sightings["startup-failed"], d.sightings["broker-exited"] = failed, slices.DeleteFunc(d.sightings["broker-exited"], starting)
}

// LastLineBefore returns the time of the last line logged before t.
func (l *Life) LastLineBefore(t scan.Time) (last scan.Time) {
	if l.Activity == nil {
		return last
	}
	for _, b := range l.Activity.Series.Buckets {
		if b.Last < t.Millis {
			last = scan.Time{Millis: b.Last, Detail: l.Detail}
		} else if b.First < t.Millis {
			last = scan.Time{Millis: b.First, Detail: l.Detail}
		}
	}
	return last
}

// firstLineAfter returns the time of the first line known to be logged after t.
func (l *Life) firstLineAfter(t scan.Time) scan.Time {
	if l.Activity != nil {
		for _, b := range l.Activity.Series.Buckets {
			if b.First > t.Millis {
				return scan.Time{Millis: b.First, Detail: l.Detail}
			} else if b.Last > t.Millis {
				return scan.Time{Millis: b.Last, Detail: l.Detail}
			}
		}
	}
	return scan.Time{}
}

// logsOn reports whether a sighting's writer logged anything more than quiet after t.
func (d *diagnosis) logsOn(s sighting, t scan.Time, quiet time.Duration) bool {
	life := d.life(s.Writer, t.Detail)
	return life != nil && life.firstLineAfter(t.Add(quiet)).Known()
}

// checkUncleanStops finds a start that follows a run with no end.
func (d *diagnosis) checkUncleanStops() {
	for _, life := range d.Lives {
		for i := 1; i < len(life.Runs); i++ {
			previous, run := life.Runs[i-1], life.Runs[i]
			// A start that fails may be a second instance beside a broker that still runs.
			if previous.ended() || previous.Started == nil || run.Began == nil || run.cleanStart || run.Failed != nil {
				continue
			}
			e := d.uncleanStopNear(life.Writer.Node, run.Began)
			e.Quotes, e.weak = append(e.Quotes, run.Began.Quote), false
			if last := life.LastLineBefore(run.Began.Time); last.Known() && e.Summary == "" {
				e.Summary = fmt.Sprintf("%s stopped without shutting down, between its last line%s and its next start at %s", BrokerName(e.Node), at(last), run.Began.Time.Clock())
			}
		}
	}
	for _, e := range d.all("unclean-stop") {
		// Recovery lines show an unclean stop when the log has the start that they belong to. In an excerpt they are self-repair.
		if e.weak {
			run := d.runOf(e.sightings[0])
			e.weak = run == nil || run.Began == nil || run.cleanStart || !slices.ContainsFunc(e.sightings, withSignal("unflushed"))
		}
		if e.Summary == "" {
			e.Summary = fmt.Sprintf("%s had stopped without shutting down before it started%s", BrokerName(e.Node), at(e.Start))
		}
	}
}

func (d *diagnosis) uncleanStopNear(node int, began *Mark) *Episode {
	for _, e := range d.all("unclean-stop") {
		if e.Node == node && e.overlaps(&Episode{Start: began.Time, End: began.Time}, episodeGap) {
			return e
		}
	}
	return d.add("unclean-stop", node, spec.Likely, began.Time)
}
