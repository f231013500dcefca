package parse

import (
	"strconv"
	"strings"
)

// Topic is one topic in the output of kafka-topics --describe or kcat -L. Neither kcat nor the
// filters, such as --under-replicated-partitions, print the factor and the configs, which are then zero.
type Topic struct {
	Source
	Name              string
	ReplicationFactor int
	Configs           map[string]string
	Partitions        []TopicPartition
	Error             string // kcat's, such as "Broker: Unknown topic or partition"
}

// TopicPartition is one partition line of kafka-topics --describe or kcat -L.
type TopicPartition struct {
	Line        int
	Text        string
	ID          int
	Leader      Number // unknown when the partition has no leader
	Replicas    []int
	ISR         []int
	Reassigning bool
	HasELR      bool // the line has the Elr field, which the tool prints from 3.8 whatever the broker's version

	KnowsELR bool   // the Elr field is not "N/A", so the broker gave a list, if only an empty one
	ELR      []int  // the eligible leader replicas
	Adding   []int  // those of Replicas that a reassignment adds
	Removing []int  // and those that it removes
	Error    string // kcat's, such as "Broker: Leader not available"
}

var topicFormat = format{
	words:     []string{"Topic:"},
	newReader: func(t *transcript) reader { return &topicReader{transcript: t} },
}

type topicReader struct {
	*transcript
	topic *Topic
}

func (r *topicReader) read(l *dumpLine) bool {
	if !l.contains("Partition") {
		return false
	}
	fields := topicFields(l.text())
	name := fields["Topic"]
	if _, ok := fields["PartitionCount"]; ok {
		r.flush()
		if r.admitRow() {
			factor, configs := intIn(fields["ReplicationFactor"]), splitPairs(fields["Configs"])
			r.topic = &Topic{Source: l.source(), Name: name, ReplicationFactor: factor, Configs: configs}
		}
		return true
	}
	id, err := strconv.Atoi(fields["Partition"])
	_, hasISR := fields["Isr"]
	if err != nil || !hasISR {
		return false
	}
	if !r.admitRow() {
		return true
	}
	if r.topic == nil || r.topic.Name != name {
		r.flush()
		r.topic = &Topic{Source: l.source(), Name: name}
	}
	r.topic.Partitions = append(r.topic.Partitions, newTopicPartition(l.source(), id, fields))
	return true
}

func newTopicPartition(s Source, id int, fields map[string]string) TopicPartition {
	elr, hasELR := fields["Elr"]
	return TopicPartition{
		Line:        s.Line,
		Text:        s.Text,
		ID:          id,
		Leader:      unlessNegative(numberIn(fields["Leader"])),
		Replicas:    idList(fields["Replicas"]),
		ISR:         idList(fields["Isr"]),
		Reassigning: strings.Contains(s.Text, "ing Replicas:"),
		HasELR:      hasELR,
		KnowsELR:    hasELR && !strings.HasPrefix(elr, "N/A"),
		ELR:         idList(elr),
		Adding:      idList(fields["AddingReplicas"]),
		Removing:    idList(fields["RemovingReplicas"]),
	}
}

func (r *topicReader) flush() {
	if r.topic != nil {
		r.emit(r.topic)
		r.topic = nil
	}
}

// topicWords makes each key one word, and drops the pipes of a Markdown table.
var topicWords = strings.NewReplacer("|", " ", "ing Replicas:", "ingReplicas:")

// topicFields reads "Key: value" pairs by key, as tabs become spaces in a paste and a value may be blank.
func topicFields(text string) map[string]string {
	fields, key := map[string]string{}, ""
	for word := range strings.FieldsSeq(topicWords.Replace(text)) {
		name, value, hasColon := strings.Cut(word, ":")
		// A config's value may hold a colon, but only after its "=".
		if !hasColon || name == "" || !isUpper(name[0]) || strings.Contains(name, "=") {
			fields[key] += word
			continue
		}
		_, begun := fields["Topic"]
		_, repeated := fields[name]
		if repeated || !begun && name != "Topic" {
			name = "" // prose before the line, or a second line run into it
		}
		key, fields[name] = name, value
	}
	return fields
}
