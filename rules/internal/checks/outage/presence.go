package outage

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// What a broker's own log says about an outage.
const (
	noLog          spec.Fact = "log-missing"
	logBeginsLater spec.Fact = "log-begins-later"
	logCoarse      spec.Fact = "log-coarse" // its silences around then were not kept
	exited         spec.Fact = "log-shows-exit"
	stopped        spec.Fact = "log-shows-stop"
	logEnded       spec.Fact = "log-ends"
	restarted      spec.Fact = "log-shows-restart"
	silent         spec.Fact = "log-pauses" // it logged nothing, and then went on without a start
	running        spec.Fact = "log-goes-on"
)

var (
	presences = []spec.Fact{noLog, logBeginsLater, logCoarse, exited, stopped, logEnded, restarted, silent, running}
	// presenceValues are the ends and the length of the silence in its log.
	presenceValues = []string{"last_line", "next_line", "silence"}
)

const (
	// sessionTimeout is the longest default time from a broker's last heartbeat to its removal.
	sessionTimeout = 18 * time.Second
	// sameMoment is how long a dying broker may log after its peers have begun to complain.
	sameMoment = 250 * time.Millisecond
)

type presence struct {
	state   spec.Fact
	silence history.Span
}

func (p presence) isGone() bool {
	return slices.Contains([]spec.Fact{exited, stopped, logEnded, restarted}, p.state)
}

func (p presence) describe(f check.Finding) check.Finding {
	return f.With(p.state, check.Values{
		"last_line": p.silence.From.String(),
		"next_line": p.silence.To.Beside(p.silence.From),
		"silence":   phrase.Duration(p.silence.Length()),
	})
}

func (o *outage) presence() presence {
	from := o.span.From
	if !o.broker.IsNode() || !from.Known() || o.LogOf(o.broker, from) == nil {
		return presence{state: noLog}
	}
	if o.hadFailed(from) || o.hadFailed(o.span.To.Add(check.ClockSkew)) {
		return presence{state: exited}
	}
	if away, ok := o.restart(); ok {
		return away
	}
	silence, known := o.Silence(o.broker, from.Add(min(check.RetryGap, o.span.Length()+sameMoment)))
	run := o.RunAt(o.broker, from)
	seen := presence{state: running, silence: silence}
	switch {
	case !known:
		seen.state = logCoarse
	case !silence.From.Known() && (silence.To.After(o.span.To) || o.RunAt(o.broker, silence.To) != nil):
		seen.state = logBeginsLater
	case run != nil && run.StoppedCleanly() && !run.Stop().From.After(o.span.To):
		seen.state, seen.silence.From = stopped, run.Stop().From
	case silence.To.Known() && o.dropped != nil && silence.Length() > lostFetches && !silence.To.Before(o.dropped.From):
		seen.state = silent
	case silence.To.Known() || o.failedHeartbeats(silence.From):
	case run == nil && o.connection == nil: // A few lines from it, which end before this, show nothing.
		seen.state = noLog
	default:
		seen.state = logEnded
	}
	return seen
}

func (o *outage) hadFailed(by history.Time) bool {
	run := o.RunAt(o.broker, by)
	return run != nil && run.Failed != nil && !run.Beside && run.Failed.From.Before(o.span.To.Add(check.ClockSkew))
}

// restart finds a start that the log went on with. The controller may drop a broker that is starting again already.
func (o *outage) restart() (presence, bool) {
	from := o.span.From
	for _, began := range o.Doing(spec.BeginsRun, o.broker, history.Since(from.Add(-sessionTimeout))) {
		run := o.RunOf(began)
		if run == nil || run.Began != began || run.Beside || run.Started != nil && !run.Started.From.After(from) {
			continue
		}
		away, known := o.Silence(o.broker, began.From)
		if !known || !away.From.Known() || away.From.Sub(from) >= check.ClockSkew {
			return presence{}, false
		}
		if before := o.RunAt(o.broker, away.From); before != nil && before != run && before.StoppedCleanly() {
			return presence{state: stopped, silence: history.Span{From: before.Stop().From, To: away.To}}, true
		}
		return presence{state: restarted, silence: away}, true
	}
	return presence{}, false
}

// failedHeartbeats reports whether the log ends on the broker's own attempts to reach the controller.
func (o *outage) failedHeartbeats(lastLine history.Time) bool {
	return len(o.Bursts(heartbeatFailed, o.broker, history.At(lastLine).Widen(sessionTimeout))) > 0
}
