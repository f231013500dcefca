package check

import (
	"cmp"
	"iter"
	"slices"
	"sync"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Answer is the part of a finding that makes it the answer to a group's table.
type Answer struct {
	Group   *history.GroupOutput
	Gravity int // higher for a graver finding; 0 for a healthy one
	Lag     int64
}

// Unlisted is the groups whose answers were not kept.
type Unlisted struct {
	Faulty, Healthy int
	// Answers works out some of them anew, counted from the gravest, each in the memory of the one before.
	// It is safe for concurrent use, and nil if there are none.
	Answers func(from, to int) iter.Seq[*Finding]
	// Kinds has the first of those for each condition and confidence.
	Kinds []*Finding
}

// GraverAnswerFirst orders answers by their gravity, and then by their lag.
func GraverAnswerFirst(a, b *Finding) int {
	if order := cmp.Or(cmp.Compare(b.Answer.Gravity, a.Answer.Gravity), cmp.Compare(b.Answer.Lag, a.Answer.Lag)); order != 0 {
		return order
	}
	return cmp.Compare(a.Subject.Name, b.Subject.Name)
}

// Judge answers for groups that are numbered from 0, in the order of their names.
// Different groups may be asked about at the same time.
type Judge interface {
	Len() int
	Answer(group int) Finding
	Outline(group int) Outline
	// Sparing returns a judge for one goroutine, which gives each answer in the memory of the one before.
	Sparing() Judge
}

// Limits bound the answers of a run.
type Limits struct {
	Answers int // how many of the gravest are kept; 0 for all
	Workers int // how many cores rank the groups when there are more
}

// Outline is what is known of an answer without the cost of its proof.
type Outline struct {
	Of         Ref
	Confidence spec.Confidence
	Gravity    int
	Lag        int64
}

// ReportAnswers reports as many of the gravest answers as the run has room for, and leaves the others unlisted.
func (p *Pass) ReportAnswers(judge Judge) {
	room := p.board.limits.Answers
	if room == 0 || judge.Len() <= room {
		for group := range judge.Len() {
			p.Report(judge.Answer(group))
		}
		return
	}
	ranks := rankGroups(judge, max(p.board.limits.Workers, 1))
	for _, r := range ranks[:room] {
		p.Report(judge.Answer(int(r.group)))
	}
	p.board.unlisted = p.unlisted(judge, ranks[room:])
}

// rank is all that is kept of an unlisted answer.
type rank struct {
	lag           int64
	group         int32
	gravity, kind uint8
}

// rankGroups has the order of [GraverAnswerFirst].
func rankGroups(judge Judge, cores int) []rank {
	ranks := make([]rank, judge.Len())
	var kinds kindNumbers
	var workers sync.WaitGroup
	for core := range cores {
		workers.Go(func() {
			own := judge.Sparing()
			for group := core * len(ranks) / cores; group < (core+1)*len(ranks)/cores; group++ {
				outline := own.Outline(group)
				ranks[group] = rank{outline.Lag, int32(group), uint8(outline.Gravity), kinds.of(outline)}
			}
		})
	}
	workers.Wait()
	slices.SortFunc(ranks, func(a, b rank) int {
		switch {
		case a.gravity != b.gravity:
			return cmp.Compare(b.gravity, a.gravity)
		case a.lag != b.lag:
			return cmp.Compare(b.lag, a.lag)
		}
		return cmp.Compare(a.group, b.group)
	})
	return ranks
}

// kindNumbers numbers the pairs of condition and confidence, in no fixed order.
type kindNumbers struct {
	mu    sync.Mutex
	kinds []Outline
}

func (k *kindNumbers) of(outline Outline) uint8 {
	kind := Outline{Of: outline.Of, Confidence: outline.Confidence}
	k.mu.Lock()
	defer k.mu.Unlock()
	number := slices.Index(k.kinds, kind)
	if number < 0 {
		number, k.kinds = len(k.kinds), append(k.kinds, kind)
	}
	return uint8(number)
}

func (p *Pass) unlisted(judge Judge, ranks []rank) (unlisted Unlisted) {
	seen := map[uint8]bool{}
	for _, r := range ranks {
		if !seen[r.kind] {
			first := judge.Answer(int(r.group))
			p.complete(&first)
			seen[r.kind], unlisted.Kinds = true, append(unlisted.Kinds, &first)
		}
		if r.gravity > 0 {
			unlisted.Faulty++
		} else {
			unlisted.Healthy++
		}
	}
	unlisted.Answers = func(from, to int) iter.Seq[*Finding] { return p.answers(judge.Sparing(), ranks[from:to]) }
	return unlisted
}

func (p *Pass) answers(judge Judge, ranks []rank) iter.Seq[*Finding] {
	return func(yield func(*Finding) bool) {
		var f Finding
		for _, r := range ranks {
			f = judge.Answer(int(r.group))
			p.complete(&f)
			if !yield(&f) {
				return
			}
		}
	}
}
