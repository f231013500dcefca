package narrate

import (
	"cmp"
	"regexp"
	"strings"

	"kafka-rca/rules/internal/history"
)

// clientConfig stands for the file with a tool's TLS and SASL settings.
const clientConfig = "client.properties"

// toolbox fits a command, which the catalogue writes for current Kafka, to the customer's release and port.
// The zero value changes nothing.
type toolbox struct {
	version history.Version // "" if it is not known
	secured bool
	login   string // "" for clientConfig
	windows bool
	mode    string
}

func (s *Story) toolbox() toolbox {
	if s.tools == nil {
		e := s.endpoint()
		s.tools = &toolbox{version: s.serverVersion(), secured: e.secured, login: e.login, windows: s.Holds("windows"), mode: s.mode()}
	}
	return *s.tools
}

// arrivals are the tools and flags that have no older form, each with the first release in which it works as we write it.
var arrivals = []struct{ release, tool, flag string }{
	{"0.10.2", "kafka-broker-api-versions.sh", ""},
	{"0.11", "kafka-consumer-groups.sh", "--reset-offsets"},
	{"1.0", "kafka-log-dirs.sh", ""},
	{"2.1", "kafka-log-dirs.sh", "--command-config"},
	{"2.4", "kafka-leader-election.sh", ""},
	{"2.6", "kafka-reassign-partitions.sh", "--list"},
	{"2.8", "kafka-cluster.sh", ""},
	{"3.0", "kafka-get-offsets.sh", ""},
	{"3.0", "kafka-transactions.sh", ""},
	{"3.3", "kafka-features.sh", ""},
	{"3.3", "kafka-metadata-quorum.sh", ""},
	{"4.0", "kafka-groups.sh", ""},
}

// configFlags are those of the tools that do not call it --command-config in every release.
var configFlags = map[string]string{
	"kafka-cluster.sh": "--config", "kafka-leader-election.sh": "--admin.config",
	"kafka-console-consumer.sh": "--consumer.config", "kafka-console-producer.sh": "--producer.config",
}

const bootstrapFlag = "--bootstrap-server {bootstrap}"

var viaZooKeeper = strings.NewReplacer(bootstrapFlag, "--zookeeper {zookeeper}")

// olderForms rewrite a call that holds a text, for the releases before one. They apply in order.
var olderForms = []struct {
	before, holding string
	replacer        *strings.Replacer
}{
	{"3.0", "kafka-get-offsets.sh", strings.NewReplacer(
		"kafka-get-offsets.sh", "kafka-run-class.sh kafka.tools.GetOffsetShell", "--bootstrap-server", "--broker-list",
		"--time earliest", "--time -2", "--time latest", "--time -1")},
	{"2.7", "--entity-type users", viaZooKeeper},
	{"2.6", "--entity-type clients", viaZooKeeper},
	{"2.5", "kafka-console-producer.sh", strings.NewReplacer("--bootstrap-server", "--broker-list")},
	{"2.5", "--describe --entity-type brokers", viaZooKeeper},
	{"2.5", "kafka-configs.sh", strings.NewReplacer(
		" --all", "", "--topic ", "--entity-type topics --entity-name ", "--broker ", "--entity-type brokers --entity-name ")},
	{"2.5", "--entity-type topics", viaZooKeeper},
	{"2.3", "kafka-topics.sh", strings.NewReplacer("--under-min-isr-partitions", "--under-replicated-partitions")},
	{"2.2", "kafka-topics.sh", viaZooKeeper},
	{"2.1", "kafka-acls.sh", strings.NewReplacer(bootstrapFlag, "--authorizer-properties zookeeper.connect={zookeeper}")},
	{"2.0", "kafka-dump-log.sh", strings.NewReplacer("kafka-dump-log.sh", "kafka-run-class.sh kafka.tools.DumpLogSegments")},
	{"1.1", "kafka-consumer-groups.sh", strings.NewReplacer(" --members", "", " --verbose", "", " --state", "", " --dry-run", "")},
}

var (
	toolName = regexp.MustCompile(`\b(?:kafka|zookeeper|connect)-[a-z-]+\.sh\b`)
	// toolCall reaches from a tool's name to the end of its arguments.
	toolCall = regexp.MustCompile(toolName.String() + `[^|;&>]*`)
	address  = regexp.MustCompile(`--bootstrap-server [^\s)]+`)
)

func (t toolbox) isBefore(release string) bool {
	return t.version != "" && t.version.Compare(release) < 0
}

// fit rewrites a command before its values are filled in, so that no value is ever changed.
func (t toolbox) fit(command string) string {
	command = toolCall.ReplaceAllStringFunc(command, t.fitCall)
	if t.windows {
		return forWindows(command)
	}
	return command
}

func (t toolbox) fitCall(call string) string {
	if t.secured && strings.Contains(call, "kafka-get-offsets.sh") {
		return t.withLogin(call) // Its older form cannot log in.
	}
	for _, form := range olderForms {
		if t.isBefore(form.before) && strings.Contains(call, form.holding) {
			call = form.replacer.Replace(call)
		}
	}
	if t.version != "" && !t.isBefore("4.4") {
		call = strings.Replace(call, "kafka-broker-api-versions.sh", "kafka-cluster.sh api-versions", 1)
	}
	return t.withLogin(call)
}

// withLogin puts the flag next to the address, as some tools want both before their subcommand.
func (t toolbox) withLogin(call string) string {
	flag := cmp.Or(configFlags[toolName.FindString(call)], "--command-config")
	if !t.secured || strings.Contains(call, flag) {
		return call
	}
	return address.ReplaceAllString(call, "$0 "+flag+" "+cmp.Or(t.login, clientConfig))
}

// lack says what the cluster's release lacks to run a command, or is "".
func (t toolbox) lack(command string) string {
	command = strings.ReplaceAll(command, "{groups_tool}", consumerGroupsTool)
	for _, call := range toolCall.FindAllString(command, -1) {
		call = t.fitCall(call)
		for _, a := range arrivals {
			if t.isBefore(a.release) && strings.HasPrefix(call, a.tool) && strings.Contains(call, a.flag) {
				return "That command needs the tools of Kafka " + a.release + " or later."
			}
		}
	}
	return ""
}

// canRun reports whether the cluster's release, mode and system have what a command needs.
func (t toolbox) canRun(command string) bool {
	needsQuorum := strings.Contains(command, "kafka-metadata-quorum.sh")
	if needsQuorum && t.mode == zooKeeperMode || t.windows && needsUnix(command) {
		return false
	}
	return t.lack(command) == ""
}

// quote makes a value one word of a command. It returns "" for a value that the shell cannot be kept from reading.
func (t toolbox) quote(value string) string {
	switch {
	case t.windows:
		return windowsQuote(value)
	case value == "" || shellSafe.MatchString(value):
		return value
	}
	return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}

var shellSafe = regexp.MustCompile(`^[\w@%+=:,./-]+$`)
