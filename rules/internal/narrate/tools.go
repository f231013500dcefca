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
	windows bool
	mode    string
}

func (s *Story) toolbox() toolbox {
	return toolbox{version: s.serverVersion(), secured: s.Holds("secured"), windows: s.Holds("windows"), mode: s.mode()}
}

// firstRelease is the first that has a tool, or the first in which the tool takes --bootstrap-server.
var firstRelease = map[string]string{
	"kafka-dump-log.sh": "2.0", "kafka-leader-election.sh": "2.4", "kafka-cluster.sh": "2.8", "kafka-transactions.sh": "3.0",
	"kafka-metadata-quorum.sh": "3.3", "kafka-features.sh": "3.3",
}

// configFlags are those of the tools that do not call it --command-config in every release.
var configFlags = map[string]string{
	"kafka-cluster.sh": "--config", "kafka-leader-election.sh": "--admin.config",
	"kafka-console-consumer.sh": "--consumer.config", "kafka-console-producer.sh": "--producer.config",
}

const bootstrapFlag = "--bootstrap-server {bootstrap}"

// olderForms rewrite a command for the releases before one. They apply in order.
var olderForms = []struct {
	before, tool string
	replacer     *strings.Replacer
}{
	{"3.0", "kafka-get-offsets.sh", strings.NewReplacer(
		"kafka-get-offsets.sh", "kafka-run-class.sh kafka.tools.GetOffsetShell", "--bootstrap-server", "--broker-list",
		"--time earliest", "--time -2", "--time latest", "--time -1")},
	{"2.5", "kafka-console-producer.sh", strings.NewReplacer("--bootstrap-server", "--broker-list")},
	{"2.5", "kafka-configs.sh", strings.NewReplacer(
		" --all", "", "--topic ", "--entity-type topics --entity-name ", "--broker ", "--entity-type brokers --entity-name ")},
	{"2.5", "--entity-type topics", strings.NewReplacer(bootstrapFlag, "--zookeeper {zookeeper}")},
	{"2.2", "kafka-topics.sh", strings.NewReplacer(bootstrapFlag, "--zookeeper {zookeeper}")},
	{"2.1", "kafka-acls.sh", strings.NewReplacer(bootstrapFlag, "--authorizer-properties zookeeper.connect={zookeeper}")},
	{"2.0", "kafka-dump-log.sh", strings.NewReplacer("kafka-dump-log.sh", "kafka-run-class.sh kafka.tools.DumpLogSegments")},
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
	return toolCall.ReplaceAllStringFunc(command, func(call string) string {
		return toolName.ReplaceAllStringFunc(t.withLogin(t.inOlderForm(call)), t.installedName)
	})
}

func (t toolbox) inOlderForm(call string) string {
	for _, form := range olderForms {
		if t.isBefore(form.before) && strings.Contains(call, form.tool) {
			call = form.replacer.Replace(call)
		}
	}
	return call
}

// withLogin puts the flag next to the address, as some tools want both before their subcommand.
func (t toolbox) withLogin(call string) string {
	flag := cmp.Or(configFlags[toolName.FindString(call)], "--command-config")
	if !t.secured || strings.Contains(call, flag) {
		return call
	}
	return address.ReplaceAllString(call, "$0 "+flag+" "+clientConfig)
}

func (t toolbox) installedName(tool string) string {
	if t.windows {
		return strings.TrimSuffix(tool, ".sh") + ".bat"
	}
	return tool
}

// canRun reports whether the cluster's release has the tools of a command.
func (t toolbox) canRun(command string) bool {
	for _, tool := range toolName.FindAllString(t.inOlderForm(command), -1) {
		first, isNew := firstRelease[tool]
		if isNew && t.isBefore(first) || tool == "kafka-metadata-quorum.sh" && t.mode == zooKeeperMode {
			return false
		}
	}
	return true
}
