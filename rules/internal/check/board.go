package check

import (
	"maps"
	"slices"

	"kafka-rca/rules/internal/history"
)

// board holds the findings of all checks so far.
type board struct {
	byCondition map[Ref][]*Finding
	// successor leads from a finding that is gone to the one in its place, or to nil.
	successor          map[*Finding]*Finding
	explains, precedes []Edge
	explained          map[*Finding]bool
	setAside           map[*history.Burst]Reason
	undeclared         []string
	limits             Limits
	unlisted           Unlisted
}

func newBoard(limits Limits) *board {
	return &board{
		limits:      limits,
		byCondition: map[Ref][]*Finding{}, successor: map[*Finding]*Finding{},
		explained: map[*Finding]bool{}, setAside: map[*history.Burst]Reason{},
	}
}

func (b *board) stands(f *Finding) bool {
	_, gone := b.successor[f]
	return !gone
}

func (b *board) current(f *Finding) *Finding {
	for f != nil && !b.stands(f) {
		f = b.successor[f]
	}
	return f
}

func (b *board) currentEdges(edges []Edge) (kept []Edge) {
	for _, e := range edges {
		if from, to := b.current(e.From), b.current(e.To); from != nil && to != nil && from != to {
			kept = append(kept, Edge{from, to})
		}
	}
	return kept
}

func (b *board) result() *Result {
	result := &Result{
		Explains: b.currentEdges(b.explains), Precedes: b.currentEdges(b.precedes),
		SetAside: b.setAside, Undeclared: b.undeclared, Unlisted: b.unlisted,
	}
	for _, ref := range slices.Sorted(maps.Keys(b.byCondition)) {
		result.Findings = append(result.Findings, history.Filter(b.byCondition[ref], b.stands)...)
	}
	slices.SortStableFunc(result.Findings, (*Finding).Compare)
	return result
}
