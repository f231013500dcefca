package scan

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

// alarmLevel is the record's level. Without one, an exception counts as an error, and so does
// a tool's or a client library's complaint about Kafka.
func alarmLevel(r *parse.Record) parse.Level {
	if r.Level == parse.NoLevel && (match.DeepestException(r) >= 0 || isComplaint(r)) {
		return parse.Error
	}
	return r.Level
}

var (
	kafkaWords     = match.NewWords("kafka", "Kafka", "artition", "roker", "eeper", "offset", "sarama")
	toolWords      = match.NewWords("topic", "group")
	errorOpenings  = []string{"Error: ", "Error while ", "Error occurred", "error: ", "ERROR: ", "panic: "}
	groupSentences = match.NewWords(" group '", " group `")
	failureWords   = match.NewWords("error", "Error ", "failed", "Failed")
	thrownWords    = match.NewWords("Exception: ", "Error: ")
)

// isComplaint tells "Error: ..." from a sentence in a ticket that mentions an error.
func isComplaint(r *parse.Record) bool {
	text := bytes.TrimLeft(r.Message(), " \t%")
	opensWithError := slices.ContainsFunc(errorOpenings, func(opening string) bool { return hasPrefix(text, opening) })
	if opensWithError && (speaksOfKafka(r) || toolWords.In(text)) {
		return !groupSentences.In(text) // A group's status is a dump.
	}
	logsFailure := r.Stamp.Detail != parse.NoTime && failureWords.In(text)
	return (logsFailure || thrownWords.In(text)) && speaksOfKafka(r)
}

// isEntry tells a log entry or an exception from a line of other text.
func isEntry(r *parse.Record) bool {
	return r.Lines[0].Kind == parse.Header || r.Lines[0].Kind == parse.Exception || r.Stamp.Detail != parse.NoTime
}

func speaksOfKafka(r *parse.Record) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool { return kafkaWords.In(line.Text) })
}
