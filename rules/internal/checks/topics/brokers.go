package topics

import (
	"regexp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	listenerMisconfigured check.Ref = "listener-misconfigured"

	notListed           spec.Fact = "not-listed"
	advertisesLocalhost spec.Fact = "advertises-localhost"
)

var (
	loopback = regexp.MustCompile(`(^|[ /])(localhost|127\.\d+\.\d+\.\d+):\d`)
	// askedAddress is how kcat's title names a broker that it reached by the address it was given.
	askedAddress = regexp.MustCompile(`/bootstrap\)`)
)

// brokerList returns the last list of brokers from kcat -L. Its Dump is nil if there is none.
func brokerList(p *check.Pass) (list history.Typed[*parse.BrokerList]) {
	for _, next := range history.DumpsOf[*parse.BrokerList](p.Dumps, history.Always) {
		if len(next.Is.Brokers) > 0 && (list.Dump == nil || !next.Time.Before(list.Time)) {
			list = next
		}
	}
	return list
}

// isUnlisted reports whether the output that shows a partition lacks one of its replicas' brokers.
// The cluster lists only those that are in service.
func isUnlisted(list history.Typed[*parse.BrokerList], id int, r row) bool {
	hasID := func(b parse.BrokerAddress) bool { return b.ID == id }
	return list.Dump != nil && list.File == r.Topic.File && !slices.ContainsFunc(list.Is.Brokers, hasID)
}

// checkAddresses finds a broker that was reached from another host, and sends its clients to localhost.
func checkAddresses(p *check.Pass, list history.Typed[*parse.BrokerList]) {
	if list.Dump == nil || !askedAddress.MatchString(list.Is.Text) || loopback.MatchString(list.Is.Text) {
		return
	}
	i := slices.IndexFunc(list.Is.Brokers, func(b parse.BrokerAddress) bool { return loopback.MatchString(b.Address) })
	if i < 0 {
		return
	}
	broker := list.Is.Brokers[i]
	f := check.FromDump(listenerMisconfigured, history.Node(broker.ID), spec.Likely, list.Dump)
	f.Proof, f.Impact = []*history.Quote{list.Quote(broker.Line, broker.Text), list.QuoteSource()}, spec.ClientFailing
	p.Report(f.With(advertisesLocalhost, nil))
}
