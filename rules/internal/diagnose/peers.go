package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

const (
	// clockSkew is how far two hosts' clocks may differ before their order counts as known.
	clockSkew = 5 * time.Second
	// outageGap joins what different logs say about one absence of a broker.
	outageGap = 10 * time.Minute
	// lostFetches is how long followers must fail to fetch to show a crash. In a clean stop
	// the leaders move first, and the followers fail once or twice at most.
	lostFetches = 5 * time.Second
	// sessionTimeout is the longest default time from a broker's last heartbeat to its removal.
	sessionTimeout = 18 * time.Second
)

// outage is what the rest of the cluster says about one absence of a broker.
type outage struct {
	node       int
	from, to   scan.Time
	episodes   []*Episode // the earliest first
	connection *Episode   // failed connections
	dropped    *Episode   // the controller's fencing, or its removal from ZooKeeper
}

// checkPeers decides whether an accused broker was down, frozen or only out of reach.
func (d *diagnosis) checkPeers() {
	accusations := d.all("peer-connection-failed", "broker-fenced", "broker-down")
	slices.SortStableFunc(accusations, func(a, b *Episode) int {
		return cmp.Or(cmp.Compare(b.Start.Detail, a.Start.Detail), cmp.Compare(a.Start.Millis, b.Start.Millis))
	})
	for _, own := range groupBy(accusations, func(e *Episode) int { return e.Node }) {
		var outages []*outage
		for _, e := range own {
			if last := len(outages) - 1; last < 0 || e.Start.Comparable(outages[last].to) && e.Start.Sub(outages[last].to) > outageGap {
				outages = append(outages, &outage{node: e.Node, from: e.Start, to: e.End})
			}
			outages[len(outages)-1].add(e)
		}
		for _, o := range outages {
			d.judgeOutage(o)
		}
	}
	for _, e := range d.all("unclean-stop") {
		d.judgeSilentOutage(e)
	}
}

// judgeSilentOutage finds the absence of a broker that no peer complained of by name. When
// ZooKeeper's controller dies, the others only elect a new one.
func (d *diagnosis) judgeSilentOutage(stop *Episode) {
	life := d.life(scan.Writer{Node: stop.Node}, stop.Start.Detail)
	if stop.weak || life == nil || slices.ContainsFunc(d.all("broker-down", "broker-exited", "oom-killed"), func(e *Episode) bool { return e.Node == stop.Node }) {
		return
	}
	for _, run := range life.Runs {
		if run.Began == nil || run.Began.Time.Sub(stop.Start).Abs() > maxRestart {
			continue
		}
		last := life.LastLineBefore(run.Began.Time)
		for _, s := range slices.Concat(d.sightings["controller-elected"], d.sightings["partition-offline"]) {
			if last.Comparable(s.first) && s.Writer.Node != stop.Node && last.Millis < s.first.Millis && s.first.Millis < run.Began.Time.Millis {
				down := d.add("broker-down", stop.Node, spec.Likely, s.first, s.quote, run.Began.Quote)
				d.declareDown(&outage{node: stop.Node, from: s.first, to: s.first, dropped: down}, fmt.Sprintf("The log of %s breaks off%s.", BrokerName(stop.Node), at(last)))
				return
			}
		}
	}
}

func (o *outage) add(e *Episode) {
	if o.episodes = append(o.episodes, e); e.End.Detail == o.to.Detail && e.End.Millis > o.to.Millis {
		o.to = e.End
	}
	if e.Is("peer-connection-failed") {
		o.connection = cmp.Or(o.connection, e)
	} else {
		o.dropped = cmp.Or(o.dropped, e)
	}
}

func (d *diagnosis) judgeOutage(o *outage) {
	state, note := d.presenceIn(o)
	if o.dropped == nil && state != exited && state != restarted {
		if reason := d.connectionReason(o); reason != nil {
			reason.explains = append(reason.explains, o.connection)
			return
		}
		alive := state == running && o.connection.duration() < lostFetches
		if o.connection.weak = alive || !d.lasted(o.connection) && !d.leftISR(o); o.connection.weak || d.judgeSelfAccuser(o) {
			return
		}
	}
	switch {
	case state == exited || state == logEnded || state == restarted:
		d.declareDown(o, note)
	case o.dropped != nil && state != noLog:
		d.declareFenced(o, note)
	case o.dropped != nil && d.looksDown(o):
		d.declareDown(o, note)
	case o.dropped != nil:
	case state != noLog:
		e := d.derive("peer-unreachable", o.node, spec.Likely, o.connection)
		e.Clause, e.Notes = BrokerName(o.node)+" could not be reached by its peers", []string{note}
	case d.onlyVoterOf(o):
		d.derive("controller-unreachable", scan.NoNode, spec.Likely, o.connection)
	case o.wasRefused():
		d.declareDown(o, note)
	default:
		d.derive("peer-unreachable", o.node, spec.Possible, o.connection).Clause = BrokerName(o.node) + " did not answer its peers"
	}
}

