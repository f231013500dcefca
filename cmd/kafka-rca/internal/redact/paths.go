package redact

import (
	"slices"
	"strings"
)

// pathWords are common in the names of Kafka's files and folders.
var pathWords = wordSet(`kafka server broker brokers controller node nodes zookeeper state change request log logs client consumer producer connect quorum
	kafkaserver authorizer cleaner gc out err txt json jsonl csv conf properties yaml yml gz tgz tar zip zst xz bz
	stdin stdout stderr input bundle tmp var opt srv mnt usr lib etc home users dirs app zk dmesg journal current previous samples`)

var (
	nodePrefix    = pattern(`^(?:client|log) in `)
	pathSeparator = pattern(`[/\\!]`)
	fileSuffix    = pattern(`\.(?:log|txt|out|err|jsonl?|csv|conf|properties|ya?ml|tar|tgz|gz|zip|zst|xz|bz2)\b.*$`)
)

// learnPath hides the parts of an input's path that say more than "broker-1" or "server.log" do.
// A folder is often named after a host or a customer that no quoted line shows.
func (r *redactor) learnPath(path string) {
	place := nodePrefix().ReplaceAllString(path, "")
	parts := pathSeparator().Split(place, -1)
	for i, part := range parts {
		n := name{folder, fileSuffix().ReplaceAllString(part, "")}
		if i == len(parts)-1 && place == path {
			n.kind = file
		}
		if slices.ContainsFunc(letterRun().FindAllString(r.withoutKnown(n.text), -1), r.isTelling) {
			r.known.add(n)
		}
	}
}

func (r *redactor) isTelling(word string) bool {
	return !r.words.isOrdinary(word) && !pathWords[strings.ToLower(word)]
}

func (r *redactor) withoutKnown(text string) string {
	var rest strings.Builder
	for at := 0; at < len(text); {
		if matches := r.known.matchesAt(text, at); len(matches) > 0 {
			at += len(matches[0])
			continue
		}
		rest.WriteByte(text[at])
		at++
	}
	return rest.String()
}
