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
	kafkaWords     = words("afka", "artition", "roker", "eeper", "offset", "sarama")
	toolWords      = words("topic", "group")
	errorOpenings  = words("Error: ", "Error while ", "Error occurred", "error: ", "ERROR: ", "panic: ")
	groupSentences = words(" group '", " group `")
	failureWords   = words("error", "Error ", "failed", "Failed")
	thrownWords    = words("Exception: ", "Error: ")
)

// isComplaint tells "Error: ..." from a sentence in a ticket that mentions an error.
func isComplaint(r *parse.Record) bool {
	text := bytes.TrimLeft(r.Message(), " \t%")
	opensWithError := slices.ContainsFunc(errorOpenings, func(opening []byte) bool { return bytes.HasPrefix(text, opening) })
	if opensWithError && (speaksOfKafka(r) || containsAny(text, toolWords)) {
		return !containsAny(text, groupSentences) // A group's status is a dump.
	}
	logsFailure := r.Stamp.Detail != parse.NoTime && containsAny(text, failureWords)
	return (logsFailure || containsAny(text, thrownWords)) && speaksOfKafka(r)
}

// isEntry tells a log entry or an exception from a line of other text.
func isEntry(r *parse.Record) bool {
	return r.Lines[0].Kind == parse.Header || r.Lines[0].Kind == parse.Exception || r.Stamp.Detail != parse.NoTime
}

func speaksOfKafka(r *parse.Record) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool { return containsAny(line.Text, kafkaWords) })
}

func words(texts ...string) [][]byte {
	all := make([][]byte, len(texts))
	for i, text := range texts {
		all[i] = []byte(text)
	}
	return all
}

func containsAny(text []byte, words [][]byte) bool {
	return slices.ContainsFunc(words, func(word []byte) bool { return bytes.Contains(text, word) })
}
