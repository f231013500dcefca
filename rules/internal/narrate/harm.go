package narrate

import (
	"cmp"
	"slices"
	"strings"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/spec"
)

// Harm says what the incident cost: downtime, service, and records. It claims only what the input shows.
func (s *Story) Harm() string {
	downs, lost := s.downClauses(), s.lossClauses()
	switch {
	case len(lost) > 0:
		return paragraph(slices.Concat(lost, downs, []string{s.serviceClause()})...)
	case s.Impact == spec.DataLoss:
		lost = []string{"records may have been lost, and the input does not say how many"}
	case len(downs) == 0 && s.Impact.Rank() < spec.Unavailable.Rank():
		lost = []string{"the input shows no downtime and no lost records"}
	default:
		lost = []string{"the input shows no lost records"}
	}
	return paragraph(slices.Concat(downs, []string{s.serviceClause()}, lost)...)
}

// downClauses name whoever was out of service.
func (s *Story) downClauses() (clauses []string) {
	if s.Root.Has(check.SecondStart) {
		return nil
	}
	if s.fall() != nil {
		clauses = append(clauses, s.ownDownClause())
	}
	falls := history.Filter(s.Findings(), func(f *check.Finding) bool {
		return f.Condition.Does.LeavesDown() && f.Subject != s.Subject && f.Subject.IsNode()
	})
	slices.SortStableFunc(falls, func(a, b *check.Finding) int { return cmp.Or(a.Subject.Compare(b.Subject), a.Compare(b)) })
	return append(clauses, s.othersDownClauses(history.GroupBy(falls, func(f *check.Finding) history.Subject { return f.Subject }))...)
}

// othersDownClauses takes the falls of each node but the subject. It gives the downtime of a few, and only names many.
func (s *Story) othersDownClauses(nodes [][]*check.Finding) (clauses []string) {
	const mostTimed = 3
	type alike struct{ kind, downtime string }
	likeness := func(falls []*check.Finding) alike {
		key, downtime := alike{kind: KindOf(s.history, falls[0].Subject)}, s.timeDown(falls)
		if downtime != nil && len(nodes) <= mostTimed {
			key.downtime = " for " + downtime.String()
		}
		return key
	}
	for _, same := range history.GroupBy(nodes, likeness) {
		var subjects []history.Subject
		for _, falls := range same {
			subjects = append(subjects, falls[0].Subject)
		}
		clauses = append(clauses, nameAll(s.history, subjects)+" went down"+likeness(same[0]).downtime)
	}
	return clauses
}

func (s *Story) ownDownClause() string {
	who, downtime := Name(s.history, s.Subject), s.Downtime()
	switch {
	case downtime == nil && s.Status == incident.Ongoing:
		return who + " is down"
	case downtime == nil:
		return who + " was down, and the input does not show for how long"
	case s.Status == incident.Ongoing && !downtime.InParts:
		return who + " has been down for " + downtime.String()
	}
	return who + " was down for " + downtime.String()
}

// serviceClause gives the gravest step short of a fall, or else what faults of the root's kind do.
func (s *Story) serviceClause() string {
	for _, impact := range []spec.Impact{spec.Unavailable, spec.ClientFailing} {
		i := slices.IndexFunc(s.Steps, func(f *check.Finding) bool {
			return f.Impact == impact && !f.Condition.Does.LeavesDown() && (s.fall() == nil || f.Subject != s.Subject)
		})
		if i >= 0 {
			return s.Step(s.Steps[i]).Clause()
		}
	}
	switch {
	case s.fall() != nil:
	case s.Root.Impact == spec.Unavailable:
		return "such a fault keeps part of the cluster out of service"
	case s.Root.Impact == spec.ClientFailing:
		return "such a fault keeps clients from their work"
	}
	return ""
}

// fatesByKind word a loss. Skipped records may still be in the log, so they are not called lost.
var fatesByKind = map[string]string{check.Truncated: "lost", check.Deleted: "deleted unread", check.Skipped: "skipped unread"}

// lossClauses tell of lost data, whatever the root is.
func (s *Story) lossClauses() (clauses []string) {
	var records int64
	var partitions, fates []string
	isCounted := true
	for _, loss := range s.Losses() {
		partitions, fates = append(partitions, loss.Partition), append(fates, fatesByKind[loss.Kind])
		records, isCounted = records+loss.Records(), isCounted && loss.Counted
	}
	if records > 0 {
		clauses = append(clauses, lostRecords(records, isCounted, distinct(partitions))+cmp.Or(onlyOne(fates), "lost"))
	}
	var uncounted []string
	for _, f := range history.Filter(s.lossSteps(), func(f *check.Finding) bool { return records == 0 || len(f.Losses) == 0 }) {
		uncounted = append(uncounted, s.Step(f).Clause())
	}
	if len(uncounted) > 0 {
		clauses = append(clauses, "data was lost: "+strings.Join(uncounted, ", and "))
	}
	return clauses
}

func lostRecords(records int64, isAll bool, partitions []string) string {
	text := phrase.Count(records, "record") + " of " + phrase.List(partitions)
	if !isAll {
		text = "at least " + text
	}
	if records == 1 {
		return text + " was "
	}
	return text + " were "
}
