package scan

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

// batch is a chunk and what a worker found in it. It depends on no other chunk.
type batch struct {
	chunk     parse.Chunk
	matcher   *match.Matcher
	notes     []note // one for each record
	hits      []hit  // in record order
	templates []byte
	kafka     bool
}

// note is what a record says about its writer, and how many hits it has.
type note struct {
	node   int32
	writer parse.Writer
	hits   uint16
}

// hit is a signal that matched, or with a nil signal a warning that no rule knows.
type hit struct {
	match.Hit
	peer int
	name []byte
}

func (b *batch) examine() {
	b.chunk.Parse()
	b.notes, b.hits, b.templates, b.kafka = b.notes[:0], b.hits[:0], b.templates[:0], false
	for i := range b.chunk.Records {
		r := &b.chunk.Records[i]
		writer, node := r.Origin()
		before := len(b.hits)
		hits, known := b.matcher.Match(r)
		for _, h := range hits {
			peer, name := h.Signal.Subject(r)
			b.hits = append(b.hits, hit{Hit: h, peer: peer, name: name})
		}
		if !known && alarmLevel(r) >= parse.Warn {
			start := len(b.templates)
			b.templates = match.AppendTemplate(b.templates, r)
			b.hits = append(b.hits, hit{peer: match.NoPeer, name: b.templates[start:]})
		}
		if writer == parse.UnknownWriter && len(b.hits) > before && fromClientLibrary(r) {
			writer = parse.Client
		}
		b.kafka = b.kafka || writer != parse.UnknownWriter || known || (isEntry(r) || len(b.hits) > before) && speaksOfKafka(r)
		b.notes = append(b.notes, note{node: int32(node), writer: writer, hits: uint16(len(b.hits) - before)})
	}
}

// alarmLevel is the record's level. Without one, an exception counts as an error, and so does
// a tool's or a client library's complaint about Kafka.
func alarmLevel(r *parse.Record) parse.Level {
	if r.Level == parse.NoLevel && (match.DeepestException(r) >= 0 || isComplaint(r)) {
		return parse.Error
	}
	return r.Level
}

// isComplaint tells "Error: ..." from a sentence in a ticket that mentions an error.
func isComplaint(r *parse.Record) bool {
	text := bytes.TrimLeft(r.Message(), " \t%")
	for _, opening := range [...]string{"Error: ", "Error while ", "Error occurred", "error: ", "ERROR: ", "panic: "} {
		if bytes.HasPrefix(text, []byte(opening)) && (speaksOfKafka(r) || bytes.Contains(text, []byte("topic")) || bytes.Contains(text, []byte("group"))) {
			return !bytes.Contains(text, []byte(" group '")) && !bytes.Contains(text, []byte(" group `")) // A group's status is a dump.
		}
	}
	return (r.Stamp.Detail != parse.NoTime && containsAny(text, failureWords) || bytes.Contains(text, []byte("Exception: ")) || bytes.Contains(text, []byte("Error: "))) && speaksOfKafka(r)
}

// isEntry tells a log entry or an exception from a line of other text.
func isEntry(r *parse.Record) bool {
	return r.Lines[0].Kind == parse.Header || r.Lines[0].Kind == parse.Exception || r.Stamp.Detail != parse.NoTime
}

var (
	kafkaWords     = [][]byte{[]byte("afka"), []byte("artition"), []byte("roker"), []byte("eeper"), []byte("offset"), []byte("sarama")}
	failureWords   = [][]byte{[]byte("error"), []byte("Error "), []byte("failed"), []byte("Failed")}
	clientPackages = [][]byte{[]byte("clients.consumer."), []byte("clients.producer."), []byte("clients.admin."), []byte("rdkafka"), []byte("springframework")}
)

func containsAny(text []byte, words [][]byte) bool {
	return slices.ContainsFunc(words, func(word []byte) bool { return bytes.Contains(text, word) })
}

func speaksOfKafka(r *parse.Record) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool { return SpeaksOfKafka(line.Text) })
}

// SpeaksOfKafka reports whether text has a word of Kafka's vocabulary.
func SpeaksOfKafka(text []byte) bool { return containsAny(text, kafkaWords) }

// fromClientLibrary looks at the logger and the frames of a record that has no client prefix.
func fromClientLibrary(r *parse.Record) bool {
	const clientFrame = "at org.apache.kafka.clients."
	return containsAny(r.Lines[0].Text, clientPackages) || slices.ContainsFunc(r.Lines[1:], func(line parse.Line) bool {
		text := line.Text
		for len(text) > 0 && text[0] <= ' ' {
			text = text[1:]
		}
		return bytes.HasPrefix(text, []byte(clientFrame)) && containsAny(text, clientPackages)
	})
}
