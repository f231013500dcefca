package diagnose

import (
	"slices"
	"time"

	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// settleTime is how long after "started" the cluster still prints the warnings of a start.
	settleTime = 2 * time.Second
	// rejoinTime is how long peers take to notice that a restarted broker is back.
	rejoinTime = 10 * time.Second
	// unfinishedStart is how much of a start is excused when the log ends before "started".
	unfinishedStart = 15 * time.Second
	// latePeer is how much later than this node another may start, in one cluster start.
	latePeer = time.Minute
	// A clean stop is a restart if the broker is back within maxRestart. If not, its peers'
	// complaints are excused for stopGrace, and then show that it is down.
	maxRestart, stopGrace = 15 * time.Minute, 2 * time.Minute
	// retryGap is longer than the reconnect back-off, so a silence this long means that retries ended.
	retryGap = 3 * time.Second
	// An effect has passed if it lasted at most briefEffect, and the log went on for calmTime after it.
	briefEffect, briefCause, calmTime = 30 * time.Second, 5 * time.Second, time.Minute
)

// window is a clean start or stop of one node.
type window struct {
	writer   scan.Writer
	from, to scan.Time
	stop     bool
}

func (w window) holds(t scan.Time) bool {
	return t.Detail == w.from.Detail && w.from.Millis <= t.Millis && t.Millis <= w.to.Millis
}

func (d *diagnosis) findWindows() {
	for _, life := range d.Lives {
		for i, run := range life.Runs {
			d.addStartWindow(life, run)
			if !run.stoppedCleanly() {
				continue
			}
			var back scan.Time
			if i+1 < len(life.Runs) && life.Runs[i+1].Started != nil {
				back = life.Runs[i+1].Started.Time
			}
			d.addStopWindow(life.Writer, run.StopAsked.Time, back)
		}
	}
	// The controller's log shows the clean stops of brokers whose own logs are missing.
	for _, s := range d.sightings["broker-leaving"] {
		var back scan.Time
		if next, ok := d.next(s.blamed, s.first, "broker-unfenced", "broker-registered"); ok {
			back = next.first
		}
		d.addStopWindow(scan.Writer{Node: s.blamed}, s.first, back)
	}
}

func (d *diagnosis) addStartWindow(life *Life, run *Run) {
	switch {
	case run.Started != nil && run.Began != nil:
		d.windows = append(d.windows, window{writer: life.Writer, from: run.Began.Time, to: run.Started.Time.Add(settleTime)})
	case run.Started != nil:
		d.windows = append(d.windows, window{writer: life.Writer, from: run.Started.Time.Add(-unfinishedStart), to: run.Started.Time.Add(settleTime)})
	case run.Began != nil && run.Failed == nil && !d.isExcerpt():
		d.windows = append(d.windows, window{writer: life.Writer, from: run.Began.Time, to: run.Began.Time.Add(unfinishedStart)})
	}
}

func (d *diagnosis) addStopWindow(writer scan.Writer, asked, back scan.Time) {
	w := window{writer: writer, from: asked.Add(-time.Second), to: asked.Add(stopGrace), stop: true}
	if back.Comparable(asked) && back.Sub(asked) <= maxRestart {
		w.to = back.Add(settleTime)
	}
	d.windows = append(d.windows, w)
}

// next returns the first sighting about a node, of one of these conditions, after t.
func (d *diagnosis) next(node int, t scan.Time, ids ...string) (first sighting, ok bool) {
	for _, id := range ids {
		i := slices.IndexFunc(d.sightings[id], func(s sighting) bool {
			return s.blamed == node && s.last.Detail == t.Detail && s.last.Millis > t.Millis
		})
		if i >= 0 && (!ok || d.sightings[id][i].first.Millis < first.first.Millis) {
			first, ok = d.sightings[id][i], true
		}
	}
	return first, ok
}

// withoutExcused drops the sightings that a clean start or stop explains. A stop explains all
// that falls inside it. A start explains only a burst that also ends with it.
func (d *diagnosis) withoutExcused(c *spec.Condition, list []sighting) []sighting {
	type source struct {
		writer scan.Writer
		blamed int
	}
	var kept []sighting
	for _, own := range groupBy(list, func(s sighting) source { return source{s.Writer, s.blamed} }) {
		windows := filter(d.windows, func(w window) bool { return w.bearsOn(c, own[0]) })
		for _, burst := range bursts(own, retryGap) {
			if !slices.ContainsFunc(windows, func(w window) bool { return d.explainsBurst(w, c, burst) }) {
				kept = append(kept, filter(burst, func(s sighting) bool {
					return !slices.ContainsFunc(windows, func(w window) bool { return w.stop && w.holds(s.first) && w.holds(s.last) })
				})...)
			}
		}
	}
	slices.SortStableFunc(kept, compareSightings)
	return kept
}

