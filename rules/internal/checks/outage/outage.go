// Package outage decides whether a broker that others complain of was down, frozen or only out of reach.
package outage

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/host"
	"kafka-rca/rules/internal/checks/isolation"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	connectionFailed      check.Ref = "peer-connection-failed"
	viaQuorum             check.Ref = "peer-connection-failed/quorum"
	unanswered            check.Ref = "peer-connection-failed/unanswered"
	lostConnection        check.Ref = "peer-connection-failed/lost"
	brokerFenced          check.Ref = "broker-fenced"
	brokerDown            check.Ref = "broker-down"
	peerUnreachable       check.Ref = "peer-unreachable"
	controllerUnreachable check.Ref = "controller-unreachable"
	listenerMisconfigured check.Ref = "listener-misconfigured"
	brokerRegistered      check.Ref = "broker-registered"
	brokerUnfenced        check.Ref = "broker-unfenced"
	controllerElected     check.Ref = "controller-elected"
	partitionOffline      check.Ref = "partition-offline"
	heartbeatFailed       check.Ref = "heartbeat-failed"
	dnsFailure            check.Ref = "dns-failure"
	isrShrunk             check.Ref = "isr-shrunk"
	startWarning          check.Ref = "startup-noise/start"
	uncleanStop           check.Ref = "unclean-stop"

	noAnswer    spec.Fact = "no-answer"    // it accepts connections, or at least refuses none
	selfAccuser spec.Fact = "self-accuser" // the one that complains cannot reach itself either
	oneAccuser  spec.Fact = "one-accuser"  // only one node complains
)

// Check judges each absence of a broker.
var Check = &check.Check{
	Name: "outage",
	Reads: []check.Ref{
		connectionFailed, viaQuorum, unanswered, lostConnection, brokerRegistered, brokerUnfenced, controllerElected,
		partitionOffline, heartbeatFailed, dnsFailure, isrShrunk, uncleanStop, startWarning,
	},
	Raises: []check.Raise{
		{Condition: brokerDown, Facts: append(presences, outlived), Values: append(presenceValues, "last_down")},
		{Condition: brokerFenced, Facts: presences, Values: presenceValues},
		{Condition: peerUnreachable, Facts: append(presences, noAnswer, selfAccuser, oneAccuser), Values: append(presenceValues, "accuser", "host", "port")},
		{Condition: listenerMisconfigured, Facts: []spec.Fact{selfAccuser}, Values: []string{"accuser"}},
		{Condition: controllerUnreachable},
	},
	Settings: []string{"controller.quorum.voters"},
	Requires: []*check.Check{host.Check, isolation.Check},
	Run:      run,
}

// lostFetches is how long followers must fail to fetch to show a crash. In a clean stop the leaders
// move first, and the followers fail once or twice at most.
const lostFetches = 5 * time.Second

// outage is what the rest of the cluster says about one absence of a broker.
type outage struct {
	*check.Pass
	broker     history.Subject
	span       history.Span
	findings   []*check.Finding // the earliest first
	connection *check.Finding   // failed connections
	dropped    *check.Finding   // the controller's fencing, or its removal from ZooKeeper
}

func run(p *check.Pass) {
	accusations := p.Findings(history.Anyone, history.Always, connectionFailed, brokerFenced, brokerDown)
	accusations = history.Filter(accusations, func(f *check.Finding) bool { return !p.IsExplained(f) })
	for _, own := range history.GroupBy(accusations, func(f *check.Finding) history.Subject { return f.Subject }) {
		var o *outage
		for _, f := range own {
			if o != nil && o.isOverBefore(f) {
				o.judge()
				o = nil
			}
			o = cmp.Or(o, &outage{Pass: p, broker: f.Subject, span: f.Span})
			o.add(f)
		}
		o.judge()
	}
	for _, stop := range p.Findings(history.Anyone, history.Always, uncleanStop) {
		judgeUnmissed(p, stop)
	}
	orderStarts(p)
}

func (o *outage) isOverBefore(f *check.Finding) bool {
	back := o.Return(o.broker, o.span.From)
	cameBack := back != nil && back.From.Before(f.From) && f.From.After(o.span.To)
	return cameBack || f.From.Sub(o.span.To) > check.OutageGap
}

func (o *outage) add(f *check.Finding) {
	o.findings, o.span = append(o.findings, f), o.span.Join(f.Span)
	if f.Is(connectionFailed) {
		o.connection = cmp.Or(o.connection, f)
	} else {
		o.dropped = cmp.Or(o.dropped, f)
	}
}

func (o *outage) judge() {
	seen := o.presence()
	if o.dropped != nil {
		o.judgeDropped(seen)
		return
	}
	if seen.state == exited || seen.state == restarted {
		o.reportDown(seen)
		return
	}
	if reason := o.connectionReason(); reason != nil {
		o.Explain(reason, o.connection)
		return
	}
	isBlip := seen.state == running && o.connection.Length() < lostFetches
	if (isBlip || !o.lasted() || o.dialledItselfEarly()) && !o.leftISR() {
		o.Demote(o.connection, check.Brief)
		return
	}
	if !o.judgeSelfAccuser() {
		o.judgeUnreached(seen)
	}
}

