package redact

import (
	"regexp"
	"strings"
)

// The diagnosis reads what runs in a pod, a container or a file from its name, and which broker it
// is. A redacted bundle is diagnosed again, so there a token is followed by a label that says as much.

var (
	serverWord = pattern(`(?i)kafka|broker|controller|kraft|confluent`)
	// programWords are those of the programs beside a broker. The first pattern that fits counts.
	programWords = []func() *regexp.Regexp{
		pattern(`(?i)\b(?:operator|exporter|bridge|cruise|schema|ui|manager|rest)\b`),
		pattern(`(?i)zookeeper|\bzk\b`),
		pattern(`(?i)connect|mirror|\bmm2\b`),
	}
	nodeNumber = pattern(`(?i)(?:broker|kafka|controller|node)s?[-_]?(\d{1,4})(?:$|[/_]|[-.][a-z])`)
	podOrdinal = pattern(`-\d+$`)
)

// labelOf returns "-kafka-node-2" for "shop-broker-2", and "" for a name that says nothing of the kind.
func labelOf(name string) (label string) {
	if serverWord().MatchString(name) {
		label = "-kafka"
	}
	for _, words := range programWords {
		if word := words().FindString(name); word != "" {
			label += "-" + strings.ToLower(word)
			break
		}
	}
	if matches := nodeNumber().FindAllStringSubmatch(name, -1); matches != nil {
		label += "-node-" + matches[len(matches)-1][1]
	}
	return label
}

// podLabel is never empty, as the token's own number would be taken for the pod's.
func podLabel(name string) string {
	if label := labelOf(name); label != "" {
		return label
	}
	return "-app" + podOrdinal().FindString(name)
}
