package compare

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
)

// Lag is a group's lag in the last table of each side.
type Lag struct {
	Group         string
	Before, After parse.Number
}

// Lags returns those that moved, among the groups that both sides have a table of.
func (p *Pair) Lags() (all []Lag) {
	hasTable := func(g *history.GroupOutput) bool { return len(g.Snapshots) > 0 }
	earlier := history.Filter(p.Before.Dumps.Groups(), hasTable)
	for _, g := range history.Filter(p.After.Dumps.Groups(), hasTable) {
		i := slices.IndexFunc(earlier, func(was *history.GroupOutput) bool { return was.Name == g.Name })
		if i >= 0 && earlier[i].Last().Lag() != g.Last().Lag() {
			all = append(all, Lag{Group: g.Name, Before: earlier[i].Last().Lag(), After: g.Last().Lag()})
		}
	}
	return all
}
