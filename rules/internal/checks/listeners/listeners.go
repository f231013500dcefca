// Package listeners finds a client that reached a remote broker and was then sent to localhost.
package listeners

import (
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	cannotConnect         check.Ref = "client-cannot-connect"
	listenerMisconfigured check.Ref = "listener-misconfigured"

	advertisesLocalhost spec.Fact = "advertises-localhost"
)

// Check holds a client's failed connections against its bootstrap.servers.
var Check = &check.Check{
	Name:     "listeners",
	Reads:    []check.Ref{cannotConnect},
	Raises:   []check.Raise{{Condition: listenerMisconfigured, Facts: []spec.Fact{advertisesLocalhost}}},
	Settings: []string{"bootstrap.servers"},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

func run(p *check.Pass) {
	for _, failed := range p.Findings(history.Anyone, history.Always, cannotConnect) {
		for _, b := range failed.Bursts {
			target := history.IDs(b.Quote.Value("target")) // A bootstrap address has a negative id.
			if len(target) != 1 || target[0] < 0 || !isLocal(b.Quote.Match.Text) {
				continue
			}
			if bootstrap, ok := p.Settings.Get("bootstrap.servers", b.Writer, b.From); ok && !isLocal(bootstrap.Value) {
				f := check.FromFindings(listenerMisconfigured, history.Node(target[0]), spec.Likely, failed)
				f.Proof, f.Impact = []*history.Quote{b.Quote, bootstrap.Quote}, spec.ClientFailing
				p.Conclude(f.With(advertisesLocalhost, nil), failed)
			}
			break
		}
	}
}

func isLocal(address string) bool {
	return strings.Contains(address, "localhost") || strings.Contains(address, "127.0.")
}
