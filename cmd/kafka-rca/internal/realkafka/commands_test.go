//go:build realkafka && linux

package realkafka

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"kafka-rca/rules"
)

// suggestion is a call of one of Kafka's tools in the catalogue.
type suggestion struct {
	rule, command string
	when          []string
}

var (
	// rules.Rule gives an item's facts before a sentence, and after a command.
	whenFacts = regexp.MustCompile(`^\(When: ([^)]*)\)|  # when: (.*)$`)
	// suggestedCall ends where the shell takes over. A tool's name alone is no command.
	suggestedCall = regexp.MustCompile(`\bkafka-[a-z-]+\.sh( +([^\s'"|;&<>#)]|'[^']*'|"[^"]*")+)+`)
)

func suggestions(t *testing.T) []suggestion {
	t.Helper()
	set, err := rules.Load()
	check(t, err)
	var all []suggestion
	for _, rule := range set.Rules() {
		add := func(item, code string) {
			var when []string
			if facts := whenFacts.FindStringSubmatch(item); facts != nil {
				when = strings.Split(facts[1]+facts[2], ", ")
			}
			for _, command := range suggestedCall.FindAllString(code, -1) {
				all = append(all, suggestion{rule.ID, command, when})
			}
		}
		for _, command := range rule.Confirm {
			add(command, command)
		}
		for _, sentence := range slices.Concat([]string{rule.Explanation}, rule.Warnings, rule.Fix, rule.Collect) {
			for _, quoted := range backquoted.FindAllStringSubmatch(sentence, -1) {
				add(sentence, quoted[1])
			}
		}
	}
	return all
}

// isFor reports whether a command can be given to this release.
func (s suggestion) isFor(r release) bool {
	others := []string{"zookeeper-mode", "zookeeper", "not kraft"}
	if r.mode == zookeeper {
		others = []string{"kraft", "not zookeeper-mode", "controller", "metadata-dir", "consumer-protocol", "share-group", "streams-group"}
	}
	for _, fact := range s.when {
		fact, negated := strings.CutPrefix(fact, "not ")
		bound, version, _ := strings.Cut(fact, " ")
		isOlder := slices.Compare(numbers(r.version), numbers(version)) < 0
		if bound == "from" && isOlder != negated || bound == "before" && isOlder == negated {
			return false
		}
	}
	return !slices.ContainsFunc(s.when, func(fact string) bool { return slices.Contains(others, fact) })
}

func numbers(version string) []int {
	var parts []int
	for part := range strings.SplitSeq(version, ".") {
		number, _ := strconv.Atoi(part)
		parts = append(parts, number)
	}
	return parts
}

// blank is a word in capitals that the reader must fill in.
const blank = `[A-Z][A-Z_]*\b`

// withSamples fills the blanks whose form matters to a tool. Any other passes as a name.
func (n *node) withSamples(command string) string {
	samples := []struct{ before, blank, value string }{
		{`--bootstrap-controller `, `\S+`, n.controller},
		{`--(?:bootstrap-servers?|broker-list) `, `[A-Z_:]+`, n.bootstrap},
		{`--zookeeper `, `[A-Z_:]+`, n.zookeeperAddress},
		{`--(?:command-config|consumer.config) `, `\S+`, "aside/client.properties"},
		{`--config `, `\S+\.properties`, settingsFile},
		{`--reassignment-json-file `, `\S+`, "aside/plan.json"},
		{`--from-file `, `\S+`, "aside/offsets.csv"},
		{`--files `, `\S+`, firstSegment},
		{`--(?:cluster|controller-directory)-id `, blank, clusterID},
		{`--to-datetime `, blank, "2026-03-02T04:11:00.000"},
		{`--(?:controller-)?id `, blank, "7"}, // These commands remove a node, so it is none that runs.
		{`--(?:broker|broker-id|partitions|replication-factor|max-messages|throttle) `, blank, "1"},
		{`--(?:partition|offset|start-offset|to-offset|shift-by|time) `, blank, "0"},
		{`(?:TOPIC:|[a-z]=)`, blank, "0"},
		{` `, `BROKER_ID\b`, "1"},
		{` `, `TOPIC\b`, "orders"},
		{` `, `GROUP\b`, "billing"},
		{` `, `PRINCIPAL\b`, "User:alice"},
	}
	for _, sample := range samples {
		command = regexp.MustCompile("("+sample.before+")"+sample.blank).ReplaceAllString(command, "${1}"+sample.value)
	}
	if strings.HasPrefix(command, "kafka-console-consumer.sh") && !strings.Contains(command, "--timeout-ms") {
		command += " --timeout-ms 1000" // It would wait for records for ever.
	}
	return command
}

