package quorum

import (
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

const (
	splitBrain     check.Ref = "quorum-split-brain"
	soleVoter      check.Ref = "sole-voter"
	clusterIDGiven check.Ref = "cluster-id-given"

	staticVoters spec.Fact = "static-voters"

	bootstrapKey = "controller.quorum.bootstrap.servers"
)

// leader is a node that became the active controller in its last run. Earlier runs do not count, as
// the node may have been formatted since.
type leader struct {
	node    history.Subject
	elected *history.Burst
	ended   history.Time // unknown while it runs
	// alone is set when it is its own only voter, and static when its settings make it so.
	alone, static bool
	cluster       string
	bootstrap     []string
}

// findSplitBrain reports nodes of one cluster that lead different quorums at the same time.
func findSplitBrain(p *check.Pass) {
	logged := rivalsIn(leadersOf(p), leader.rivals)
	described := rivalsIn(latestStatuses(p), areRivalStatuses)
	var f check.Finding
	var ids []int
	switch {
	case len(logged) > 0:
		f = check.Finding{Of: splitBrain, Span: logged[len(logged)-1].elected.Span, Confidence: spec.Confirmed}
	case len(described) > 0:
		f = check.Finding{Of: splitBrain, Span: history.At(described[0].Time), Confidence: spec.Confirmed, Snapshot: true}
	default:
		return
	}
	for _, l := range logged {
		id, _ := l.node.ID()
		ids = append(ids, id)
		f = f.Citing(l.elected.Quote)
	}
	for _, status := range described {
		ids = append(ids, int(status.Is.Leader.Value))
		f = f.Citing(status.QuoteSource())
	}
	if len(logged) > 0 && logged[0].static {
		f = f.With(staticVoters, nil)
		f.Confidence = spec.Likely // Separate test clusters are often given one cluster id.
	}
	slices.Sort(ids)
	values := check.Values{"leaders": "nodes " + phrase.IDs(slices.Compact(ids))}
	if len(described) > 0 {
		values["cluster_id"] = described[0].Is.ClusterID
	}
	p.Report(f.Giving(values))
}

// rivalsIn returns those that are the rival of some other.
func rivalsIn[T any](all []T, areRivals func(a, b T) bool) []T {
	return history.Filter(all, func(a T) bool {
		return slices.ContainsFunc(all, func(b T) bool { return areRivals(a, b) })
	})
}

func leadersOf(p *check.Pass) (leaders []leader) {
	for _, node := range p.Servers() {
		end := history.Since(p.Span.To).To
		run := p.RunAt(node, end)
		inLastRun := func(b *history.Burst) bool { return b.Writer == node && p.RunOf(b) == run }
		elections := p.Bursts(becameActive, node, history.Always).Where(func(b *history.Burst) bool {
			return inLastRun(b) && b.Quote.Value("epoch") != ""
		})
		if len(elections) == 0 {
			continue
		}
		l := leader{node: node, elected: elections.Last(), bootstrap: ownSetting(p, bootstrapKey, node, end).List()}
		if run != nil && run.Stop() != nil {
			l.ended = run.Stop().From
		}
		voters := ownSetting(p, votersKey, node, end).List()
		l.static = len(voters) == 1 && strings.HasPrefix(voters[0], node.Name+"@")
		l.alone = l.static || slices.ContainsFunc(p.Bursts(soleVoter, node, history.Always), func(b *history.Burst) bool {
			return inLastRun(b) && b.Key == node.Name
		})
		if given := p.Bursts(clusterIDGiven, node, history.Always).Where(inLastRun); len(given) > 0 {
			l.cluster = given.Last().Key
		}
		leaders = append(leaders, l)
	}
	slices.SortFunc(leaders, func(a, b leader) int { return a.elected.Compare(b.elected) })
	return leaders
}

// rivals reports whether two leaders of one cluster cannot be of one quorum, which has one leader in each epoch.
func (l leader) rivals(other leader) bool {
	sameCluster := l.cluster != "" && l.cluster == other.cluster ||
		len(l.bootstrap) > 1 && slices.Equal(l.bootstrap, other.bootstrap)
	atOnce := !l.ended.Before(other.elected.From) && !other.ended.Before(l.elected.From)
	sameEpoch := l.elected.Quote.Value("epoch") == other.elected.Quote.Value("epoch")
	return l.node != other.node && sameCluster && atOnce && (sameEpoch || l.alone && other.alone)
}

type status = history.Typed[*parse.QuorumStatus]

// latestStatuses returns the last description that each leader gave, less those from long before the others.
func latestStatuses(p *check.Pass) (latest []status) {
	all := history.DumpsOf[*parse.QuorumStatus](p.Dumps, history.Always)
	for _, own := range history.GroupBy(all, func(s status) parse.Number { return s.Is.Leader }) {
		last := own[len(own)-1]
		isOld := slices.ContainsFunc(all, func(s status) bool { return s.Time.Sub(last.Time) > check.OutageGap })
		if last.Is.Leader.Known && !isOld {
			latest = append(latest, last)
		}
	}
	return latest
}

func areRivalStatuses(a, b status) bool {
	shareVoter := slices.ContainsFunc(a.Is.Voters, func(id int) bool { return slices.Contains(b.Is.Voters, id) })
	haveVoters := len(a.Is.Voters) > 0 && len(b.Is.Voters) > 0
	return a.Is.ClusterID != "" && a.Is.ClusterID == b.Is.ClusterID && haveVoters && !shareVoter
}