// connectionReason returns a fault that the accusers logged as the reason why they could not connect.
func (d *diagnosis) connectionReason(o *outage) *Episode {
	for _, e := range d.episodes {
		dns := e.Is("dns-failure") && (e.Node == o.node || e.Node == scan.NoNode)
		security := e.Condition.Family == "security" && slices.ContainsFunc(e.sightings, func(s sighting) bool {
			connecting := strings.Contains(s.quote.Head.Text, "failed authentication due to") && slices.Contains(o.connection.Loggers(), s.Writer.Node)
			return connecting || sharesRecord(o.connection, s)
		})
		if (dns || security) && !e.Client && e.overlaps(o.connection, time.Minute) {
			return e
		}
	}
	return nil
}

// lasted reports whether failed connections, with nothing else against the broker, are more than a restart leaves.
func (d *diagnosis) lasted(e *Episode) bool {
	for _, own := range groupBy(e.sightings, func(s sighting) scan.Writer { return s.Writer }) {
		for _, burst := range bursts(own, calmTime) {
			first, last := span(burst)
			// The retries have ended if the log goes on for longer than they were apart.
			quiet := min(retryGap, time.Second+last.Sub(first))
			if d.isExcerpt() {
				quiet = retryGap
			}
			if !first.Known() || last.Sub(first) >= stopGrace || !d.logsOn(burst[0], last, quiet) {
				return true
			}
			if fetches := filter(burst, func(s sighting) bool { return strings.Contains(s.quote.Head.Text, "ReplicaFetcher") }); len(fetches) > 0 {
				if first, last = span(fetches); last.Sub(first) >= lostFetches {
					return true
				}
			}
		}
	}
	return false
}

// leftISR reports whether a leader had to drop the broker, which a clean stop never makes it do.
func (d *diagnosis) leftISR(o *outage) bool {
	return slices.ContainsFunc(d.all("isr-shrunk"), func(e *Episode) bool { return e.Node == o.node && e.overlaps(o.connection, time.Minute) })
}

// looksDown judges a dropped broker whose own log is missing. One that is let back in
// without registering again was never restarted.
func (d *diagnosis) looksDown(o *outage) bool {
	if o.dropped.Is("broker-down") {
		return true
	}
	_, registered := d.next(o.node, o.from, "broker-registered")
	if _, unfenced := d.next(o.node, o.from, "broker-unfenced"); unfenced || registered {
		return registered
	}
	return o.connection != nil || slices.ContainsFunc(d.Settings.partitions, func(p partitionRow) bool { return slices.Contains(p.missing(), o.node) })
}

// wasRefused tells a closed port from a peer that accepts connections and does not answer.
func (o *outage) wasRefused() bool {
	return slices.ContainsFunc(o.connection.sightings, func(s sighting) bool {
		cause := s.quote.Cause.Text
		if strings.Contains(cause, "Timeout") || strings.Contains(cause, "NoRoute") {
			return false
		}
		return !withSignal("fetch", "trace-only")(s) || strings.Contains(cause, "failed") || strings.Contains(cause, "refused")
	})
}

func (d *diagnosis) declareDown(o *outage, note string) {
	var down *Episode
	others := filter(o.episodes, func(e *Episode) bool { return !e.Is("broker-down") })
	if o.dropped != nil && o.dropped.Is("broker-down") {
		down = o.dropped
		down.Start, down.End, down.explains = o.from, o.to, others
	} else {
		down = d.derive("broker-down", o.node, spec.Likely, others...)
	}
	if down.Clause = BrokerName(o.node) + " was gone for the rest of the cluster"; note != "" {
		down.Notes = append(down.Notes, note)
	}
	down.Summary = phrase.Sentence(fmt.Sprintf("%s went down%s, and no log here says why", BrokerName(o.node), strings.Replace(at(o.from), " at ", " by ", 1)))
	// A stopped pod's name stops resolving.
	down.explains = append(down.explains, filter(d.all("dns-failure"), func(e *Episode) bool { return e.Node == o.node && e.overlaps(down, outageGap) })...)
}

func (d *diagnosis) declareFenced(o *outage, note string) {
	for _, e := range o.episodes {
		if e.Is("broker-down") { // ZooKeeper's controller words it the same for a dead broker and a live one.
			e.Condition = d.catalog.Get("broker-fenced")
			e.Impact = e.Condition.Impact
		}
	}
	o.dropped.Notes = append(o.dropped.Notes, note)
}
