//go:build realkafka && linux

package realkafka

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	// suggestedCall ends where the shell takes over. A tool's name alone is no command.
	suggestedCall = regexp.MustCompile(`\bkafka-[a-z-]+\.sh( +([^\s'"|;&<>#)]|'[^']*'|"[^"]*")+)+`)
	placeholder   = regexp.MustCompile(`\{[a-z_]+\}`)
	releaseFact   = regexp.MustCompile(`^(not )?(from |before |kraft$|zookeeper-mode$)`)
	kraftFacts    = []string{"controller", "metadata-dir", "consumer-protocol", "share-group", "streams-group"}
)

// calls returns the calls of Kafka's tools in a step. Each ends in a comment with the rule's id.
func (r rule) calls(s step, code string) (found []step) {
	var when []string
	for _, fact := range s.When {
		switch {
		case releaseFact.MatchString(fact):
			when = append(when, fact)
		case slices.Contains(kraftFacts, fact):
			when = append(when, "kraft")
		case fact == "zookeeper":
			when = append(when, "zookeeper-mode")
		}
	}
	code = strings.ReplaceAll(code, "{groups_tool}", "kafka-consumer-groups.sh")
	code = placeholder.ReplaceAllStringFunc(code, func(name string) string {
		if name == "{bootstrap}" || name == "{zookeeper}" {
			return name
		}
		return strings.ToUpper(strings.Trim(name, "{}"))
	})
	for _, call := range suggestedCall.FindAllString(code, -1) {
		found = append(found, step{when, call + " # " + r.ID})
	}
	return found
}

// suggestions returns every command of the catalogue as kafka-rca words it for this broker, on a plain
// port and on a secured one. It has them worded as the advice of one rule, which the broker's log sets off.
func (n *node) suggestions() []string {
	n.t.Helper()
	var calls []step
	for _, r := range catalogue(n.t) {
		for _, s := range r.Confirm {
			calls = append(calls, r.calls(s, s.Text)...)
		}
		for _, s := range slices.Concat(r.Warn, r.Fix, r.Collect) {
			for _, quoted := range backquoted.FindAllStringSubmatch(s.Text, -1) {
				calls = append(calls, r.calls(s, quoted[1])...)
			}
		}
	}
	confirm, err := yaml.Marshal(map[string][]step{"confirm": calls})
	check(n.t, err)
	n.sh("mkdir aside/rules")
	n.write("aside/rules/every-command.yaml", n.read("box/every-command.yaml")+string(confirm))
	log := n.read(serverLog) + "ERROR Say every command\n"
	n.write("aside/plain.log", log)
	n.write("aside/secured.log", strings.ReplaceAll(log, "PLAINTEXT:PLAINTEXT", "PLAINTEXT:SSL"))
	plain := n.diagnose("every-command", "--rules aside/rules aside/plain.log").Confirm
	secured := n.diagnose("every-command", "--rules aside/rules aside/secured.log").Confirm
	if len(plain) < len(calls)/2 || slices.Equal(plain, secured) {
		n.t.Fatalf("the report has %d of %d commands, or none with a login", len(plain), len(calls))
	}
	return slices.Concat(plain, secured)
}

// blank is a word in capitals that the reader must fill in.
const blank = `[A-Z][A-Z_]*\b`

// withSamples fills the blanks whose form matters to a tool. Any other passes as a name.
func (n *node) withSamples(command string) string {
	samples := []struct{ before, blank, value string }{
		{`--bootstrap-controller `, `\S+`, n.controller},
		{`--(?:bootstrap-servers?|broker-list) `, `[A-Z_:]+`, n.bootstrap},
		{`--zookeeper `, `[A-Z_:]+`, n.zookeeperAddress},
		{`--(?:command-|consumer.|producer.|admin.)config `, `\S+`, "aside/client.properties"},
		{`--config `, `(?:server|controller)\.properties`, settingsFile},
		{`--config `, `client\.properties`, "aside/client.properties"},
		{`--reassignment-json-file `, `\S+`, "aside/plan.json"},
		{`--from-file `, `\S+`, "aside/offsets.csv"},
		{`--files `, `\S+`, firstSegment},
		{`--(?:cluster|controller-directory)-id `, blank, clusterID},
		{`--to-datetime `, `YYYY\S+`, "2026-03-02T04:11:00.000Z"},
		{` `, `DATA_(?:LOG_)?DIR\b`, "zookeeper"},
		{`--(?:controller-)?id `, blank, "7"}, // These commands remove a node, so it is none that runs.
		{`--(?:broker|broker-id|partitions|replication-factor|max-messages|throttle) `, blank, "1"},
		{`--(?:partition|offset|start-offset|to-offset|shift-by|time) `, blank, "0"},
		{`(?:TOPIC:|[a-z]=)`, blank, "0"},
		{` `, `(?:BROKER_ID|NODE|PEER)\b`, "1"},
		{` `, `TOPIC\b`, "orders"},
		{` `, `GROUP\b`, "billing"},
		{`--(?:allow-)?principal `, blank, "User:alice"},
		{`--operation `, blank, "Read"},
		{`--add-config `, `LIMIT=RATE`, "producer_byte_rate=1000000"},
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
var refusal = regexp.MustCompile(`(?m)^Option +Description|^usage: |^Usage:|Command line error|joptsimple\.|not a recognized option|` +
	`Missing required|Failed to parse|NumberFormatException|ParseException|This release has no`)

// checkCommands gives each command of the catalogue to the real tool, with a live broker behind it.
// The broker may turn a command down, but the tool must not.
func checkCommands(n *node) {
	n.start()
	n.write("aside/client.properties", "")
	n.write("aside/plan.json", `{"version": 1, "partitions": [{"topic": "orders", "partition": 0, "replicas": [1]}]}`)
	n.write("aside/offsets.csv", "orders,0,200\n")
	rulesOf := map[string][]string{}
	for _, suggested := range n.suggestions() {
		call, id, _ := strings.Cut(suggested, " # ")
		command := n.withSamples(call)
		rulesOf[command] = append(rulesOf[command], id)
	}
	accepted := map[string]string{} // a command of each tool
	for _, command := range slices.Sorted(maps.Keys(rulesOf)) {
		tool, _, _ := strings.Cut(command, " ")
		switch {
		case !exists(n.path("bin/" + tool)):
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
