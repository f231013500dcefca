package scan

import (
	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

// alarmLevel is the record's level. Without one, an exception counts as an error, and so does
// a tool's or a client library's complaint about Kafka.
func alarmLevel(r *parse.Record, topic *kafkaTalk) parse.Level {
	if r.Level == parse.NoLevel && (match.DeepestException(r) >= 0 || isComplaint(r, topic)) {
		return parse.Error
	}
	return r.Level
}

var (
	kafkaWords     = match.NewWords("kafka", "Kafka", "artition", "roker", "eeper", "offset", "sarama")
	toolWords      = match.NewWords("topic", "group")
	groupSentences = match.NewWords(" group '", " group `")
	failureWords   = match.NewWords("error", "Error ", "failed", "Failed")
	thrownWords    = match.NewWords("Exception: ", "Error: ")
)

// isComplaint tells "Error: ..." from a sentence in a ticket that mentions an error.
func isComplaint(r *parse.Record, topic *kafkaTalk) bool {
	text := r.Message()
	if opensWithError(text) && (topic.in(r) || toolWords.In(text)) {
		return !groupSentences.In(text) // A group's status is a dump.
	}
	if r.Stamp.Detail == parse.NoTime {
		return thrownWords.In(text) && topic.in(r)
	}
	return topic.in(r) && (failureWords.In(text) || thrownWords.In(text)) // An entry is asked for its topic anyway.
}

func opensWithError(text []byte) bool {
	for len(text) > 0 && (text[0] == ' ' || text[0] == '\t' || text[0] == '%') {
		text = text[1:]
	}
	if len(text) == 0 || text[0]|0x20 != 'e' {
		return hasPrefix(text, "panic: ")
	}
	return hasPrefix(text, "Error: ") || hasPrefix(text, "Error while ") || hasPrefix(text, "Error occurred") ||
		hasPrefix(text, "error: ") || hasPrefix(text, "ERROR: ")
}

// kafkaTalk is speaksOfKafka for one record, which it searches once at most.
type kafkaTalk struct{ searched, found bool }

func (k *kafkaTalk) in(r *parse.Record) bool {
	if !k.searched {
		k.searched, k.found = true, speaksOfKafka(r)
	}
	return k.found
}

// isEntry tells a log entry or an exception from a line of other text.
func isEntry(r *parse.Record) bool {
	return r.Lines[0].Kind == parse.Header || r.Lines[0].Kind == parse.Exception || r.Stamp.Detail != parse.NoTime
}

func speaksOfKafka(r *parse.Record) bool {
	for i := range r.Lines {
		if kafkaWords.In(r.Lines[i].Text) {
			return true
		}
	}
	return false
}
