//go:build realkafka && linux

package realkafka

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// toolClasses are the main classes behind Kafka's scripts, which Maven does not carry.
var toolClasses = map[string]string{
	"kafka-acls.sh":                      "AclCommand",
	"kafka-broker-api-versions.sh":       "BrokerApiVersionsCommand",
	"kafka-cluster.sh":                   "ClusterTool",
	"kafka-configs.sh":                   "ConfigCommand",
	"kafka-console-consumer.sh":          "ConsoleConsumer",
	"kafka-consumer-groups.sh":           "ConsumerGroupCommand",
	"kafka-delegation-tokens.sh":         "DelegationTokenCommand",
	"kafka-delete-records.sh":            "DeleteRecordsCommand",
	"kafka-dump-log.sh":                  "DumpLogSegments",
	"kafka-features.sh":                  "FeatureCommand",
	"kafka-get-offsets.sh":               "GetOffsetShell",
	"kafka-groups.sh":                    "GroupsCommand",
	"kafka-leader-election.sh":           "LeaderElectionCommand",
	"kafka-log-dirs.sh":                  "LogDirsCommand",
	"kafka-metadata-quorum.sh":           "MetadataQuorumCommand",
	"kafka-metadata-shell.sh":            "MetadataShell",
	"kafka-reassign-partitions.sh":       "ReassignPartitionsCommand",
	"kafka-share-groups.sh":              "ShareGroupCommand",
	"kafka-storage.sh":                   "StorageTool",
	"kafka-streams-application-reset.sh": "StreamsResetter",
	"kafka-streams-groups.sh":            "StreamsGroupCommand",
	"kafka-topics.sh":                    "TopicCommand",
	"kafka-transactions.sh":              "TransactionsCommand",
}

const (
	clusterID = "tZ3bXn1sQdGm0c7yJ5kqAw"
	mostNodes = 3
)

// installation is a release in a temporary folder, which its trials use in turn.
type installation struct {
	release
	home    string
	toolbox *jvm
	// addresses are all that anything listens on, or that a command may name: ZooKeeper's, and then two for each node.
	addresses        []string
	zookeeperAddress string
	// seeded are the records in the folder "seed", from which each trial starts.
	seeded []string
	// lastRead lies between the last record that the group read and the next.
	lastRead time.Time
}

func (in *installation) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(in.home, name)
}

// state is all that a broker or a trial changes.
var state = []string{"data", "logs", "zookeeper", "config"}

func install(t *testing.T, r release) *installation {
	t.Helper()
	addresses := freeAddresses(t, 1+2*mostNodes)
	home, err := filepath.EvalSymlinks(t.TempDir())
	check(t, err)
	in := &installation{release: r, home: home, addresses: addresses, zookeeperAddress: addresses[0]}
	check(t, os.CopyFS(in.path("box"), os.DirFS("testdata")))
	check(t, os.Symlink(r.jars(t), in.path("libs")))
	for _, folder := range append([]string{"bin", "tmp", "seed"}, state...) {
		check(t, os.Mkdir(in.path(folder), 0o777))
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-o", in.path("bin"), "kafka-rca/cmd/kafka-rca")
	build.Stderr = os.Stderr
	check(t, build.Run())
	in.startTools(t)
	in.seed(t)
	return in
}

// startTools puts Kafka's scripts in bin, and starts the JVM that runs them.
func (in *installation) startTools(t *testing.T) {
	t.Helper()
	write := func(script, command string) {
		text := fmt.Sprintf("#!/bin/sh\nexec sh '%s' %s \"$@\"\n", in.path("box/tool"), command)
		check(t, os.WriteFile(in.path("bin/"+script), []byte(text), 0o777))
	}
	for script, class := range toolClasses {
		write(script, class)
	}
	write("kafka-run-class.sh", "")
	write("app", "App "+in.node(t, 1).bootstrap)
	check(t, syscall.Mkfifo(in.path("box/request"), 0o600))
	check(t, syscall.Mkfifo(in.path("box/status"), 0o600))
	javac := exec.CommandContext(t.Context(), "javac", "-J-XX:TieredStopAtLevel=1", "-proc:none", "-cp", "libs/*", "box/Toolbox.java")
	javac.Dir, javac.Stderr = in.home, os.Stderr
	check(t, javac.Run())
	in.startToolbox(t)
	t.Cleanup(func() { in.toolbox.kill() })
}

func (in *installation) startToolbox(t *testing.T) {
	t.Helper()
	in.toolbox = in.startJVM(t, clientLog, "-cp", "libs/*:box", consoleLogging, "Toolbox", in.path("box"))
}

const (
	// clientLog is the log of the application and the tools.
	clientLog      = "box/client.log"
	consoleLogging = "-Dlog4j.configuration=file:box/console.log4j.properties"
)

// seed makes a healthy node with 300 records in the topic orders, of which the group billing has read 200.
func (in *installation) seed(t *testing.T) {
	t.Helper()
	n := in.node(t, 1)
	n.write(settingsFile, n.settings())
	n.configureZooKeeper("")
	n.format("")
	n.classFlag = "-XX:ArchiveClassesAtExit="
	n.start()
	n.tool("kafka-topics.sh --create --topic orders --partitions 1")
	n.produce("read-", 200)
	n.sh("app commit 200 && app join && app leave")
	in.lastRead = time.Now().UTC()
	n.produce("unread-", 100)
	n.stop()
	if n.zookeeper != nil {
		n.zookeeper.stop(t)
	}
	n.sh("mv " + strings.Join(state, " ") + " seed")
	in.seeded = n.acknowledged
}
