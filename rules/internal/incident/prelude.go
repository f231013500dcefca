package incident

import (
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/spec"
)

// takeInPreludes makes one story of a finding and what led up to it, such as a lost quorum and the
// voters that went down. If an earlier part has a stated reason, that reason is the root, unless the
// finding lost data. If not, the finding is the root, as it is what must be dealt with.
func (l *linker) takeInPreludes(byChecks []check.Edge) {
	preludes := map[*node][]*node{}
	for _, e := range byChecks {
		if earlier, later := l.of[e.From], l.of[e.To]; earlier != nil && later != nil {
			preludes[later] = append(preludes[later], earlier)
		}
	}
	for _, n := range l.nodes {
		for _, rule := range n.Condition.PrecededBy {
			preludes[n] = append(preludes[n], l.earlier(rule.ID, n, rule)...)
		}
		if n.Weight == check.Full {
			takeIn(n, preludes[n])
		}
	}
}

func takeIn(n *node, prelude []*node) {
	inPrelude := map[*node]bool{}
	for _, earlier := range prelude {
		inPrelude[earlier] = true
	}
	hasReason := func(earlier *node) bool {
		root := earlier.root()
		return root.Condition.Kind == spec.Cause && !inPrelude[root] && root != n
	}
	if n.parent != nil && inPrelude[n.root()] {
		n.parent = nil
	}
	for _, earlier := range prelude {
		if hasReason(earlier) && n.parent == nil && n.Impact != spec.DataLoss {
			n.parent = earlier
		}
	}
	for _, earlier := range prelude {
		if root := earlier.root(); !hasReason(earlier) && root != n.root() && root.isLive {
			root.parent = n
		}
	}
}
