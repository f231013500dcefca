package rules

import (
	"cmp"
	"maps"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

func (b builder) coverage(clock scan.Clock) Coverage {
	h, t := b.History, b.Totals
	coverage := Coverage{
		Read: t.Files, Skipped: t.Skipped, Bytes: t.Bytes, Records: t.Records,
		Brokers: []string{}, Controllers: []string{}, Versions: b.versions(), Problems: b.problems(),
		Start: h.Span.From.Exact(), End: h.Span.To.Exact(),
		Files:       each(b.Files, newFile),
		Assumptions: list(narrate.Assumptions(b.Facts, clock)),
		Notes:       list(narrate.LeftOut(len(b.Incidents)-maxIncidents, len(b.Account.Leads)-maxLeads, b.Caps)),
	}
	checked, unchecked := narrate.Checked(h)
	coverage.Checked, coverage.Unchecked = list(checked), list(unchecked)
	slices.SortStableFunc(coverage.Files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	for _, server := range h.Servers() {
		if h.IsController(server) {
			coverage.Controllers = append(coverage.Controllers, server.Name)
		} else {
			coverage.Brokers = append(coverage.Brokers, server.Name)
		}
	}
	p := coverage.Problems
	reasons := each(p.SetAside, func(s SetAside) narrate.Counted { return narrate.Counted{Count: s.Count, Text: s.Text} })
	coverage.Notes = appendNew(coverage.Notes, narrate.Account(p.Total, p.InIncidents, p.Unknown, reasons))
	return coverage
}

func newFile(f scan.File) File {
	f.Problem = scrub.Controls(f.Problem) // The system's error can repeat a name.
	return File(f)
}

// versions returns the Kafka versions that servers gave, or failing that, clients.
func (b builder) versions() []string {
	given := b.History.Doing(spec.GivesVersion, history.Anyone, history.Always)
	if own := given.Where(func(burst *history.Burst) bool { return !burst.Writer.IsClient() }); len(own) > 0 {
		given = own
	}
	return appendNew([]string{}, each(given, func(burst *history.Burst) string { return burst.Key })...)
}

func (b builder) problems() Problems {
	problems := Problems{Total: b.Totals.Problems, SetAside: []SetAside{}}
	aside := map[check.Reason]int64{check.Copy: b.Totals.Copies, check.PastCap: b.Totals.Dropped}
	for burst, fate := range b.Account.Fates {
		switch {
		case fate.Incident != nil:
			problems.InIncidents += burst.Problems
		case fate.Reason != 0:
			aside[fate.Reason] += burst.Problems
		default:
			problems.Unknown += burst.Problems
		}
	}
	for _, reason := range slices.Sorted(maps.Keys(aside)) {
		if words := narrate.SetAside[reason]; aside[reason] > 0 {
			problems.SetAside = append(problems.SetAside, SetAside{Reason: words.ID, Text: words.Text, Count: aside[reason]})
		}
	}
	return problems
}
