// Package ask answers a question about one subject or one time. It picks from a finished diagnosis, and so never
// changes what is found. What a diagnosis does not keep, it takes from a second pass over the records.
package ask

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/when"
)

// Question is what was asked. All its parts must hold.
type Question struct {
	Node   history.Subject   // zero for any
	Named  []history.Subject // a group, and a topic or a partition
	Around when.Time
	Window Window // set by [Question.Place]
}

// Parse checks the form of each part. An empty one is left out.
func Parse(node, group, topic, partition, around string) (*Question, error) {
	q := &Question{}
	if node != "" {
		id, err := strconv.Atoi(node)
		if err != nil || id < 0 {
			return nil, fmt.Errorf("%q is no node id; give the number in node.id or broker.id", node)
		}
		q.Node = history.Node(id)
	}
	if group != "" {
		q.Named = append(q.Named, history.GroupNamed(group))
	}
	_, notNumber := strconv.ParseUint(partition, 10, 31)
	if notNumber == nil && topic != "" {
		partition = topic + "-" + partition
	}
	switch {
	case partition != "" && TopicOf(partition) == "":
		return nil, fmt.Errorf("%q is no partition; write the topic, a hyphen and the number, as in orders-3", partition)
	case partition != "" && topic != "" && TopicOf(partition) != topic:
		return nil, fmt.Errorf("partition %q is not of topic %q", partition, topic)
	case partition != "":
		q.Named = append(q.Named, history.Subject{Kind: history.Partition, Name: partition})
	case topic != "":
		q.Named = append(q.Named, history.Subject{Kind: history.Topic, Name: topic})
	}
	var err error
	q.Around, err = when.Parse(around)
	return q, err
}

// HasNode reports whether a node was asked for.
func (q *Question) HasNode() bool { return q.Node.IsNode() }

// Subjects returns everyone who was asked for.
func (q *Question) Subjects() []history.Subject {
	if !q.HasNode() {
		return q.Named
	}
	return append(q.Named[:len(q.Named):len(q.Named)], q.Node)
}

// IsEmpty reports whether nothing was asked.
func (q *Question) IsEmpty() bool { return len(q.Subjects()) == 0 && q.Around.IsZero() }

// Pins reports whether a name is that of a subject which no cap may drop.
func (q *Question) Pins(name string) bool {
	for _, s := range q.Named {
		if name == s.Name || covers(s, history.Subject{Kind: history.Partition, Name: name}) {
			return true
		}
	}
	return false
}

// TopicOf returns "orders" for "orders-3", and "" for a name that is no partition's.
func TopicOf(partition string) string {
	stem := strings.TrimRight(partition, "0123456789")
	topic, hasHyphen := strings.CutSuffix(stem, "-")
	if !hasHyphen || stem == partition {
		return ""
	}
	return topic
}

// covers reports whether other is the asked subject, or one of its partitions.
func covers(asked, other history.Subject) bool {
	isOwnPartition := asked.Kind == history.Topic && other.Kind == history.Partition && TopicOf(other.Name) == asked.Name
	return asked == other || isOwnPartition
}

func partitionNamed(name string) history.Subject {
	return history.Subject{Kind: history.Partition, Name: name}
}

// Wants reports whether a subject's own doings belong to the question: it was asked for, or no one was.
func (q *Question) Wants(s history.Subject) bool {
	if len(q.Named) == 0 {
		return !q.HasNode() || s == q.Node
	}
	return slices.Contains(q.Named, s)
}
