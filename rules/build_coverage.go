package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
)

func newCoverage(facts *scan.Facts, result *diagnose.Result, options Options) Coverage {
	t := facts.Totals
	coverage := Coverage{
		Read: t.Files, Skipped: t.Skipped, Bytes: t.Bytes, Records: t.Records, Brokers: []string{}, Versions: each(result.Versions, scrub.Controls),
		Files: each(facts.Files, newFile), Assumptions: assumptions(facts, options), Notes: setAside(facts, result),
	}
	slices.SortStableFunc(coverage.Files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	var start, end scan.Time
	cover := func(first, last scan.Time) {
		if first.Detail > start.Detail {
			start, end = first, last
		} else if first.Comparable(start) {
			start.Millis, end.Millis = min(start.Millis, first.Millis), max(end.Millis, last.Millis)
		}
	}
	for _, life := range result.Lives {
		if life.Writer.Node != scan.NoNode {
			coverage.Brokers = appendNew(coverage.Brokers, strconv.Itoa(life.Writer.Node))
		}
		if a := life.Activity; a != nil {
			cover(scan.Time{Millis: a.Series.First(), Detail: a.Detail}, scan.Time{Millis: a.Series.Last(), Detail: a.Detail})
		}
	}
	for _, dump := range facts.Dumps {
		cover(dump.Time, dump.Time)
	}
	coverage.Start, coverage.End = start.Exact(), end.Exact()
	return coverage
}

func newFile(f scan.File) File {
	f.Name, f.Problem = scrub.Text(f.Name), scrub.Text(f.Problem)
	return File(f)
}

// assumptions states how times were read, and each broker id that came from a path.
func assumptions(facts *scan.Facts, options Options) []string {
	all, clocks := []string{}, facts.Totals.Clocks
	for _, zone := range options.Zones {
		scope := ""
		if zone.Scope != "" {
			scope = " for " + scrub.Text(zone.Scope)
		}
		all = append(all, fmt.Sprintf("Stamps without a zone were read as %s%s.", zone.Location, scope))
	}
	if len(facts.Zones) > 0 {
		zones := phrase.List(each(facts.Zones, scrub.Text))
		all = append(all, fmt.Sprintf("Stamps without a zone were read in the zone that came with their files: %s.", zones))
	}
	switch inUTC := clocks.Zoned || clocks.Converted; {
	case inUTC && clocks.Zoneless:
		all = append(all, "Times are in UTC. Some stamps have no zone and were taken as UTC; if that is wrong, set --tz.")
	case inUTC:
		all = append(all, "Times are in UTC.")
	case clocks.Zoneless && facts.Totals.Files > 1:
		all = append(all, "Times are as written, and all files are taken to share one zone; if not, set --tz.")
	case clocks.Zoneless:
		all = append(all, "Times are as written; the log gives no zone.")
	}
	if clocks.NoYear || clocks.NoDate {
		all = append(all, "Stamps without a full date are compared only with each other.")
	}
	if !options.Since.IsZero() || !options.Until.IsZero() {
		bound := func(t time.Time, open string) string {
			if t.IsZero() {
				return open
			}
			return t.UTC().Format(time.DateTime)
		}
		all = append(all, fmt.Sprintf("Only %s to %s was used, which left out %s. Lines without a full date were kept.",
			bound(options.Since, "the start"), bound(options.Until, "the end"), phrase.Count(facts.Totals.Outside, "record")))
	}
	const named = 3
	all = append(all, each(facts.Assumed[:min(len(facts.Assumed), named)], scrub.Text)...)
	if more := len(facts.Assumed) - named; more > 0 {
		all = append(all, fmt.Sprintf("So were the broker ids of %s more.", phrase.Number(more)))
	}
	return all
}

// setAside says what the report leaves out, so that nothing is hidden.
func setAside(facts *scan.Facts, result *diagnose.Result) []string {
	notes := []string{}
	if result.Excused > 0 {
		notes = append(notes, fmt.Sprintf("Clean starts and stops explain %s.", phrase.Count(result.Excused, "alarming line")))
	}
	var brief []string
	for _, e := range result.Brief {
		brief = appendNew(brief, e.Condition.ID)
	}
	if len(brief) > 0 {
		notes = append(notes, fmt.Sprintf("Too brief to be an incident, and only in the timeline: %s.", phrase.List(brief)))
	}
	if more := len(result.Incidents) - maxIncidents; more > 0 {
		notes = append(notes, fmt.Sprintf("The list leaves out %s.", phrase.Count(more, "lesser incident")))
	}
	if more := len(result.Leads) - maxLeads; more > 0 {
		notes = append(notes, fmt.Sprintf("The list leaves out %s of unknown warning.", phrase.Count(more, "more kind")))
	}
	if len(facts.Caps) > 0 {
		notes = append(notes, fmt.Sprintf("To bound memory, only the busiest and the latest were kept of: %s.", phrase.List(facts.Caps)))
	}
	return notes
}
