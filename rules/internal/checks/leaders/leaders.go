// Package leaders tells a change of leader from a partition that stays without one, in a client's log.
package leaders

import (
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/checks/topics"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

const (
	leaderChanging   check.Ref = "leader-changing"
	partitionOffline check.Ref = "partition-offline"

	// noLeader is the signal for an answer that names no leader at all.
	noLeader spec.Fact = "no-leader"
)

// longerThanAnElection is well above the 18 s in which a dead broker's session expires by default.
const longerThanAnElection = 2 * time.Minute

// Check raises partition-offline where only clients show it.
var Check = &check.Check{
	Name:     "leaders",
	Reads:    []check.Ref{leaderChanging, partitionOffline},
	Raises:   []check.Raise{{Condition: partitionOffline}},
	Requires: []*check.Check{signals.Check, topics.Check},
	Run:      run,
}

func run(p *check.Pass) {
	if len(p.Findings(history.Anyone, history.Always, partitionOffline)) > 0 {
		return
	}
	for _, changing := range p.Findings(history.Anyone, history.Always, leaderChanging) {
		leaderless := changing.Bursts.Where(func(b *history.Burst) bool { return b.Signal.Gives(noLeader) })
		if leaderless.Steady(check.CalmTime) < longerThanAnElection {
			continue
		}
		offline := check.FromBursts(partitionOffline, changing.Subject, spec.Possible, changing.Bursts)
		offline.Impact = spec.ClientFailing
		p.Replace(offline, changing)
	}
}
