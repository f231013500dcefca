package parse

import (
	"regexp"
	"strconv"
	"strings"
)

// Topic is one topic in the output of kafka-topics --describe. The filters, such as
// --under-replicated-partitions, print partitions only, and leave the other fields zero.
type Topic struct {
	Source
	Name              string
	ReplicationFactor int
	Configs           map[string]string
	Partitions        []TopicPartition
}

// TopicPartition is one partition line of kafka-topics --describe.
type TopicPartition struct {
	Line        int
	Text        string
	ID          int
	Leader      Number // unknown when the partition has no leader
	Replicas    []int
	ISR         []int
	Reassigning bool
	HasELR      bool // the line has the Elr field of Kafka 3.8 and later
}

// EndOffset is one line of kafka-get-offsets, which does not say whether earliest or latest was asked for.
type EndOffset struct {
	Source
	Topic     string
	Partition int
	Offset    int64
}

// topicFields reads "Key: value" pairs by key, as tabs become spaces in a paste and a value may be blank.
func topicFields(text string) map[string]string {
	fields, key := map[string]string{}, ""
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "|", " ")) {
		// A config's value may hold a colon, but only after its "=".
		if name, value, ok := strings.Cut(word, ":"); ok && name != "" && isUpper(name[0]) && !strings.Contains(name, "=") {
			_, begun := fields["Topic"]
			if _, repeated := fields[name]; repeated || !begun && name != "Topic" {
				name = "" // "Adding Replicas:", or prose before the line
			}
			key, fields[name] = name, value
		} else if word != "Adding" && word != "Removing" {
			fields[key] += word
		}
	}
	return fields
}

func (d *DumpReader) readTopic(s Source, text string) bool {
	if !strings.Contains(text, "Topic:") || !strings.Contains(text, "Partition") {
		return false
	}
	fields := topicFields(text)
	name := fields["Topic"]
	if _, ok := fields["PartitionCount"]; ok {
		d.closeTopic()
		factor, _ := strconv.Atoi(fields["ReplicationFactor"])
		if d.admitRow() {
			d.topic = &Topic{Source: s, Name: name, ReplicationFactor: factor, Configs: splitPairs(fields["Configs"])}
		}
		return true
	}
	id, err := strconv.Atoi(fields["Partition"])
	if _, hasISR := fields["Isr"]; err != nil || !hasISR {
		return false
	}
	if !d.admitRow() {
		return true
	}
	if d.topic == nil || d.topic.Name != name {
		d.closeTopic()
		d.topic = &Topic{Source: s, Name: name}
	}
	p := TopicPartition{Line: s.Line, Text: s.Text, ID: id, Replicas: idList(fields["Replicas"]), ISR: idList(fields["Isr"])}
	if leader, _ := parseNumber(fields["Leader"]); leader.Value >= 0 {
		p.Leader = leader
	}
	_, p.HasELR = fields["Elr"]
	p.Reassigning = strings.Contains(text, "ing Replicas:")
	d.topic.Partitions = append(d.topic.Partitions, p)
	return true
}

func (d *DumpReader) closeTopic() {
	if d.topic != nil {
		d.emit(d.topic)
		d.topic = nil
	}
}

// idList reads "1,2,3", up to the first thing that is no id.
func idList(text string) []int {
	var ids []int
	for cell := range strings.SplitSeq(text, ",") {
		id, err := strconv.Atoi(beforePrompt(strings.TrimSpace(cell)))
		if err != nil {
			break
		}
		ids = append(ids, id)
	}
	return ids
}

// splitPairs reads "a=1,b=compact,delete", in which a value may hold commas.
func splitPairs(text string) map[string]string {
	pairs, key := map[string]string{}, ""
	for part := range strings.SplitSeq(text, ",") {
		if name, value, ok := strings.Cut(part, "="); ok {
			key, pairs[name] = name, value
		} else if key != "" {
			pairs[key] += "," + part
		}
	}
	return pairs
}

var endOffsetLine = regexp.MustCompile(`^([\w.-]*[A-Za-z][\w.-]*):(\d{1,6}):(\d{1,18})$`)

func (d *DumpReader) readEndOffset(s Source, text string) bool {
	if strings.IndexByte(text, ' ') >= 0 {
		return false
	}
	m := submatch(endOffsetLine, text, ":")
	if m == nil {
		return false
	}
	partition, _ := strconv.Atoi(m[2])
	offset, _ := strconv.ParseInt(m[3], 10, 64)
	d.emit(&EndOffset{Source: s, Topic: m[1], Partition: partition, Offset: offset})
	return true
}
