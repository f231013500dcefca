package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"kafka-rca/rules/internal/scan"
)

// maxPartitions is how many partition names an episode lists.
const maxPartitions = 50

// Kafka names directories, partitions and groups in the same few ways everywhere, so no rule
// has to capture them. They are read from the quoted lines, only for episodes that are reported.
var (
	dirPatterns = patterns(
		`(?:\bin dir|log dirs? in|log dir|log directory|data directory|locking directory|in directory) (/[^\s,\]]+|[A-Za-z]:\\[^\s,\]]+)`,
		`\bdir=([^\s,\]]+)`,
		`(/[^\s:(\[]+)/(?:[\w.-]+-\d+/|[\w-]+-checkpoint|meta\.properties|\.lock)`,
	)
	partitionPatterns = patterns(
		`(?:[Pp]artition[= ]|records to |segments? for |log for |dir for |change for |record\(s\) for |reading from )(?:[\w-]{22}:)?([\w.-]+-\d+)\b`,
		`[Pp]artition \[([\w.-]+,\d+)\]`,
		`/([\w.-]+-\d+)/\d{20}\.`,
	)
	topicPatterns = patterns(`[Tt]opics?:? \[([\w.-]+)`, `Topic ([\w.-]+) not present`, `Topic:LITERAL:([\w.-]+)`, `\{([\w.-]+)=[A-Z_]+`)
	groupPatterns = patterns(`groupId=([^\]]+)\]`, `Group:LITERAL:(\S+)`)
)

func patterns(texts ...string) func() []*regexp.Regexp {
	return sync.OnceValue(func() []*regexp.Regexp {
		compiled := make([]*regexp.Regexp, len(texts))
		for i, text := range texts {
			compiled[i] = regexp.MustCompile(text)
		}
		return compiled
	})
}

func find(patterns []*regexp.Regexp, q *scan.Quote) string {
	for _, pattern := range patterns {
		for _, text := range slices.Compact([]string{q.Head.Text, q.Match.Text, q.Cause.Text}) {
			if m := pattern.FindStringSubmatch(text); m != nil {
				return strings.TrimRight(m[1], ".:")
			}
		}
	}
	return ""
}

// PartitionIn returns the partition that a quote names, as "topic-0", or "".
func PartitionIn(q *scan.Quote) string {
	return strings.Replace(find(partitionPatterns(), q), ",", "-", 1)
}

// Value returns what the episode knows by this name, or "".
func (e *Episode) Value(name string) string {
	if name == "group" && e.Group != "" {
		return e.Group
	}
	for _, v := range e.Values {
		if v.Name == name {
			return v.Text
		}
	}
	for _, q := range e.Quotes {
		if value := commonValue(name, q); value != "" {
			return value
		}
	}
	return ""
}

func commonValue(name string, q *scan.Quote) string {
	switch name {
	case "dir":
		return find(dirPatterns(), q)
	case "partition":
		return PartitionIn(q)
	case "group":
		return find(groupPatterns(), q)
	case "topic":
		if partition := PartitionIn(q); partition != "" {
			return partition[:strings.LastIndexByte(partition, '-')]
		}
		return find(topicPatterns(), q)
	}
	return ""
}

// Partitions returns the partitions that the episode names.
func (e *Episode) Partitions() []string {
	var names []string
	for _, v := range e.Values {
		if v.Name == "partition" {
			names = append(names, v.Text)
		}
	}
	seen := e.Seen()
	for _, q := range seen[:min(len(seen), maxPartitions)] {
		if name := PartitionIn(q); name != "" {
			names = append(names, name)
		}
	}
	return names
}
