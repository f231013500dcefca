package narrate

import (
	"fmt"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
)

// oddRows are the rows of a table that its lag does not tell of.
var oddRows = []struct {
	is           func(parse.GroupRow) bool
	noun, format string
}{
	{
		history.IsRoundedAway, "partition",
		"A spreadsheet rounded the numbers of %s. The lag there is unknown, which does not mean that no offset is stored.",
	},
	{
		func(r parse.GroupRow) bool { return !r.Current.Known && r.End.Known && r.End.Value == 0 }, "empty partition",
		`The "-" on %s is healthy: nothing was ever written there.`,
	},
	{
		func(r parse.GroupRow) bool { return r.Status == "REWIND" }, "partition",
		"Burrow saw the offset move backwards on %s, so records are read again.",
	},
}

// tableNotes say what the lag of a group's last table leaves out.
func tableNotes(f *check.Finding) (notes []string) {
	if len(f.Answer.Group.Snapshots) == 0 {
		return nil
	}
	last := f.Answer.Group.Last()
	note := func(is func(parse.GroupRow) bool, noun, format string) {
		if count := last.Count(is); count > 0 {
			notes = append(notes, fmt.Sprintf(format, phrase.Count(count, noun)))
		}
	}
	if !last.Share && last.Lag().Known {
		const format = `The lag leaves out %s with records but no stored offset; "-" is unknown, not 0.`
		note(history.LacksOffset, "partition", format)
	}
	if !last.Share {
		note(lacksEnd, "partition", "The log end of %s could not be read, which usually means no leader.")
	}
	for _, odd := range oddRows {
		note(odd.is, odd.noun, odd.format)
	}
	if last.Partial() {
		notes = append(notes, "The output lists only the partitions that are not well.")
	}
	return append(notes, backlogNotes(last)...)
}

func lacksEnd(r parse.GroupRow) bool {
	return r.Current.Known && !r.End.Known && !r.Lag.Known && !r.Rounded
}

// backlogNotes keep a negative lag and a backlog in one table from hiding each other.
func backlogNotes(last history.Snapshot) []string {
	beyond := history.Filter(last.Rows, history.IsBeyondEnd)
	if len(beyond) == 0 || last.Backlog() == 0 {
		return nil
	}
	const format = "The offset is beyond the log end on %s (%s has a lag of %s), where records may be skipped. " +
		"The others have a lag of %s."
	first := beyond[0]
	return []string{fmt.Sprintf(format, phrase.Count(len(beyond), "partition"), history.PartitionName(first),
		phrase.Number(first.Lag.Value), phrase.Number(last.Backlog()))}
}