// refusal is what the tools' two parsers, and the tools' own checks, say of a wrong command line.
var refusal = regexp.MustCompile(`(?m)^Option +Description|^usage: |Command line error|joptsimple\.|not a recognized option|` +
	`Missing required|Failed to parse|NumberFormatException|ParseException|This release has no`)

// checkCommands gives each command of the catalogue to the real tool, with a live broker behind it.
// The broker may turn a command down, but the tool must not.
func checkCommands(n *node) {
	n.start()
	n.write("aside/client.properties", "")
	n.write("aside/plan.json", `{"version": 1, "partitions": [{"topic": "orders", "partition": 0, "replicas": [1]}]}`)
	n.write("aside/offsets.csv", "orders,0,200\n")
	rulesOf := map[string][]string{}
	for _, suggested := range suggestions(n.t) {
		if suggested.isFor(n.release) {
			command := n.withSamples(suggested.command)
			rulesOf[command] = append(rulesOf[command], suggested.rule)
		}
	}
	if len(rulesOf) < 10 {
		n.t.Fatalf("found only %d commands in the catalogue", len(rulesOf))
	}
	accepted := map[string]string{} // a command of each tool
	for _, command := range slices.Sorted(maps.Keys(rulesOf)) {
		tool, _, _ := strings.Cut(command, " ")
		switch {
		case toolClasses[tool] == "":
			n.t.Errorf("%s: %s is not in toolClasses", rulesOf[command], tool)
		case isFragment(command):
			n.checkAgainstHelp(command, rulesOf[command])
		case n.checkAccepted(command, rulesOf[command]):
			accepted[tool] = command
		}
	}
	for tool, command := range accepted {
		out, _ := n.try(command + " --no-such-flag")
		if !refusal.MatchString(out) {
			n.t.Errorf("a wrong flag of %s would pass unseen:\n%.400s", tool, out)
		}
	}
	n.t.Logf("%d commands of %d tools", len(rulesOf), len(accepted))
}

func (n *node) checkAccepted(command string, ids []string) bool {
	out, err := n.try(command)
	if refusal.MatchString(out) {
		n.t.Errorf("%s: the tool refuses %s\n%.400s", ids, command, out)
		return false
	}
	if err != nil {
		n.t.Logf("%s: parsed, and then failed: %s\n%.200s", ids, command, out)
	}
	return true
}

var flagName = regexp.MustCompile(`--[a-z][a-z.-]*`)

// checkAgainstHelp checks a mention such as "kafka-acls.sh --add", which is not meant to be run.
func (n *node) checkAgainstHelp(command string, ids []string) {
	verb, _, _ := strings.Cut(command, " --")
	help, _ := n.try(verb + " --help")
	known := flagName.FindAllString(help, -1)
	if len(known) == 0 || strings.Contains(help, "invalid choice") {
		n.t.Errorf("%s: %s has no help:\n%.400s", ids, verb, help)
	}
	for _, flag := range flagName.FindAllString(command, -1) {
		if !slices.Contains(known, flag) {
			n.t.Errorf("%s: %s has no %s", ids, verb, flag)
		}
	}
}
