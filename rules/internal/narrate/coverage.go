package narrate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
)

// Assumptions states how times were read, and each broker id that came from a path.
func Assumptions(facts *scan.Facts, clock scan.Clock) []string {
	all := zoneAssumptions(facts, clock)
	clocks := facts.Totals.Clocks
	if clocks.YearGiven {
		all = append(all, "Stamps without a year were given the one nearest to the dated logs.")
	}
	if clocks.NoYear || clocks.NoDate {
		all = append(all, "Stamps without a full date are compared only with each other.")
	}
	if clocks.RepeatedHour {
		all = append(all, "A clock goes back by an hour, which was taken for the end of summer time.")
	}
	if !clock.Since.IsZero() || !clock.Until.IsZero() {
		left := phrase.Count(facts.Totals.Outside, "record")
		if facts.Totals.DumpsOutside > 0 {
			left += " and " + phrase.Count(facts.Totals.DumpsOutside, "piece") + " of command output"
		}
		const format = "Only %s to %s was used, which left out %s. Lines without a date were kept; output without one counts as taken at the end."
		all = append(all, fmt.Sprintf(format, bound(clock.Since, "the start"), bound(clock.Until, "the end"), left))
	}
	const named = 3
	for _, a := range facts.Assumed[:min(len(facts.Assumed), named)] {
		all = append(all, fmt.Sprintf("%s gives no broker id, so %d was taken from its path.", a.Path, a.Node))
	}
	if more := len(facts.Assumed) - named; more > 0 {
		all = append(all, fmt.Sprintf("So were the broker ids of %s more.", phrase.Number(more)))
	}
	return all
}

func bound(t time.Time, open string) string {
	if t.IsZero() {
		return open
	}
	return t.UTC().Format(time.DateTime)
}

func zoneAssumptions(facts *scan.Facts, clock scan.Clock) (all []string) {
	for _, zone := range clock.Zones {
		scope := ""
		if zone.Scope != "" {
			scope = " for " + zone.Scope
		}
		all = append(all, fmt.Sprintf("Stamps without a zone were read as %s%s.", zone.Location, scope))
	}
	if len(facts.Zones) > 0 {
		const format = "Stamps without a zone were read in the zone that came with their files: %s."
		all = append(all, fmt.Sprintf(format, phrase.List(facts.Zones)))
	}
	clocks := facts.Totals.Clocks
	switch inUTC := clocks.Zoned || clocks.Converted; {
	case inUTC && clocks.Zoneless:
		return append(all, "Times are in UTC. Some stamps have no zone and were taken as UTC; if that is wrong, set --tz.")
	case inUTC:
		return append(all, "Times are in UTC.")
	case clocks.Zoneless && facts.Totals.Files > 1:
		return append(all, "Times are as written, and all files are taken to share one zone; if not, set --tz.")
	case clocks.Zoneless:
		return append(all, "Times are as written; the log gives no zone.")
	}
	return all
}

// LeftOut says which lists of the report end early, and names each bound on memory that was reached.
func LeftOut(incidents, leads int, caps []scan.Cap) (notes []string) {
	if incidents > 0 {
		notes = append(notes, fmt.Sprintf("There is no room for the details of %s.", phrase.Count(incidents, "lesser incident")))
	}
	if leads > 0 {
		notes = append(notes, fmt.Sprintf("The list leaves out %s of unknown warning.", phrase.Count(leads, "more kind")))
	}
	var thinned, joined []string
	for _, c := range caps {
		if c.Rule == string(logEndGiven) {
			continue // Any large broker fills it, and a loss whose end is missing says so itself.
		}
		switch c.Kind {
		case scan.SubjectsCap:
			if c.Rule == "" {
				thinned = append(thinned, "kinds of unknown message")
			} else {
				thinned = append(thinned, "subjects of "+c.Rule)
			}
		case scan.TimesCap:
			if c.Rule == "" {
				joined = append(joined, "unknown messages")
			} else {
				joined = append(joined, c.Rule)
			}
		case scan.ActivityCap:
			joined = append(joined, "when each process logged")
		default:
			thinned = append(thinned, capNames[c.Kind])
		}
	}
	if len(thinned) > 0 {
		notes = append(notes, fmt.Sprintf("To bound memory, only the busiest and the latest were kept of: %s.", phrase.List(thinned)))
	}
	if len(joined) > 0 {
		notes = append(notes, fmt.Sprintf("To bound memory, older times are coarse for: %s. --since makes them exact.", phrase.List(joined)))
	}
	return notes
}

var capNames = map[scan.CapKind]string{
	scan.StreamsCap:   "containers or hosts in one file",
	scan.PlacesCap:    "folders whose logs give no broker id",
	scan.ProcessesCap: "processes on the timeline",
	scan.RowsCap:      "table rows in all files (--max-rows raises the limit)",
	scan.DumpsCap:     "config dumps, GC pauses or df rows",
}

// SetAside gives each reason an id, and the words that follow a count of lines.
var SetAside = map[check.Reason]struct{ ID, Text string }{
	check.CleanRestart: {"clean-restart", "around clean starts and stops"},
	check.PassedStart:  {"start-completed", "in a start that completed"},
	check.PassedAtOnce: {"brief", "too brief or too few to be an incident"},
	check.Harmless:     {"harmless", "known to be harmless"},
	check.Foreign:      {"other-program", "from other programs"},
	check.Copy:         {"copy", "repeated in another file"},
	check.PastCap:      {"cap", "dropped to bound memory"},
}

// Counted is a number of lines, and the words that follow it.
type Counted struct {
	Count int64
	Text  string
}

// Account says where every warning and error went. It is "" if there is none.
func Account(total, inIncidents, unknown int64, setAside []Counted) string {
	var parts []string
	for _, part := range slices.Concat([]Counted{{inIncidents, "in incidents"}}, setAside, []Counted{{unknown, "unknown"}}) {
		if part.Count > 0 {
			parts = append(parts, phrase.Number(part.Count)+" "+part.Text)
		}
	}
	if total == 0 {
		return ""
	}
	return fmt.Sprintf("Warnings and errors: %s (%s).", phrase.Number(total), strings.Join(parts, ", "))
}
