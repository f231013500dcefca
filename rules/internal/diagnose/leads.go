package diagnose

import (
	"cmp"
	"math"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
)

// Lead is a warning or an error that no rule knows, with its repeats. It is never a cause, and never hidden.
type Lead struct {
	Template    string
	Level       parse.Level
	Count       int64
	First, Last scan.Time
	Quote       *scan.Quote

	distance int64 // from the first incident's start, in milliseconds
}

// collectLeads lists the unknown messages, those nearest to the failure first.
func (d *diagnosis) collectLeads() {
	unknown := filter(d.facts.Tracks, func(t *scan.Track) bool { return t.Signal == nil })
	for _, tracks := range groupBy(unknown, func(t *scan.Track) string { return t.Name }) {
		first := tracks[0]
		lead := &Lead{Template: first.Name, Quote: first.Series.Buckets[0].Sample, distance: math.MaxInt64}
		lead.First = scan.Time{Millis: first.Series.First(), Detail: first.Detail}
		lead.Last = lead.First
		for _, t := range tracks {
			lead.Level, lead.Count = max(lead.Level, t.Level), lead.Count+t.Series.Count()
			if t.Detail == lead.Last.Detail {
				lead.Last.Millis = max(lead.Last.Millis, t.Series.Last())
			}
			if len(d.Incidents) > 0 && d.Incidents[0].Start.Detail == t.Detail {
				failure := d.Incidents[0].Start.Millis
				for _, b := range t.Series.Buckets {
					lead.distance = min(lead.distance, max(b.First-failure, failure-b.Last, 0))
				}
			}
		}
		d.Leads = append(d.Leads, lead)
	}
	slices.SortStableFunc(d.Leads, func(a, b *Lead) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), cmp.Compare(b.Level, a.Level), cmp.Compare(b.Count, a.Count))
	})
}
