package diagnose

import (
	"fmt"
	"slices"
	"time"

	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
)

// presence is what a broker's own log says about an outage.
type presence int

const (
	noLog presence = iota
	exited
	logEnded
	restarted
	silent // it logged nothing, and then went on without a start
	running
)

func (d *diagnosis) presenceIn(o *outage) (presence, string) {
	life := d.life(scan.Writer{Node: o.node}, o.from.Detail)
	if o.node == scan.NoNode || life == nil || !o.from.Known() {
		return noLog, fmt.Sprintf("The log of %s is not in the input.", BrokerName(o.node))
	}
	name := BrokerName(o.node)
	for i, run := range life.Runs {
		if run.Failed != nil && o.from.Sub(run.Failed.Time) < outageGap && run.Failed.Time.Sub(o.to) < clockSkew && !life.startedBetween(i, o.from) {
			return exited, ""
		}
	}
	for _, run := range life.Runs {
		if run.Began != nil && o.from.Sub(run.Began.Time) < sessionTimeout && run.Began.Time.Sub(o.to) < maxRestart && (run.Started == nil || run.Started.Time.Millis > o.from.Millis) {
			if last := life.LastLineBefore(run.Began.Time); last.Known() && last.Sub(o.from) < clockSkew {
				return restarted, fmt.Sprintf("The log of %s breaks off%s, and goes on with a new start at %s.", name, at(last), run.Began.Time.Clock())
			}
		}
	}
	// A dying broker logs nothing after its peers have begun to complain, give or take their clocks.
	const sameMoment = 250 * time.Millisecond
	gone := o.from.Add(min(retryGap, o.to.Sub(o.from)+sameMoment))
	before := life.LastLineBefore(gone)
	switch after := life.firstLineAfter(gone); {
	case !before.Known() && (!after.Known() || after.Millis > o.to.Millis || len(life.Runs) > 0):
		return noLog, fmt.Sprintf("The log of %s in the input begins only after this.", name)
	case !after.Known() && len(life.Runs) > 0 && life.Runs[len(life.Runs)-1].stoppedCleanly():
		return logEnded, fmt.Sprintf("The log of %s shows a requested shutdown%s, and no start after it.", name, at(life.Runs[len(life.Runs)-1].StopAsked.Time))
	case !after.Known() && slices.ContainsFunc(d.all("heartbeat-failed"), func(e *Episode) bool { return e.Node == o.node && e.End.Sub(before).Abs() < sessionTimeout }):
		return running, fmt.Sprintf("The log of %s shows it running, and unable to reach the controller.", name)
	case !after.Known() && d.isExcerpt() && len(life.Runs) == 0 && o.connection == nil:
		return noLog, fmt.Sprintf("The excerpt from %s ends before this.", name)
	case !after.Known():
		return logEnded, fmt.Sprintf("The log of %s ends%s with no shutdown, as after a kill or the loss of its host.", name, at(before))
	case o.dropped != nil && before.Known() && after.Sub(before) > lostFetches && after.Millis >= o.dropped.Start.Millis:
		return silent, fmt.Sprintf("The log of %s is silent for %s from %s, and goes on without a restart. That fits a frozen JVM, VM or disk.", name, phrase.Duration(after.Sub(before)), before.Clock())
	}
	return running, fmt.Sprintf("The log of %s goes on meanwhile, so it was running.", name)
}

// startedBetween reports whether a run after the i-th had started by t.
func (l *Life) startedBetween(i int, t scan.Time) bool {
	return slices.ContainsFunc(l.Runs[i+1:], func(r *Run) bool { return r.Started != nil && r.Started.Time.Millis < t.Millis })
}
