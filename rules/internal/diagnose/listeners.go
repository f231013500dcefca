package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// judgeSelfAccuser handles a broker that cannot even reach its own advertised address. Its
// complaints then say nothing about whether its peers are running.
func (d *diagnosis) judgeSelfAccuser(o *outage) bool {
	accusers, all := o.connection.Loggers(), d.all("peer-connection-failed")
	if len(accusers) != 1 || !slices.ContainsFunc(all, func(e *Episode) bool {
		return e.Node == accusers[0] && slices.Contains(e.Loggers(), e.Node) && e.overlaps(o.connection, time.Minute)
	}) {
		return false
	}
	id, clause := "peer-unreachable", fmt.Sprintf("broker %d cannot connect to broker %d, nor to itself", accusers[0], o.node)
	if o.node == accusers[0] {
		if clause = fmt.Sprintf("broker %d cannot connect to its own advertised address", o.node); len(all) == 1 {
			id = "listener-misconfigured"
		}
	}
	e := d.derive(id, o.node, spec.Likely, o.connection)
	e.Clause, e.Notes = clause, []string{"A broker that fails to reach itself points at advertised.listeners or a firewall, not at stopped peers."}
	return true
}

// checkAdvertisedAddress finds a client that reached a remote broker and was then sent to localhost.
func (d *diagnosis) checkAdvertisedAddress() {
	isLocal := func(host string) bool { return strings.Contains(host, "localhost") || strings.Contains(host, "127.0.") }
	bootstrap, ok := d.Settings.Get("bootstrap.servers", scan.NoNode, "")
	if !ok || isLocal(bootstrap.Value) {
		return
	}
	for _, e := range d.all("client-cannot-connect") {
		for _, s := range e.sightings {
			if target := idList(s.quote.Value("target")); len(target) == 1 && target[0] >= 0 && isLocal(s.quote.Match.Text) {
				found := d.derive("listener-misconfigured", target[0], spec.Likely, e)
				found.Quotes, found.Impact = []*scan.Quote{s.quote, bootstrap.Quote}, spec.ClientFailing
				found.Clause = BrokerName(found.Node) + " advertises localhost to a client on another host"
				return
			}
		}
	}
}
