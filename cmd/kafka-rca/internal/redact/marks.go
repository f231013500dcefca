package redact

import (
	"slices"
	"strings"
)

// mark is a place where a form or a field says that a name stands.
type mark struct {
	span
	kind  kind
	loose bool // the word may be plain English
	isPod bool
}

func markOf(k kind, start, length int) mark { return mark{span: spanOf(start, start+length), kind: k} }

// marksIn returns what the forms find in a shape.
func marksIn(shape string) []mark {
	lower := strings.ToLower(shape)
	marks := slices.Concat(addressesIn(shape), domainsIn(shape), lookalikesIn(shape))
	for _, f := range forms() {
		if slices.ContainsFunc(f.hints, func(hint string) bool { return strings.Contains(lower, hint) }) {
			marks = append(marks, f.marksIn(shape)...)
		}
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return int(a.start - b.start) })
	return slices.Clone(slices.Compact(marks)) // without the spare room, as they are cached
}

func (f compiledForm) marksIn(shape string) (marks []mark) {
	for _, match := range f.pattern().FindAllStringSubmatchIndex(shape, -1) {
		if strings.HasSuffix(shape[:match[1]], " ms") { // "orders-0:30000 ms has passed" is no address.
			continue
		}
		for i, label := range f.pattern().SubexpNames() {
			start, end := match[2*i], match[2*i+1]
			if label == "" || start < 0 || strings.HasPrefix(shape[start:end], "--") {
				continue
			}
			for _, m := range marksOf(label, shape[start:end], start) {
				m.loose = m.loose || f.loose
				marks = append(marks, m)
			}
		}
	}
	return marks
}

var (
	listItem        = pattern(`[\w.-]+(?::\d+)?`)
	partitionNumber = pattern(`-\d*$`)
)

// marksOf takes apart a text that starts at start in its line. The label is a kind, or a list, or "pod".
func marksOf(label, text string, start int) []mark {
	if commonPackage().MatchString(text) && javaName().MatchString(text) {
		return nil // a logger or a connector's class
	}
	switch label {
	case "partitions", "topics", "hosts", "connectors", "tasks":
		return itemsOf(label, text, start)
	case "pod":
		marks := hostMarks(text, start)
		if len(marks) > 0 {
			marks[0].isPod = true
		}
		return marks
	case string(host):
		return hostMarks(text, start)
	case string(client), string(member):
		return clientMarks(kind(label), text, start)
	}
	return []mark{markOf(kind(label), start, len(text))}
}

var itemKinds = map[string]kind{
	"partitions": topic, "topics": topic, "hosts": host, "connectors": connector, "tasks": connector,
}

func itemsOf(label, text string, start int) (marks []mark) {
	for _, at := range listItem().FindAllStringIndex(text, -1) {
		item, _, _ := strings.Cut(text[at[0]:at[1]], ":")
		if label == "partitions" || label == "tasks" {
			item = partitionNumber().ReplaceAllString(item, "")
		}
		isDate := label == "partitions" && !hasLetter(item)
		if !isDate {
			marks = append(marks, marksOf(string(itemKinds[label]), item, start+at[0])...)
		}
	}
	return marks
}

const uuid = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`

var (
	// clientSuffix is what the coordinator, Kafka Streams and quotas add to a client id. It is random or the same everywhere.
	clientSuffix = pattern(`(?:-?` + uuid + `|-(?:Global)?StreamThread\b|:\w+-(?:rate|time)$).*$`)
	// builtClient is a client id that Kafka builds from the name of a group, a connector or a transaction.
	builtClient = pattern(`^(?:consumer-(?P<group>.+)-\d+|` +
		`connector-(?:dlq-)?(?:consumer|producer|adminclient)-(?P<connector>.+)-\d+|producer-(?P<txn>.+))$`)
	// stockClient is a client id that Kafka or a client library gives out, and that names nobody.
	stockClient = pattern(`^(?:(?:consumer|producer|adminclient|connect|raft-client)-\d+|(?:console-)?(?:consumer|producer)|` +
		`rdkafka|sarama|kafkajs|kgo|kafka-python-[\d.]+|perf-\w+-client|broker-\d+(?:-fetcher-\d+)?|connect-.+:\d+|)$`)
)

// clientMarks marks only the part of a client or member id that somebody chose. The rest tells a
// consumer from a connector or a Streams thread, and there is no end to new member ids.
func clientMarks(k kind, id string, start int) []mark {
	chosen := clientSuffix().ReplaceAllString(id, "")
	if chosen != id {
		k = client
	}
	if stockClient().MatchString(chosen) {
		return nil
	}
	parts := builtClient().FindStringSubmatchIndex(chosen)
	for i := 1; i < len(parts)/2; i++ {
		if from, to := parts[2*i], parts[2*i+1]; from >= 0 {
			return []mark{markOf(kind(builtClient().SubexpNames()[i]), start+from, to-from)}
		}
	}
	m := markOf(k, start, len(chosen))
	m.loose = true // Brokers use their own number as a client id.
	return []mark{m}
}
