package outage

import (
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/isolation"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// connectionReason returns a fault that the accusers logged as the reason why they could not connect.
func (o *outage) connectionReason() *check.Finding {
	isCause := func(c *spec.Condition) bool { return c.Kind == spec.Cause }
	for _, f := range o.FindingsWhere(history.Anyone, o.connection.Widen(check.LateNotice), isCause) {
		namesBroker := f.Is(dnsFailure) && f.Subject.MayBe(o.broker)
		if !f.OnlyClients() && (namesBroker || f.SharesRecord(o.connection)) {
			return f
		}
	}
	return nil
}

// lasted reports whether failed connections, with nothing else against the broker, are more than a restart leaves.
func (o *outage) lasted() bool {
	if o.connection.Weight == check.Supporting {
		return false
	}
	for _, own := range o.connection.Bursts.ByWriter() {
		for _, spell := range own.Split(check.CalmTime) {
			span := spell.Span()
			hasEnded := o.LogsAfter(own[0].Writer, span.To.Add(check.RetryGap))
			fetches := spell.Where(func(b *history.Burst) bool { return b.Quote.Value("fetcher") != "" })
			if !hasEnded || spell.Steady(check.CalmTime) >= check.StopGrace || fetches.Steady(check.CalmTime) >= lostFetches {
				return true
			}
		}
	}
	return false
}

// dialledItselfEarly recognises the one attempt of a starting controller to reach its own broker, which
// does not listen yet. A wrong address gives ten attempts a second.
func (o *outage) dialledItselfEarly() bool {
	const linesOfOneAttempt = 2
	justBefore := history.Span{From: o.connection.From.Add(-check.RejoinTime), To: o.connection.From}
	isOwn := slices.Equal(o.connection.Bursts.Writers(), []history.Subject{o.broker})
	return isOwn && o.connection.Count <= linesOfOneAttempt && len(o.History.Bursts(startWarning, o.broker, justBefore)) > 0
}

// leftISR reports whether a leader had to drop the broker, which a clean stop never makes it do.
func (o *outage) leftISR() bool {
	id, named := o.broker.ID()
	shrinks := o.Bursts(isrShrunk, history.Anyone, o.connection.Widen(check.LateNotice))
	return named && slices.ContainsFunc(shrinks, func(b *history.Burst) bool {
		return slices.Contains(history.ShrinkOf(b).Dropped, id)
	})
}

// wasRefused tells a closed port from a peer that does not answer.
func (o *outage) wasRefused() bool {
	return slices.ContainsFunc(o.connection.Bursts, func(b *history.Burst) bool {
		if b.Is(unanswered) || b.Quote.Value("timed-out") != "" {
			return false
		}
		return !b.Is(lostConnection) || b.Quote.Value("refused") != ""
	})
}

// onlyUnanswered reports whether the broker still accepted connections, as a frozen process does.
func (o *outage) onlyUnanswered() bool {
	if o.connection == nil || !o.connection.Bursts.Has(unanswered) {
		return false
	}
	timedOut := slices.ContainsFunc(o.connection.Bursts, func(b *history.Burst) bool { return b.Quote.Value("timed-out") != "" })
	return !timedOut && !o.wasRefused()
}

// judgeSelfAccuser handles a broker that cannot even reach its own advertised address. Its
// complaints then say nothing about whether its peers are running.
func (o *outage) judgeSelfAccuser() bool {
	accusers := history.Filter(o.connection.Bursts.Writers(), history.Subject.IsNode)
	if len(accusers) != 1 {
		return false
	}
	accuser := accusers[0]
	all := o.Findings(history.Anyone, o.connection.Widen(check.LateNotice), connectionFailed)
	if !slices.ContainsFunc(all, func(f *check.Finding) bool {
		return f.Subject == accuser && slices.Contains(f.Bursts.Writers(), accuser)
	}) {
		return false
	}
	of := peerUnreachable
	if o.broker == accuser && len(all) == 1 {
		of = listenerMisconfigured
	}
	f := check.FromFindings(of, o.broker, spec.Likely, o.connection)
	o.Conclude(f.With(selfAccuser, check.Values{"accuser": accuser.Name}), o.connection)
	return true
}

// unreachable starts a finding that says who could not reach the broker, and at which address.
func (o *outage) unreachable() check.Finding {
	f := check.FromFindings(peerUnreachable, o.broker, spec.Likely, o.connection)
	f = f.Giving(isolation.Dialled(o.Pass, o.connection.Bursts[0]))
	accusers := o.connection.Bursts.Writers()
	if len(accusers) == 1 && accusers[0].IsNode() {
		return f.With(oneAccuser, check.Values{"accuser": accusers[0].Name})
	}
	return f
}
