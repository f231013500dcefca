package ask

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/scan"
)

// Filter accepts the records to show.
type Filter func(*scan.Seen) bool

// Fits accepts the records that fit the whole question.
func (n *Inquiry) Fits(r *scan.Seen) bool {
	for _, t := range n.trails {
		if _, named := n.names(r, t.Subject); !named {
			return false
		}
	}
	_, isRow := n.rows[idOf(r)]
	return (r.IsEntry || len(r.Hits) > 0 || isRow || len(n.trails) > 0) && n.fitsNodeAndTime(r)
}

// OfIncident accepts the records that an incident counts or cites. A condition narrows them to its steps.
func (n *Inquiry) OfIncident(i *incident.Incident, condition string) Filter {
	bursts, cited := map[*history.Burst]bool{}, map[history.RecordID]bool{}
	cite := func(q *history.Quote) {
		cited[q.Record()], cited[history.RecordID{File: q.File, Line: q.Match.Number}] = true, true
	}
	for _, f := range i.Findings() {
		if condition != "" && f.Condition.ID != condition {
			continue
		}
		for _, b := range f.Bursts {
			bursts[b] = true
		}
		for _, q := range f.Proof {
			cite(q)
		}
	}
	if i.Recovery != nil && condition == "" {
		cite(i.Recovery.Quote)
	}
	return func(r *scan.Seen) bool {
		isCited := slices.ContainsFunc(r.Lines, func(l parse.Line) bool { return cited[history.RecordID{File: r.File, Line: l.Number}] })
		return isCited || slices.ContainsFunc(n.bursts.all(r), func(b *history.Burst) bool { return bursts[b] })
	}
}

// Matches reports whether a record shows a condition.
func Matches(r *scan.Seen, condition string) bool {
	return slices.ContainsFunc(r.Hits, func(h scan.Hit) bool { return h.Signal != nil && h.Signal.Condition.ID == condition })
}

// FateOf says what became of a warning or an error. It reports false for any other record.
func (n *Inquiry) FateOf(r *scan.Seen) (incident.Fate, bool) {
	if r.Alarm < parse.Warn || len(r.Hits) == 0 {
		return incident.Fate{}, false
	}
	bursts := n.bursts.find(r, r.Hits[0])
	if len(bursts) == 0 {
		return incident.Fate{Reason: check.PastCap}, true
	}
	return n.Result.Account.Fates[bursts[0]], true
}

// IsSetAside accepts the warnings and errors that a reason keeps out of all incidents.
func (n *Inquiry) IsSetAside(r *scan.Seen) bool {
	fate, _ := n.FateOf(r)
	return fate.Reason != 0
}

// IsUnknown accepts what the leads count: an error that no rule knows stays one when it is an incident too.
func (n *Inquiry) IsUnknown(r *scan.Seen) bool {
	fate, isProblem := n.FateOf(r)
	return isProblem && fate.Reason == 0 && (fate.Incident == nil || r.Hits[0].Signal == nil)
}
