//go:build realkafka && linux

package realkafka

import (
	"fmt"
	"net"
	"regexp"
	"strings"
)

// zookeeperTrials damage the files of a lone ZooKeeper.
var zookeeperTrials = []trial{
	{"zookeeper-data-corrupt", "no-snapshot", zookeeper, noSnapshot},
	{"zookeeper-data-corrupt", "empty-log", zookeeper, emptyTransactionLog},
	{"zookeeper-misconfigured", "log-folder-added", zookeeper, logFolderAdded},
}

const (
	zookeeperSettings = "config/zookeeper.properties"
	zookeeperLog      = "logs/zookeeper.out"
)

func (n *node) configureZooKeeper(more string) {
	n.t.Helper()
	host, port, err := net.SplitHostPort(n.zookeeperAddress)
	check(n.t, err)
	const settings = "dataDir=%s\nclientPortAddress=%s\nclientPort=%s\nadmin.enableServer=false\ntickTime=1000\n%s\n"
	n.write(zookeeperSettings, fmt.Sprintf(settings, n.path("zookeeper"), host, port, more))
}

var sessionLine = regexp.MustCompile(`Session establishment complete.* session id = (0x\w+)`)

// hasNoSession reports whether ZooKeeper has let go of the broker's last run. Until then, its id is taken.
func (n *node) hasNoSession() bool {
	log := n.read(n.own(serverLog))
	sessions := sessionLine.FindAllStringSubmatch(log, -1)
	if len(sessions) == 0 {
		return true
	}
	last := sessions[len(sessions)-1][1]
	return strings.Contains(log, "Session: "+last+" closed") || strings.Contains(n.read(zookeeperLog), "Expiring session "+last)
}

// launchZooKeeper starts ZooKeeper, and returns when it serves or has ended.
func (n *node) launchZooKeeper() {
	n.t.Helper()
	before := len(n.read(zookeeperLog))
	n.zookeeper = n.startJVM(n.t, zookeeperLog, consoleLogging,
		"org.apache.zookeeper.server.quorum.QuorumPeerMain", zookeeperSettings)
	n.t.Cleanup(n.zookeeper.kill)
	waitFor(n.t, "ZooKeeper to start or end", func() bool {
		// This is the last line of a start.
		return n.zookeeper.hasEnded() || strings.Contains(n.read(zookeeperLog)[before:], "Using checkIntervalMs")
	})
}

// diagnoseZooKeeper starts a ZooKeeper that is broken, and has its end diagnosed.
func (n *node) diagnoseZooKeeper(cause string) *advice {
	n.t.Helper()
	n.launchZooKeeper()
	waitFor(n.t, "ZooKeeper to die", n.zookeeper.hasEnded)
	return n.diagnose(cause, zookeeperLog)
}

// noSnapshot leaves what ZooKeeper 3.4 may leave.
func noSnapshot(n *node, cause string) {
	n.sh("rm zookeeper/version-2/snapshot.*")
	report := n.diagnoseZooKeeper(cause)
	report.says("snapshot.trust.empty=true")
	n.configureZooKeeper("snapshot.trust.empty=true")
	n.launchZooKeeper()
	report.says("until a snapshot exists")
	n.sh("ls zookeeper/version-2/snapshot.*")
	n.zookeeper.stop(n.t)
	n.configureZooKeeper("")
	n.start()
	n.checkServes()
}

func emptyTransactionLog(n *node, cause string) {
	const newest = "zookeeper/version-2/log.1000"
	n.write(newest, zeros)
	report := n.diagnoseZooKeeper(cause)
	report.says("move aside", `newest log\.`)
	n.sh("mv " + newest + " aside")
	n.start()
	n.checkServes()
}

func logFolderAdded(n *node, cause string) {
	n.configureZooKeeper("dataLogDir=" + n.path("data2"))
	report := n.diagnoseZooKeeper(cause)
	report.says(`log\.\* files in dataLogDir/version-2`)
	n.sh("mv zookeeper/version-2/log.* data2/version-2")
	n.start()
	n.checkServes()
}
