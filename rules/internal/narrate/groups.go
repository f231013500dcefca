package narrate

import (
	"fmt"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/phrase"
)

// tableNotes explain the dashes in a group's last table.
func tableNotes(f *check.Finding) (notes []string) {
	if len(f.Answer.Group.Snapshots) == 0 {
		return nil
	}
	last := f.Answer.Group.Last()
	unstored := last.Count(func(r parse.GroupRow) bool { return !r.Current.Known && r.End.Value > 0 })
	empty := last.Count(func(r parse.GroupRow) bool { return !r.Current.Known && r.End.Known && r.End.Value == 0 })
	endless := last.Count(func(r parse.GroupRow) bool { return r.Current.Known && !r.End.Known && !r.Lag.Known })
	if unstored > 0 && !last.Share && last.Lag().Known {
		const format = `The lag leaves out %s with records but no stored offset; "-" is unknown, not 0.`
		notes = append(notes, fmt.Sprintf(format, phrase.Count(unstored, "partition")))
	}
	if empty > 0 {
		const format = `The "-" on %s is healthy: nothing was ever written there.`
		notes = append(notes, fmt.Sprintf(format, phrase.Count(empty, "empty partition")))
	}
	if endless > 0 && !last.Share {
		const format = "The log end of %s could not be read, which usually means no leader."
		notes = append(notes, fmt.Sprintf(format, phrase.Count(endless, "partition")))
	}
	return notes
}