// bearsOn reports whether the window's node has to do with a sighting. A complaint about a
// broker is excused by that broker's restart, or by the restart of the one that complains.
func (w window) bearsOn(c *spec.Condition, s sighting) bool {
	if c.Subject != spec.OfPeer || s.blamed == scan.NoNode {
		return true
	}
	return w.writer.Node == s.blamed || w.writer == s.Writer && !c.Is("broker-fenced", "broker-down")
}

func (d *diagnosis) explainsBurst(w window, c *spec.Condition, burst []sighting) bool {
	first, last := span(burst)
	if !w.holds(first) {
		return false
	}
	if over := last.Sub(w.to); over > 0 {
		limit := latePeer
		if w.stop {
			limit = rejoinTime
		}
		return c.Kind == spec.Effect && c.Impact == spec.Degraded && over <= limit && d.logsOn(burst[0], last, retryGap)
	}
	// Something that begins as the start ends, and that the log ends on, has not been seen to pass.
	return w.stop || w.to.Sub(last) >= settleTime || c.Kind == spec.Effect && c.Impact == spec.Degraded || d.logsOn(burst[0], last, retryGap)
}

// counts reports whether the sightings of one signal are enough for an incident. Repeats that
// an excerpt ends on count as lasting, as nothing shows that they stopped.
func (d *diagnosis) counts(list []sighting) bool {
	signal := list[0].Signal
	if signal.Supporting || total(list) < int64(signal.AtLeast) {
		return false
	}
	return signal.Lasts == 0 || slices.ContainsFunc(bursts(list, signal.Lasts/2), func(burst []sighting) bool {
		first, last := span(burst)
		return first.Known() && last.Sub(first) >= signal.Lasts || d.isExcerpt() && total(list) > 1 && !d.logsOn(burst[0], last, retryGap)
	})
}

// excerptRecords is the size below which someone must have picked the lines.
const excerptRecords = 60

// isExcerpt reports whether the input is a paste, whose lines are the question, and not a whole log.
func (d *diagnosis) isExcerpt() bool { return d.facts.Totals.Records <= excerptRecords }

// passed reports whether an episode was over so soon that it is no incident by itself.
func (d *diagnosis) passed(e *Episode) bool {
	c, last := e.Condition, e.sightings[len(e.sightings)-1]
	if c.Family == "startup" && c.Subject == spec.OfNode { // It did not stop the start that it belongs to.
		started, ok := d.next(last.blamed, last.last, "broker-started")
		run := d.runOf(last)
		return ok && started.first.Sub(e.Start) <= stopGrace && (run == nil || run.Failed == nil) && d.runOf(e.sightings[0]) == run && e.Start.Known()
	}
	if !c.Routine || !e.Start.Known() || e.Impact == spec.NodeDown || c.Is("broker-fenced", "partition-offline", "isr-shrunk") {
		return false
	}
	if cleared, ok := d.clearing(c, e.Node, last); ok && cleared.first.Sub(e.Start) <= rejoinTime {
		return true
	}
	brief := briefCause
	if c.Kind == spec.Effect {
		brief = briefEffect
	} else if d.isExcerpt() {
		return false
	}
	return e.duration() <= brief && d.logsOn(last, e.End, calmTime) && len(c.ClearedBy) == 0
}

// clearing returns the first sighting after last that clears condition c on a node.
func (d *diagnosis) clearing(c *spec.Condition, node int, last sighting) (first sighting, ok bool) {
	for _, id := range c.ClearedBy {
		for _, s := range d.sightings[id] {
			sameNode := s.blamed == node || node == scan.NoNode || s.blamed == scan.NoNode || c.ID == "controller-unreachable"
			if sameNode && isAfter(s, last) && (!ok || compareSightings(s, first) < 0) {
				first, ok = s, true
			}
		}
	}
	return first, ok
}

// isAfter reports whether a is known to follow b.
func isAfter(a, b sighting) bool {
	if a.first.Comparable(b.last) && a.first.Millis != b.last.Millis {
		return a.first.Millis > b.last.Millis
	}
	return a.quote.File == b.quote.File && a.quote.Match.Number > b.quote.Match.Number
}
