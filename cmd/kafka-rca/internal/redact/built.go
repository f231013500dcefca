package redact

import (
	"slices"
	"strings"
)

// sinkPrefix and a sink connector's name are the name of its group.
const sinkPrefix = "connect-"

// internalSuffixes end the topics that a Streams application makes. Its id, which is its group's, starts them.
var internalSuffixes = []string{"-repartition", "-changelog"}

// standIn returns what replaces a name. Where Kafka builds one name from another, the stand-ins are
// built in the same way, since the diagnosis joins a group to its connector or application by that.
func (r *Redactor) standIn(n name) string {
	if r.tokens.byName[n] != "" {
		return r.tokens.byName[n]
	}
	switch n.kind {
	case group:
		sink, isSink := strings.CutPrefix(n.text, sinkPrefix)
		if isSink && sink != "" {
			return sinkPrefix + r.tokenFor(name{connector, sink})
		}
	case client:
		if r.isGroup(n.text) {
			return r.standIn(name{group, n.text})
		}
	case topic:
		application, store, suffix := r.splitInternal(n.text)
		if application != "" {
			return r.standIn(name{group, application}) + "-" + r.tokenFor(name{other, store}) + suffix
		}
	}
	return r.tokenFor(n)
}

func (r *Redactor) isGroup(text string) bool {
	return slices.Contains(r.known.bySpelling[text], name{group, text})
}

// splitInternal takes apart the name of a known Streams application's own topic. Of any other it returns nothing.
func (r *Redactor) splitInternal(topic string) (application, store, suffix string) {
	for _, suffix := range internalSuffixes {
		stem, found := strings.CutSuffix(topic, suffix)
		for at := len(stem) - 2; found && at > 0; at-- {
			if stem[at] == '-' && r.isGroup(stem[:at]) {
				return stem[:at], stem[at+1:], suffix
			}
		}
	}
	return "", "", ""
}
