package redact

import (
	"slices"
	"strings"
)

// pathWords are common in the names of Kafka's files and folders, and of those that collect writes.
var pathWords = wordSet(`kafka server broker brokers controller node nodes zookeeper state stage change request log
	logs client consumer producer connect quorum kafkaserver authorizer cleaner gc out err txt json jsonl csv conf
	properties yaml yml gz tgz tar zip zst xz bz stdin stdout stderr input bundle tmp var opt srv mnt usr lib etc
	home users dirs app zk dmesg journal current previous samples timezone df inodes limits threads container pod
	pods events steps hs pid collected replication cluster groups topics settings machine`)

var (
	pathPart = pattern(`[^/\\!]+`)
	// fileSuffix is the extensions of a file, with the dates and numbers of a rolled log.
	fileSuffix = pattern(`\.(?:log|txt|out|err|jsonl?|csv|md|html|failed|cfg|conf|properties|ya?ml|tar|tgz|gz|zip|zst|xz|bz2)` +
		`(?:[._-](?:\d+|current|log|txt|tar|gz|zip|zst|xz|bz2))*$`)
)

// namesInPath returns the parts of an input's path that say more than "broker-1" or "server.log" do.
// A folder is often named after a host or a customer that no line shows.
func (r *Redactor) namesInPath(path string) (names []name) {
	parts := pathPart().FindAllString(path, -1)
	for i, part := range parts {
		n := name{folder, fileSuffix().ReplaceAllString(part, "")}
		if i == len(parts)-1 {
			n.kind = file
		}
		if slices.ContainsFunc(strings.FieldsFunc(r.known.without(n.text), isNoLetter), r.isTelling) {
			names = append(names, n)
		}
	}
	return names
}

func (r *Redactor) isTelling(word string) bool {
	return len(word) > 1 && !isGrammar(word) && !r.words.has(word) && !pathWords[strings.ToLower(word)]
}

// memberName returns the name of an input in the redacted bundle. It is relative, and no part leads upwards.
func (r *replacer) memberName(path string) string {
	original := pathPart().FindAllString(path, -1)
	parts := pathPart().FindAllString(r.passage(passage{text: path, role: pathRole}), -1)
	for i, part := range parts {
		suffix := fileSuffix().FindString(part)
		stem := strings.TrimSuffix(part, suffix)
		if len(parts) == len(original) && labelOf(part) != labelOf(original[i]) {
			stem += labelOf(original[i])
		}
		if i == len(parts)-1 { // Its content is no longer compressed.
			suffix = compression().ReplaceAllString(suffix, "")
		}
		parts[i] = strings.ReplaceAll(stem+suffix, ":", "_") // Windows takes no colon.
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "." || part == ".." }), "/")
}

var compression = pattern(`\.(?:gz|zst|xz|bz2)$`)
