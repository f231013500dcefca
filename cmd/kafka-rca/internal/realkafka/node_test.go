//go:build realkafka && linux

package realkafka

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const (
	serverLog = "logs/server.log"
	// classArchive halves the time of a start. The seed's broker writes it.
	classArchive = "box/broker.jsa"
)

// node is a broker of one trial. The first also has the trial's ZooKeeper and its records.
type node struct {
	*installation
	t                     *testing.T
	id                    int
	bootstrap, controller string
	classFlag             string
	broker, zookeeper     *jvm
	// acknowledged is every record that the cluster has acknowledged, as "OFFSET VALUE".
	acknowledged []string
}

func (in *installation) node(t *testing.T, id int) *node {
	return &node{
		installation: in, t: t, id: id, bootstrap: in.addresses[2*id-1], controller: in.addresses[2*id],
		classFlag: "-XX:SharedArchiveFile=",
	}
}

// firstNode returns a stopped, healthy node with the seed's records.
func (in *installation) firstNode(t *testing.T) *node {
	t.Helper()
	n := in.node(t, 1)
	n.acknowledged = slices.Clone(in.seeded)
	n.sh("rm -rf aside offsets.csv data2 broker-* " + strings.Join(state, " ") + " && mkdir aside && cp -a seed/* . && : >" + clientLog)
	t.Cleanup(func() {
		if t.Failed() {
			const problems = `grep -asE 'ERROR|FATAL|WARN|Exception' logs/server.log broker-*/logs/server.log | tail -n 20 | cut -c -400`
			t.Logf("The last problems in server.log:\n%s", n.sh(problems))
			_, _ = n.try("cp -r --parents logs broker-*/logs aside " + clientLog + " " + t.ArtifactDir()) // Some may be missing.
		}
	})
	return n
}

// peer returns another node of the same cluster, with settings and nothing else.
func (n *node) peer(id int) *node {
	n.t.Helper()
	other := n.node(n.t, id)
	n.sh("mkdir -p " + other.own("config") + " " + other.own("logs"))
	n.write(other.own(settingsFile), other.settings())
	return other
}

// own returns the name of this node's file. The first node's are at the top of the home.
func (n *node) own(name string) string {
	if n.id == 1 {
		return name
	}
	return fmt.Sprintf("broker-%d/%s", n.id, name)
}

func (n *node) read(name string) string {
	n.t.Helper()
	text, err := os.ReadFile(n.path(name))
	if !os.IsNotExist(err) {
		check(n.t, err)
	}
	return string(text)
}

func (n *node) write(name, text string) {
	n.t.Helper()
	check(n.t, os.WriteFile(n.path(name), []byte(text), 0o666))
}

var startedLine = regexp.MustCompile(`Kafka Server started|\[KafkaServer id=\d+\] started`)

// launch starts the broker, and returns when it has started or ended.
func (n *node) launch() {
	n.t.Helper()
	if n.broker != nil && !n.broker.hasEnded() {
		n.t.Fatal("the broker is still running")
	}
	if n.mode == zookeeper && n.id == 1 && (n.zookeeper == nil || n.zookeeper.hasEnded()) {
		n.launchZooKeeper()
	}
	if n.mode == zookeeper {
		waitFor(n.t, "the last run's ZooKeeper session to end", n.hasNoSession)
	}
	before := len(n.read(n.own(serverLog)))
	n.broker = n.startJVM(n.t, n.own("logs/kafkaServer.out"), n.classFlag+classArchive, "-Dkafka.logs.dir="+n.path(n.own("logs")),
		"-Dlog4j.configuration=file:box/server.log4j.properties", "kafka.Kafka", n.own(settingsFile))
	n.t.Cleanup(n.broker.kill)
	waitFor(n.t, "the broker to start or end", func() bool {
		return n.broker.hasEnded() || startedLine.MatchString(n.read(n.own(serverLog))[before:])
	})
}

func (n *node) start() {
	n.t.Helper()
	n.launch()
	if n.broker.hasEnded() {
		n.t.Fatalf("the broker did not start\n%s", n.read(n.own("logs/kafkaServer.out")))
	}
}

// startAndDie starts a broker that is broken, and waits for its end.
func (n *node) startAndDie() {
	n.t.Helper()
	n.launch()
	n.awaitDeath()
}

func (n *node) awaitDeath() {
	n.t.Helper()
	waitFor(n.t, "the broker to die", n.broker.hasEnded)
}

func (n *node) stop() {
	n.t.Helper()
	n.broker.stop(n.t)
}

func (n *node) awaitLine(file, text string) {
	n.t.Helper()
	waitFor(n.t, fmt.Sprintf("%q in %s", text, file), func() bool { return strings.Contains(n.read(file), text) })
}

// produce writes records, each of which must be acknowledged.
func (n *node) produce(prefix string, count int) {
	n.t.Helper()
	n.acknowledged = append(n.acknowledged, lines(n.sh(fmt.Sprintf("app write %s %d", prefix, count)))...)
}

// produceUntilRefused writes until the broker gives an error or goes away.
func (n *node) produceUntilRefused() {
	n.t.Helper()
	n.acknowledged = append(n.acknowledged, lines(n.sh("app flood"))...)
}

// checkServes checks that the broker takes new records, and gives back every acknowledged one at its offset.
func (n *node) checkServes() {
	n.t.Helper()
	n.produce("after-", 10)
	n.checkRecords("the log", n.acknowledged, "app read")
}

// checkGroupResumesAt checks that the group reads each record from this offset on.
func (n *node) checkGroupResumesAt(offset int) {
	n.t.Helper()
	n.checkRecords("what the group reads", n.acknowledged[offset:], "app consume")
}

func (n *node) checkRecords(what string, want []string, reader string) {
	n.t.Helper()
	// The write that met a fault may be in the log, though it got no answer.
	got := slices.DeleteFunc(lines(n.sh(reader)), func(record string) bool {
		return strings.Contains(record, " flood-") && !slices.Contains(n.acknowledged, record)
	})
	if diff := cmp.Diff(want, got); diff != "" {
		n.t.Errorf("%s has %d records, want %d (-want +got):\n%.1500s", what, len(got), len(want), diff)
	}
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}
