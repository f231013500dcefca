package redact

import (
	"net/netip"
	"slices"
	"strings"

	"kafka-rca/rules"
)

// vocabulary holds the words, ids, setting keys and tool names of the built-in catalogue, in lower case.
type vocabulary map[string]bool

var (
	compoundWord = pattern(`\w+(?:[.-]\w+)*`)
	letterRun    = pattern(`\pL+`)
)

func catalogueWords() (vocabulary, error) {
	set, err := rules.Load()
	if err != nil {
		return nil, err
	}
	words := vocabulary{}
	for _, rule := range set.Rules() {
		texts := slices.Concat([]string{rule.ID, rule.Title, rule.Explanation}, rule.Confirm, rule.Warnings, rule.Fix, rule.Collect, rule.Settings)
		for _, word := range compoundWord().FindAllString(strings.ToLower(strings.Join(texts, " ")), -1) {
			words[word] = true
		}
	}
	return words, nil
}

func (v vocabulary) has(word string) bool { return v[strings.ToLower(word)] }

// isOrdinary reports whether a name is also likely to turn up as something else.
func (v vocabulary) isOrdinary(text string) bool {
	return len(text) <= 2 || v.has(text) || isGrammar(text)
}

// grammar follows "topic", "group" and the like in Kafka's sentences without being a name.
var grammar = wordSet(`a about after already an and any are as at authorization be because been before being but by can cannot change changes
	config configs configuration coordinator could count creation deletion describe did do does due during epoch error exists failed for found from
	had has have id ids if in info instance into is it its leader level list manager may member members membership metadata must name names needs
	no not now of offset offsets on only or partition partitions protocol rebalance rebalancing record replica replicas settings should since
	size so state still subscription than that the their then this to topic topics type until using was were when where which while will with without would
	address assignment assignor auto builder group groups heartbeat host key lag mapping session store timeout version
	also between command data description doesn't either except exist given instead its just like never once over request requests response
	same such there these through under via what whose within yet`)

func isGrammar(word string) bool {
	return grammar[strings.ToLower(word)] || strings.Trim(word, "0123456789-") == ""
}

// isStandIn reports whether a command shows word, such as GROUP or HOST, for a value that is not known.
func isStandIn(word string) bool { return strings.Trim(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_:") == "" }

// publicNames are the same on every cluster, or stand for no value.
var publicNames = wordSet(`__consumer_offsets __transaction_state __cluster_metadata __share_group_state __remote_log_metadata
	localhost localhost.localdomain anonymous user null none nil true false optional optional.empty some unknown literal prefixed cn
	kafka-cluster kafka.apache.org issues.apache.org cwiki.apache.org bugreport.java.com - *`)

func isPublic(text string) bool {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.IsUnspecified() || text == "127.0.0.1" || address == netip.IPv6Loopback()
	}
	return strings.TrimSpace(text) == "" || publicNames[strings.ToLower(text)]
}

func wordSet(text string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}
