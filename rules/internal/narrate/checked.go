package narrate

import (
	"fmt"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/phrase"
)

// Checked says what the input let the checks look at, and what it did not. It is what "no fault" rests on.
func Checked(h *history.History) (checked, unchecked []string) {
	if logs := logsChecked(h); logs != "" {
		checked = append(checked, logs, runsChecked(h))
	}
	var missing []string
	if len(h.Servers()) == 0 && len(h.Logs) == 0 {
		missing = append(missing, "brokers' logs")
	}
	for _, output := range []struct {
		isGiven        bool
		found, subject string
	}{
		{has[*parse.GroupOffsets](h), "consumer groups, for lag, stalls and missing offsets", "consumer lag"},
		{has[*parse.Topic](h), "topic descriptions, for missing leaders and replicas out of sync", "partitions' replicas"},
		{has[*parse.Disk](h), "the output of df, for full disks", "free disk space"},
		{has[*parse.GCPause](h), "GC logs, for long pauses", "JVM pauses"},
		{has[*parse.QuorumStatus](h) || has[*parse.QuorumReplica](h), "the quorum's description, for voters that lag", ""},
	} {
		if output.isGiven {
			checked = append(checked, output.found)
		} else {
			missing = append(missing, output.subject)
		}
	}
	checked = distinct(checked)
	for i, clause := range checked {
		checked[i] = phrase.Sentence(clause)
	}
	return checked, distinct(missing)
}

func has[T parse.Dump](h *history.History) bool {
	return history.HasDumps[T](h.Dumps)
}

func logsChecked(h *history.History) string {
	const purpose = ", for the signs of every known fault and for any other error"
	switch {
	case len(h.Logs) == 0 && len(h.All()) == 0:
		return ""
	case h.Span.Length() < time.Second:
		return "the log lines" + purpose
	}
	return phrase.Duration(h.Span.Length()) + " of logs" + purpose
}

func runsChecked(h *history.History) string {
	started, stopped := 0, 0
	for _, log := range h.Logs {
		started += len(history.Filter(log.Runs, func(run *history.Run) bool { return run.Started != nil }))
		stopped += len(history.Filter(log.Runs, (*history.Run).StoppedCleanly))
	}
	if started+stopped == 0 {
		return ""
	}
	const format = "starts and stops, for crashes: the logs show %s and %s"
	return fmt.Sprintf(format, phrase.Count(started, "completed start"), phrase.Count(stopped, "requested stop"))
}
