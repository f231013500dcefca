package narrate

import (
	"cmp"
	"fmt"
	"time"

	"kafka-rca/rules/internal/ask"
	"kafka-rca/rules/internal/drift"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// runEvents tells each run of a process: its version, the downtime before it, and how it ended.
func runEvents(h *history.History, log *history.Log) (events []ask.Event) {
	mark := func(b *history.Burst, more string) {
		if b == nil {
			return
		}
		e := ask.Event{ID: b.Signal.Condition.ID, Text: Event(h, b) + more, Subject: b.About, Count: 1, Quote: b.Quote}
		e.IsStart = b.Does() == spec.CompletesStart
		if !b.Quote.Borrowed {
			e.Span = history.At(b.From)
		}
		events = append(events, e)
	}
	var before *history.Run
	var gap restart
	for _, run := range log.Runs {
		if run.Beside {
			mark(run.Began, ", while the one before it still ran")
			mark(run.Failed, "")
			continue
		}
		gap = gapBetween(h, log, before, run).following(gap)
		if gap.isSilent {
			text := Name(h, log.Writer) + " " + gap.ending
			events = append(events, ask.Event{
				ID: "log-broke-off", Text: text, Subject: log.Writer, Span: history.At(gap.From), Count: 1, Quote: run.First().Quote,
			})
		}
		mark(run.Began, "")
		mark(run.Started, withVersion(run)+gap.downtime())
		if run.StoppedCleanly() {
			mark(run.StopAsked, uptime(run, run.StopAsked))
			mark(run.Stopped, "")
		} else {
			mark(run.Failed, uptime(run, run.Failed))
		}
		before = run
	}
	return events
}

func withVersion(run *history.Run) string {
	if run.Version == "" {
		return ""
	}
	return ", with Kafka " + run.Version
}

func uptime(run *history.Run, end *history.Burst) string {
	if run.Started == nil || end == nil || end.From.Sub(run.Started.From) < time.Second {
		return ""
	}
	return ", after " + phrase.Duration(end.From.Sub(run.Started.From)) + " up"
}

// restart runs from the end of one run to the completed start of the next. An end is unknown if no line gives it.
type restart struct {
	history.Span
	ending   string   // how the earlier run ended, in words that follow the process's name
	isSilent bool     // it logged no end, so From is only its last line
	fall     *restart // the end of the last run that was up, if only failed starts have followed it
}

const failedToStart = "failed to start"

// following lets the downtime run on across a start that failed.
func (r restart) following(earlier restart) restart {
	if r.ending == failedToStart && earlier.From.Known() {
		r.fall = cmp.Or(earlier.fall, &earlier)
	}
	return r
}

// gapBetween takes a nil before for the first run of a log, and a nil next for the last.
func gapBetween(h *history.History, log *history.Log, before, next *history.Run) restart {
	var r restart
	if next != nil && next.Started != nil {
		r.To = next.Started.From
	}
	switch {
	case before != nil && before.StoppedCleanly():
		r.From, r.ending = before.Stop().From, "stopped on request"
	case before != nil && before.Failed != nil && before.Started == nil && before.Began != nil:
		r.From, r.ending = before.Failed.From, failedToStart
	case before != nil && before.Failed != nil:
		r.From, r.ending = before.Failed.From, "exited on an error"
	case next != nil && next.Began != nil && log.Writer.Kind != history.ZooKeeper: // ZooKeeper never logs a shutdown.
		silence, _ := h.Silence(log.Writer, next.Began.From)
		if !silence.From.Known() || before == nil && silence.From.Sub(log.Span().From) < time.Minute {
			break // Those are the first lines of this start.
		}
		r.From, r.ending, r.isSilent = silence.From, "wrote the last line of a run that logs no shutdown", true
		if next.FoundClean {
			r.ending = "wrote the last line of a run whose clean shutdown is not in the input"
		}
	}
	return r
}

func (r restart) downtime() string {
	fall := cmp.Or(r.fall, &r)
	if !r.To.After(fall.From) {
		return ""
	}
	return ", after " + Lapse{Length: r.To.Sub(fall.From), MayBeShorter: fall.isSilent}.String() + " down"
}

// runAccount tells how a node's latest runs ended.
func runAccount(n *ask.Inquiry, log *history.Log) (sentences []string) {
	const told = 3
	h := n.History
	runs := history.Filter(log.Runs, func(run *history.Run) bool { return !run.Beside })
	var before *history.Run
	var gap restart
	var endings []string
	for _, next := range append(runs, nil) {
		gap = gapBetween(h, log, before, next).following(gap)
		before = next
		if gap.ending == "" || !n.Window.Admits(history.At(gap.From).Join(history.At(cmp.Or(gap.To, gap.From)))) {
			continue
		}
		text := fmt.Sprintf("%s %s", Name(h, log.Writer), gap.ending)
		if gap.From.Known() {
			text = fmt.Sprintf("at %s %s", clock(h, gap.From), text)
		}
		switch {
		case gap.To.Known():
			text += fmt.Sprintf("; it was up again at %s%s", gap.To.Beside(gap.From), gap.downtime())
		case next == nil:
			text += "; its log shows no later start"
		}
		sentences, endings = append(sentences, phrase.Sentence(text)), append(endings, gap.ending)
	}
	over := len(sentences) - told
	if over < 2 { // A sentence about one more run may as well be that run's.
		return sentences
	}
	var counts []string
	for _, same := range history.GroupBy(endings[:over], func(ending string) string { return ending }) {
		counts = append(counts, fmt.Sprintf("%s (%d)", same[0], len(same)))
	}
	earlier := fmt.Sprintf("%s ended %s: it %s. The timeline has each.", Name(h, log.Writer), phrase.Count(over, "earlier run"), phrase.List(counts))
	return append([]string{phrase.Sentence(earlier)}, sentences[over:]...)
}

// changeEvents tells the changes of settings and versions, one event for all that a subject made at once.
func changeEvents(n *ask.Inquiry) (events []ask.Event) {
	type occasion struct {
		of        history.Subject
		at        history.Time
		isVersion bool
	}
	changes := history.Filter(drift.Changes(n.History, n.Window.Span), func(c drift.Change) bool { return n.Wants(c.After.Of) })
	for _, same := range history.GroupBy(changes, func(c drift.Change) occasion {
		return occasion{c.After.Of, c.At, c.After.Key == drift.Version}
	}) {
		first := same[0]
		e := ask.Event{
			ID: "setting-changed", Text: Changed(n.History, same), Subject: first.After.Of,
			Span: history.At(first.At), Count: 1, Quote: first.After.Quote,
		}
		if first.After.Key == drift.Version {
			e.ID = "version-changed"
		}
		events = append(events, e)
	}
	return events
}
