package check

import (
	"cmp"
	"iter"
	"slices"

	"kafka-rca/rules/internal/history"
)

// Answer is the part of a finding that makes it the answer to a group's table.
type Answer struct {
	Group   *history.GroupOutput
	Gravity int // higher for a graver finding; 0 for a healthy one
	Lag     int64
}

// Unlisted counts the groups whose answers were not kept.
type Unlisted struct{ Faulty, Healthy int }

// GraverAnswerFirst orders answers by their gravity, and then by their lag.
func GraverAnswerFirst(a, b *Finding) int {
	if order := cmp.Or(cmp.Compare(b.Answer.Gravity, a.Answer.Gravity), cmp.Compare(b.Answer.Lag, a.Answer.Lag)); order != 0 {
		return order
	}
	return cmp.Compare(a.Subject.Name, b.Subject.Name)
}

// ReportAnswers reports as many of the gravest answers as the run has room for, and counts the others.
func (p *Pass) ReportAnswers(answers iter.Seq[Finding]) {
	var kept []*Finding
	for f := range answers {
		kept = append(kept, &f)
		if len(kept) == 2*p.board.maxAnswers {
			kept = p.board.gravest(kept)
		}
	}
	for _, f := range p.board.gravest(kept) {
		p.Report(*f)
	}
}

func (b *board) gravest(answers []*Finding) []*Finding {
	if b.maxAnswers == 0 || len(answers) <= b.maxAnswers {
		return answers
	}
	slices.SortStableFunc(answers, GraverAnswerFirst)
	for _, f := range answers[b.maxAnswers:] {
		if f.Answer.Gravity > 0 {
			b.unlisted.Faulty++
		} else {
			b.unlisted.Healthy++
		}
	}
	return slices.Delete(answers, b.maxAnswers, len(answers))
}
