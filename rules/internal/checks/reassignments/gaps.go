package reassignments

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
)

// gap is how many bytes a new replica lacked at the first look and at the last. It takes sizes, as
// kafka-log-dirs gives an offsetLag of 0 for a replica that is far behind.
type gap struct {
	before, after int64
	known         bool
}

func (g gap) shrinks() bool { return g.known && (g.after < g.before || g.after == 0) }

// sizes are a partition's bytes on each broker, one for each look.
type sizes map[int][]int64

func measureGaps(p *check.Pass, moves []*move) map[*move]gap {
	byPartition := map[partition]sizes{}
	for _, m := range moves {
		byPartition[m.partition] = sizes{}
	}
	for _, dir := range inTimeOrder(history.DumpsOf[*parse.LogDirReplicas](p.Dumps, history.Always)) {
		for _, replica := range dir.Is.Replicas {
			if own := byPartition[partition{replica.Topic, replica.Partition}]; own != nil && !replica.Future {
				own[dir.Is.Broker] = append(own[dir.Is.Broker], replica.Bytes)
			}
		}
	}
	gaps := map[*move]gap{}
	for _, m := range moves {
		gaps[m] = byPartition[m.partition].widestGap(m.adding)
	}
	return gaps
}

// widestGap holds each new replica against the largest old one. Looks are counted from the last,
// as the first ones may be from before the new replica existed.
func (s sizes) widestGap(adding []int) (widest gap) {
	for _, added := range adding {
		for broker, old := range s {
			looks := min(len(old), len(s[added]))
			if slices.Contains(adding, broker) || looks < 2 {
				continue
			}
			behind := func(fromLast int) int64 { return max(0, old[len(old)-fromLast]-s[added][len(s[added])-fromLast]) }
			g := gap{before: behind(looks), after: behind(1), known: true}
			if !widest.known || g.after > widest.after || g.after == widest.after && g.before > widest.before {
				widest = g
			}
		}
	}
	return widest
}