// judgeDropped judges a broker that the controller gave up on.
func (o *outage) judgeDropped(seen presence) {
	switch {
	case seen.isGone() && (seen.state != logEnded || !o.onlyUnanswered()):
		o.reportDown(seen)
	case seen.state == noLog || seen.state == logBeginsLater:
		if o.looksDown() {
			o.reportDown(seen)
		}
	default:
		for _, f := range o.findings {
			if !f.Is(connectionFailed) { // ZooKeeper's controller words it the same for a dead broker and a live one.
				o.Replace(seen.describe(f.As(brokerFenced)), f)
			}
		}
	}
}

// judgeUnreached judges a broker that its peers could not reach for long, and that the controller kept.
func (o *outage) judgeUnreached(seen presence) {
	unreachable := o.unreachable()
	hasLog := seen.state != noLog && seen.state != logBeginsLater
	switch {
	case seen.state == logEnded && !o.wasRefused(): // A hung broker is silent too.
		o.Conclude(seen.describe(unreachable).With(noAnswer, nil), o.connection)
	case seen.isGone():
		o.reportDown(seen)
	case hasLog:
		o.Conclude(seen.describe(unreachable), o.connection)
	case o.isOnlyVoter():
		o.Conclude(check.FromFindings(controllerUnreachable, history.Subject{}, spec.Likely, o.connection), o.connection)
	case o.wasRefused():
		o.reportDown(seen)
	default:
		unreachable.Confidence = spec.Possible
		o.Conclude(unreachable.With(noAnswer, nil), o.connection)
	}
}

func (o *outage) reportDown(seen presence) {
	own := history.Filter(o.findings, func(f *check.Finding) bool { return f.Is(brokerDown) })
	others := history.Filter(o.findings, func(f *check.Finding) bool { return !f.Is(brokerDown) })
	down := check.FromFindings(brokerDown, o.broker, spec.Likely, slices.Concat(own, others)...)
	for _, f := range own {
		down.Bursts = history.Merge(down.Bursts, f.Bursts)
	}
	reported := o.Replace(seen.describe(down), own...)
	o.Explain(reported, others...)
	// A stopped pod's name stops resolving.
	o.Explain(reported, o.Findings(o.broker, o.span.Widen(check.OutageGap), dnsFailure)...)
}

// looksDown judges a dropped broker whose own log is missing. One that is let back in without
// registering again was never restarted.
func (o *outage) looksDown() bool {
	if o.dropped.Is(brokerDown) {
		return true
	}
	if back := o.Return(o.broker, o.span.From); back != nil {
		return !back.Is(brokerUnfenced)
	}
	id, _ := o.broker.ID()
	isMissing := func(row history.PartitionRow) bool { return slices.Contains(row.Missing(), id) }
	return o.connection != nil && !o.onlyUnanswered() || o.connection == nil && slices.ContainsFunc(o.Settings.Partitions, isMissing)
}

// isOnlyVoter reports whether all that is known is that a controller cannot be reached, with nothing
// to show that other voters still form a quorum.
func (o *outage) isOnlyVoter() bool {
	const smallestMajority = 3 // voters, of which one can be lost
	onlyQuorum := len(o.connection.Bursts.Of(viaQuorum)) == len(o.connection.Bursts)
	elected := o.Bursts(controllerElected, history.Anyone, o.span.Widen(check.OutageGap))
	return onlyQuorum && len(o.Voters(o.span.From)) < smallestMajority && len(elected) == 0
}

// judgeUnmissed finds the absence of a broker that no peer complained of by name. When ZooKeeper's
// controller dies, the others only elect a new one.
func judgeUnmissed(p *check.Pass, stop *check.Finding) {
	away, known := p.Silence(stop.Subject, stop.From)
	if stop.Weight != check.Full || !known || !away.From.Before(stop.From) {
		return
	}
	signs := history.Merge(p.Bursts(controllerElected, history.Anyone, away), p.Bursts(partitionOffline, history.Anyone, away))
	signs = signs.Where(func(b *history.Burst) bool {
		witness := p.RunOf(b)
		ranThrough := witness == nil || witness.Began == nil || witness.Began.From.Before(away.From)
		return b.Writer != stop.Subject && ranThrough && b.From.After(away.From) && b.From.Before(stop.From)
	})
	leavesDown := func(c *spec.Condition) bool { return c.Does.LeavesDown() && c.Does != spec.RevealsKill }
	if len(signs) == 0 || len(p.FindingsWhere(stop.Subject, away.Widen(check.LateNotice), leavesDown)) > 0 {
		return
	}
	down := check.Finding{Of: brokerDown, Subject: stop.Subject, Span: signs[0].Span, Confidence: spec.Likely}
	seen := presence{state: restarted, silence: away}
	p.Conclude(seen.describe(down.Citing(signs[0].Quote, stop.Proof[0])), stop)
}
