// Package isolation finds a node that is alive and cut off, or was frozen. Its complaints about its peers then say
// nothing of them, and theirs do not show that it is down.
package isolation

import (
	"cmp"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks/signals"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	connectionFailed check.Ref = "peer-connection-failed"
	noRoute          check.Ref = "peer-connection-failed/no-route"
	brokerFenced     check.Ref = "broker-fenced"
	becameActive     check.Ref = "controller-elected/active"
	networkPartition check.Ref = "network-partition"
	sessionTimeout   check.Ref = "consumer-session-timeout"
)

// Check needs the logs of both sides.
var Check = &check.Check{
	Name:     "isolation",
	Reads:    []check.Ref{connectionFailed, noRoute, brokerFenced, becameActive, sessionTimeout},
	Raises:   []check.Raise{{Condition: networkPartition, Values: []string{"peers", "host", "port"}}},
	Requires: []*check.Check{signals.Check},
	Run:      run,
}

// cut is one node's failed attempts to open connections to its peers.
type cut struct {
	node    history.Subject
	lost    []string       // the names of those peers
	running int            // how many of them are seen to have run; an idle controller logs nothing
	bursts  history.Bursts // the attempts on those that ran
}

func run(p *check.Pass) {
	for _, fenced := range p.Findings(history.Anyone, history.Always, brokerFenced) {
		if isByDeposed(p, fenced) {
			p.Withdraw(fenced)
			continue
		}
		explainWaking(p, fenced)
	}
	for _, spell := range p.Bursts(noRoute, history.Anyone, history.Always).Split(check.OutageGap) {
		var cuts []cut
		for _, own := range spell.ByWriter() {
			c := cutOf(p, own)
			if c.running > 0 && isMissed(p, c) {
				cuts = append(cuts, c)
			}
		}
		// Each of the others has lost only the one that has lost them all.
		slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(b.running, a.running) })
		if len(cuts) > 0 {
			report(p, cuts[0], len(cuts) == 1 || cuts[0].running > cuts[1].running)
		}
	}
}

// isByDeposed reports whether only a controller that another had replaced fenced a broker. One that is
// stuck or cut off does not learn of that, gets no heartbeats, and can commit nothing.
func isByDeposed(p *check.Pass, fenced *check.Finding) bool {
	return !slices.ContainsFunc(fenced.Bursts, func(b *history.Burst) bool {
		elections := p.Bursts(becameActive, history.Anyone, history.Until(b.From)).Where(func(won *history.Burst) bool {
			return won.Writer.IsNode() && won.From.Before(b.From) && won.Quote.Value("epoch") != ""
		})
		if len(elections) == 0 || !b.Writer.IsNode() {
			return true
		}
		last := elections.Last()
		return last.Writer == b.Writer || b.From.Sub(last.From) > check.CalmTime
	})
}

// explainWaking finds the complaints of a frozen broker as it wakes up, when all its requests and
// its groups' sessions have timed out.
func explainWaking(p *check.Pass, fenced *check.Finding) {
	woke, known := p.Silence(fenced.Subject, fenced.From)
	if !known || woke.Length() <= check.ClockSkew {
		return
	}
	waking := history.Span{From: woke.To, To: woke.To.Add(check.RejoinTime)}
	for _, f := range p.Findings(history.Anyone, waking, connectionFailed, sessionTimeout) {
		if waking.Holds(f.From) && waking.Holds(f.To) && isOnlyBy(f, fenced.Subject) {
			p.Explain(fenced, f)
		}
	}
}

func isOnlyBy(f *check.Finding, writer history.Subject) bool {
	return slices.Equal(f.Bursts.Writers(), []history.Subject{writer})
}

func cutOf(p *check.Pass, own history.Bursts) cut {
	c := cut{node: own[0].Writer}
	byPeer := own.Where(func(b *history.Burst) bool { return b.About.IsNode() && b.About != c.node }).BySubject()
	slices.SortFunc(byPeer, func(a, b history.Bursts) int { return a[0].About.Compare(b[0].About) })
	for _, toPeer := range byPeer {
		peer := toPeer[0].About
		c.lost = append(c.lost, peer.Name)
		if wasRunning(p, peer, toPeer[0].From) {
			c.running++
			c.bursts = history.Merge(c.bursts, toPeer)
		}
	}
	return c
}

// wasRunning reports whether a node logged within the time that a connection takes to time out, or later in that run.
func wasRunning(p *check.Pass, node history.Subject, timedOut history.Time) bool {
	silence, known := p.Silence(node, timedOut.Add(-check.ClockSkew))
	run := p.RunAt(node, timedOut)
	return known && silence.To.Known() && p.RunAt(node, silence.To) == run && (run == nil || run.Failed == nil)
}

// isMissed reports whether the other side has lost the node too. If not, the block is one way.
func isMissed(p *check.Pass, c cut) bool {
	near := c.bursts.Span().Widen(check.LateNotice)
	fromPeers := p.Bursts(noRoute, c.node, near).Where(func(b *history.Burst) bool { return b.Writer != c.node })
	return len(fromPeers) > 0 || len(p.Findings(c.node, near, brokerFenced)) > 0
}

func report(p *check.Pass, c cut, standsOut bool) {
	near := c.bursts.Span().Widen(check.LateNotice)
	parts := history.Filter(p.Findings(history.Anyone, near, connectionFailed, brokerFenced), func(f *check.Finding) bool {
		return f.Subject == c.node || isOnlyBy(f, c.node)
	})
	if len(parts) == 0 {
		return
	}
	f := check.FromFindings(networkPartition, c.node, spec.Likely, parts...)
	f.Proof = append([]*history.Quote{c.bursts[0].Quote}, f.Proof...)
	f.Values = check.Values{"peers": phrase.Named("node", c.lost)}
	f = f.Giving(Dialled(p, c.bursts[0]))
	if !standsOut {
		f.Subject = history.Subject{Kind: history.Server}
	}
	p.Conclude(f, parts...)
}
