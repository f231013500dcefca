//go:build realkafka && linux

package realkafka

import (
	"regexp"
	"strconv"
	"strings"
)

const settingsFile = "config/server.properties"

func (n *node) settings() string {
	lines := []string{
		"log.dirs=" + n.path(n.own("data")),
		"advertised.listeners=PLAINTEXT://" + n.bootstrap,
		"offsets.topic.replication.factor=1",
		"offsets.topic.num.partitions=1",
		"transaction.state.log.replication.factor=1",
		"transaction.state.log.min.isr=1",
		"transaction.state.log.num.partitions=1",
		"group.initial.rebalance.delay.ms=0",
		"auto.create.topics.enable=false",
		"auto.leader.rebalance.enable=false",
		"log.cleaner.dedupe.buffer.size=2097152",
	}
	if n.mode == kraft {
		lines = append(lines,
			"node.id="+strconv.Itoa(n.id),
			"process.roles=broker,controller",
			"listeners=PLAINTEXT://"+n.bootstrap+",CONTROLLER://"+n.controller,
			"controller.listener.names=CONTROLLER",
			"controller.quorum.voters=1@"+n.node(n.t, 1).controller,
			"broker.heartbeat.interval.ms=500",
			"initial.broker.registration.timeout.ms=240000")
	} else {
		lines = append(lines,
			"broker.id="+strconv.Itoa(n.id),
			"listeners=PLAINTEXT://"+n.bootstrap,
			"zookeeper.connect="+n.zookeeperAddress,
			"zookeeper.session.timeout.ms=10000",
			"zookeeper.connection.timeout.ms=240000")
	}
	return strings.Join(lines, "\n") + "\n"
}

// set changes a setting in the node's file. An empty value removes it.
func (n *node) set(key, value string) {
	n.t.Helper()
	old := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(key) + `=.*\n`)
	settings := old.ReplaceAllString(n.read(n.own(settingsFile)), "")
	if value != "" {
		settings += key + "=" + value + "\n"
	}
	n.write(n.own(settingsFile), settings)
}

// format prepares the node's new directories, if the mode needs that.
func (n *node) format(flags string) {
	n.t.Helper()
	if n.mode == kraft {
		n.sh("kafka-storage.sh format --ignore-formatted --config " + n.own(settingsFile) + " --cluster-id " + clusterID + " " + flags)
	}
}

// addDisk adds the empty log directory data2, ready for use.
func (n *node) addDisk() {
	n.t.Helper()
	n.set("log.dirs", n.path("data")+","+n.path("data2"))
	n.format("")
}
