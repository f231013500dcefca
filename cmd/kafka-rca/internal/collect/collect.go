// Package collect writes the shell script that gathers a bundle. It runs nothing itself.
//
// A script is the settings, the probe that runs on each node, the steps that all scripts share,
// and a main part for a host, Docker or Kubernetes. Each is a file in the folder script.
package collect

import (
	"cmp"
	"embed"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"time"
	"unicode"
)

//go:embed script
var files embed.FS

// Options say what a script gathers. Its reader can still change them at its top.
type Options struct {
	Target          string // host, docker or kubernetes
	Since           time.Duration
	MaxBytes        int64
	TimeLimit       time.Duration
	BootstrapServer string
	CommandConfig   string
	KafkaTools      bool
	ThreadDump      bool

	LogFolders []string // for a host
	KafkaHome  string   // for a host
	Containers []string // for Docker
	Namespace  string   // for Kubernetes
	Selector   string   // for Kubernetes
}

// setting is a variable at the top of a script.
type setting struct{ Name, Value, Meaning string }

var targets = map[string]struct {
	subject string
	parts   []string
}{
	"host":       {"the Kafka on this host", []string{"steps.sh", "host.sh"}},
	"docker":     {"Kafka in Docker", []string{"steps.sh", "container.sh", "docker.sh"}},
	"kubernetes": {"Kafka in Kubernetes", []string{"steps.sh", "container.sh", "kubernetes.sh"}},
}

// defaultSelectors find the pods of Strimzi and Bitnami, and those of Confluent for Kubernetes.
var defaultSelectors = []string{"app.kubernetes.io/name in (kafka,zookeeper)", "app in (kafka,kraftcontroller,zookeeper)"}

// Write writes the script.
func Write(w io.Writer, o Options) error {
	if err := o.check(); err != nil {
		return err
	}
	head, err := template.New("head").Funcs(template.FuncMap{"quote": quote}).Parse(read("head.sh.tmpl"))
	if err != nil {
		return err
	}
	var script strings.Builder
	err = head.Execute(&script, struct {
		Subject, Probe string
		Settings       []setting
	}{targets[o.Target].subject, "\n" + read("probe.sh"), o.settings()})
	if err != nil {
		return err
	}
	for _, part := range targets[o.Target].parts {
		script.WriteString("\n" + read(part))
	}
	_, err = io.WriteString(w, script.String())
	return err
}

func read(name string) string {
	text, _ := files.ReadFile("script/" + name) // It is embedded.
	return string(text)
}

// quote makes one shell word of any text.
func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

func (o Options) settings() []setting {
	var own []setting
	switch o.Target {
	case "host":
		own = []setting{
			{"LOG_FOLDERS", strings.Join(o.LogFolders, "\n"), "where server.log is, one a line; if empty, they are looked for"},
			{"KAFKA_FOLDER", o.KafkaHome, "where Kafka is installed, if that is no usual place"},
		}
	case "docker":
		own = []setting{{"CONTAINERS", strings.Join(o.Containers, " "), "if empty, all that have a Kafka or ZooKeeper image"}}
	case "kubernetes":
		own = []setting{
			{"NAMESPACE", o.Namespace, "if empty, that of kubectl's current context"},
			{"SELECTORS", cmp.Or(o.Selector, strings.Join(defaultSelectors, "\n")), "pod labels, one selector a line"},
		}
	}
	return append(own, []setting{
		{"HOURS", roundUp(o.Since.Hours()), "how far back to read logs"},
		{"MAX_MIB", roundUp(float64(o.MaxBytes) / (1 << 20)), "the most to gather, before packing"},
		{"TIME_LIMIT", roundUp(o.TimeLimit.Seconds()), "seconds for each command"},
		{"THREAD_DUMP", yesOrNo(o.ThreadDump), "a thread dump pauses the JVM for a moment"},
		{"KAFKA_TOOLS", yesOrNo(o.KafkaTools), "each starts a JVM of up to 256 MiB of heap beside a broker"},
		{"BOOTSTRAP_SERVER", o.BootstrapServer, "for those tools, as seen from the node"},
		{"COMMAND_CONFIG", o.CommandConfig, "their TLS or SASL settings: a file on the node, which is not copied"},
	}...)
}

func roundUp(number float64) string { return strconv.FormatFloat(math.Ceil(number), 'f', 0, 64) }

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// containerName is Docker's own rule. The script splits the list at spaces, and names a folder after each.
var containerName = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_.-]*$`)

func (o Options) check() error {
	for _, flag := range []struct {
		name, target string
		values       []string
	}{
		{"--log-dir", "host", o.LogFolders},
		{"--kafka-home", "host", []string{o.KafkaHome}},
		{"--container", "docker", o.Containers},
		{"--namespace", "kubernetes", []string{o.Namespace}},
		{"--selector", "kubernetes", []string{o.Selector}},
		{"--bootstrap-server", o.Target, []string{o.BootstrapServer}},
		{"--command-config", o.Target, []string{o.CommandConfig}},
	} {
		text := strings.Join(flag.values, "")
		if text != "" && flag.target != o.Target {
			return fmt.Errorf("%s goes only with --for %s", flag.name, flag.target)
		}
		if strings.ContainsFunc(text, unicode.IsControl) {
			return fmt.Errorf("%s holds a line break or another control character", flag.name)
		}
	}
	if bad := slices.IndexFunc(o.Containers, func(name string) bool { return !containerName.MatchString(name) }); bad >= 0 {
		return fmt.Errorf("--container: %q is not the name of a container", o.Containers[bad])
	}
	return nil
}
