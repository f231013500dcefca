package redact

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"kafka-rca/rules"
)

// vocabulary is what the built-in catalogue says of Kafka's own words.
type vocabulary struct {
	words       map[string]bool     // its words, ids, setting keys and tool names, in lower case
	messages    map[string][]string // the texts that signals look for, by each of their words
	inCompounds map[string]bool     // the parts of the ids, setting keys and tool names
	formStems   map[string]bool
}

var catalogueWords = sync.OnceValues(func() (*vocabulary, error) {
	set, err := rules.Load()
	if err != nil {
		return nil, err
	}
	v := &vocabulary{
		words: map[string]bool{}, messages: map[string][]string{}, inCompounds: map[string]bool{}, formStems: formStems(),
	}
	for _, rule := range set.Rules() {
		texts := slices.Concat([]string{rule.ID, rule.Title, rule.Explanation},
			rule.Confirm, rule.Warnings, rule.Fix, rule.Collect, rule.Settings)
		prose := strings.ToLower(strings.Join(texts, " "))
		for word := range compoundWords(prose) {
			v.words[word.in(prose)] = true
			if parts := strings.FieldsFunc(word.in(prose), isNoLetter); len(parts) > 1 {
				for _, part := range parts {
					v.inCompounds[part] = true
				}
			}
		}
		for _, message := range rule.Messages {
			for _, word := range strings.FieldsFunc(message, isNoLetter) {
				v.messages[word] = append(v.messages[word], message)
			}
		}
	}
	return v, nil
})

func (v *vocabulary) has(word string) bool { return v.words[strings.ToLower(word)] }

// isOrdinary reports whether a name is also likely to turn up as something else.
func (v *vocabulary) isOrdinary(text string) bool {
	lower := strings.ToLower(text)
	return len(text) <= 2 || isGrammar(lower) || v.words[lower] && !strings.ContainsAny(text, "0123456789")
}

// isInMessage reports whether line[start:end] is a word of a text that a signal looks for. To
// replace a topic called "space" in "No space left on device" would change the verdict.
func (v *vocabulary) isInMessage(line string, start, end int) bool {
	word := line[start:end]
	return slices.ContainsFunc(v.messages[word], func(message string) bool {
		around := line[max(0, end-len(message)):min(len(line), start+len(message))]
		return message != word && strings.Contains(around, message)
	})
}

var (
	// javaName matches a class with its package, and the rest of a stack frame.
	javaName = pattern(`^(?:java|javax|jdk|sun|scala|kafka|org|com|io|net)(?:\.[a-z_]\w*)*\.[A-Z][\w$.]*` +
		`(?:\(\w+\.\w+(?::\d+)?\))?`)
	settingKey = pattern(`^\s*[a-z][a-z0-9]*(?:\.[a-z0-9]+)+ ?=`)
	// threadName starts as Kafka's "broker-1-to-controller" does, which is not about a host "broker-1".
	threadName = pattern(`^(?i:broker|controller)-\d+-(?:to|fetcher)\b`)
)

// keptIn returns the parts of a shape inside which nothing is a name.
func (v *vocabulary) keptIn(shape string) (kept []span) {
	if key := settingKey().FindString(shape); key != "" {
		kept = append(kept, spanOf(0, len(key)))
	}
	for word := range compoundWords(shape) {
		text, start := word.in(shape), int(word.start)
		switch {
		case !strings.ContainsAny(text, "._-"), !hasLetter(text):
		case v.has(text), isPublic(strings.TrimRight(text, "-0")):
			kept = append(kept, word)
		case threadName().MatchString(text):
			kept = append(kept, spanOf(start, start+len(threadName().FindString(text))))
		case strings.Contains(text, "."):
			const longestFrame = 300
			if class := javaName().FindString(shape[start:min(len(shape), start+longestFrame)]); class != "" {
				kept = append(kept, spanOf(start, start+len(class)))
			}
		}
	}
	return kept
}

// compoundWords yields each run of letters, digits and underscores, with those that a dot or a hyphen joins to it.
func compoundWords(text string) iter.Seq[span] {
	inWord := func(at int) bool { return at < len(text) && (isAlphanumeric(text[at]) || text[at] == '_') }
	return func(yield func(span) bool) {
		for start := 0; start < len(text); start++ {
			end := start
			for inWord(end) || end > start && inWord(end+1) && (text[end] == '.' || text[end] == '-') {
				end++
			}
			if end > start && !yield(spanOf(start, end)) {
				return
			}
			start = end
		}
	}
}

// grammar follows "topic", "group" and the like in Kafka's sentences without being a name.
var grammar = wordSet(`a about after already an and any are as at authorization be because been before being but by
	can cannot change changes config configs configuration coordinator could count creation deletion describe did do
	does due during epoch error exists failed for found from had has have id ids if in info instance into is it its
	leader level list manager may member members membership metadata must name names needs no not now of offset
	offsets on only or partition partitions protocol rebalance rebalancing record replica replicas settings should
	since size so state still subscription than that the their then this to topic topics type until using was were
	when where which while will with without would address assignment assignor auto builder group groups heartbeat
	host key lag mapping session store timeout version also between command data description doesn't either except
	exist given instead its just like never once over request requests response same such there these through under
	via what whose within yet we identifier status pattern configurations filter collection segment regex acl acls
	validation authorized tracking policy currently uses retention reassignment specified replication refresh
	records prior prefix occurred named later entries enabled defined management completed stabilizes parameters
	along sync rejoin operation migration maximum information couldn't types topology subscribed joins generation
	began task tasks class support starts requested context restart raised plugin plugins implementation configured
	client assignments directory reconfiguration threw scheduler thread started finished ongoing recovered
	instanceid assignmentduring transitioned callback`)

func isGrammar(word string) bool {
	return grammar[strings.ToLower(word)] || !hasLetter(word) && !strings.ContainsAny(word, ".:_")
}

// isStandIn reports whether a command shows word, such as GROUP or HOST, for a value that is not known.
func isStandIn(word string) bool { return strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_:") == "" }

var (
	// standIns are the commonest, which are no names in any text.
	standIns = wordSet("HOST PORT HOST:PORT TOPIC GROUP USER PRINCIPAL CLIENT NAME POD NAMESPACE CONNECTOR")
	// publicNames are the same on every cluster, or stand for no value.
	publicNames = wordSet(`__consumer_offsets __transaction_state __cluster_metadata __share_group_state
		__remote_log_metadata localhost localhost.localdomain anonymous user null none nil true false optional
		optional.empty some unknown literal prefixed cn kafka-cluster root hidden scram-sha sha utf - *`)
	publicDomains = strings.Fields(`apache.org java.com oracle.com openjdk.org slf4j.org kubernetes.io k8s.io
		strimzi.io docker.io quay.io github.com confluent.io debezium.io w3.org`)
)

func isPublic(text string) bool {
	lower := strings.ToLower(text)
	isUnder := func(domain string) bool { return lower == domain || strings.HasSuffix(lower, "."+domain) }
	isProject := strings.Contains(text, ".") && !strings.Contains(text, "@") && slices.ContainsFunc(publicDomains, isUnder)
	return strings.TrimSpace(text) == "" || publicNames[lower] || standIns[text] || isProject
}

func wordSet(text string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }

func isNoLetter(r rune) bool { return r < 0x80 && !isLetter(byte(r)) }

func hasLetter(text string) bool { return strings.TrimFunc(text, isNoLetter) != "" }
