package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"kafka-rca/cmd/kafka-rca/internal/collect"
)

type collectCommand struct {
	For        string   `required:"" enum:"host,docker,kubernetes" placeholder:"WHERE" help:"Where Kafka runs: host, docker or kubernetes."`
	Since      period   `default:"24h" help:"How far back to read logs, such as 6h or 3d."`
	MaxBytes   byteSize `default:"2GiB" help:"The most to gather. It is never more than a quarter of the free space."`
	TimeLimit  period   `default:"90s" help:"How long each command may take."`
	ThreadDump bool     `default:"true" negatable:"" help:"Take a thread dump of each JVM."`

	Tools           bool   `group:"Kafka's tools" default:"true" negatable:"" help:"Run the topic, quorum, log-dirs and group tools."`
	BootstrapServer string `group:"Kafka's tools" default:"localhost:9092" help:"The address to ask, as seen from a node."`
	CommandConfig   string `group:"Kafka's tools" placeholder:"FILE" help:"Their TLS or SASL settings, as a path on the node."`

	LogDir    []string `group:"Which nodes" sep:"none" placeholder:"DIR" help:"On a host: the folder of server.log. Repeatable."`
	KafkaHome string   `group:"Which nodes" placeholder:"DIR" help:"On a host: where Kafka is installed."`
	Container []string `group:"Which nodes" placeholder:"NAME" help:"In Docker: a container. Repeatable."`
	Namespace string   `group:"Which nodes" short:"n" placeholder:"NAME" help:"In Kubernetes: the namespace."`
	Selector  string   `group:"Which nodes" short:"l" placeholder:"LABELS" help:"In Kubernetes: the pods' labels."`
}

func (collectCommand) Help() string {
	return "The script is only printed: read it, and run it where Kafka is.\n\nExamples:\n\n" +
		"  kafka-rca collect --for host --since 3d > collect.sh\n" +
		"  kafka-rca collect --for kubernetes -n kafka --command-config /tmp/client.properties > collect.sh"
}

func (c *collectCommand) Run() error {
	return collect.Write(os.Stdout, collect.Options{
		Target: c.For, Since: time.Duration(c.Since), MaxBytes: int64(c.MaxBytes), TimeLimit: time.Duration(c.TimeLimit),
		BootstrapServer: c.BootstrapServer, CommandConfig: c.CommandConfig, KafkaTools: c.Tools, ThreadDump: c.ThreadDump,
		LogFolders: c.LogDir, KafkaHome: c.KafkaHome, Containers: c.Container, Namespace: c.Namespace, Selector: c.Selector,
	})
}

// period is a flag such as 90s, 6h or 3d.
type period time.Duration

func (p *period) UnmarshalText(text []byte) error {
	length, err := time.ParseDuration(string(text))
	if number, inDays := strings.CutSuffix(string(text), "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		length = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || length <= 0 {
		return fmt.Errorf("%q is no length of time; write one such as 90s, 6h or 3d", text)
	}
	*p = period(length)
	return nil
}
