//go:build realkafka && linux

package realkafka

import (
	"strings"
)

// collectTrials diagnose only what the host script gathered.
var collectTrials = []trial{
	{"disk-full", "collected-while-running", kraft, collectFromRunning},
	{"log-dir-foreign-content", "collected-after-death", zookeeper, collectFromDead},
}

// collect runs the host script on this node alone, and returns its archive, which it also unpacks into aside.
func (n *node) collect(flags string) string {
	n.t.Helper()
	n.sh("kafka-rca collect --for host --time-limit 3m --log-dir logs --bootstrap-server " + n.bootstrap + " " + flags + " >aside/collect.sh")
	said := lines(n.sh("sh aside/collect.sh aside"))
	archive := said[len(said)-1]
	n.sh("mkdir aside/files && tar -xzf " + archive + " -C aside/files --strip-components 1")
	return archive
}

func (n *node) checkCollected(want map[string]string) {
	n.t.Helper()
	for file, text := range want {
		if got := n.sh("cat aside/files/" + file); !strings.Contains(got, text) {
			n.t.Errorf("%s lacks %q:\n%.1000s", file, text, got)
		}
	}
	if out, err := n.try("grep -r " + secret + " aside/files"); err == nil {
		n.t.Errorf("the archive holds a secret: %s", out)
	}
}

const secret = "tulip-bulb"

// collectFromRunning fills one of two disks, which the broker outlives.
func collectFromRunning(n *node, cause string) {
	n.addDisk()
	n.sh("mv data/orders-0 data2 && cp data/.kafka_cleanshutdown data2")
	n.mountDisk("data2")
	n.set("ssl.key.password", secret)
	n.start()
	n.produce("before-", 100)
	n.fill("data2")
	n.produceUntilRefused()
	n.awaitLine(serverLog, "Stopping serving logs in dir")
	report := n.diagnose(cause, n.collect(""))
	n.checkCollected(map[string]string{
		"*/settings.txt": "cluster.id=" + clusterID, "*/threads.txt": "data-plane-kafka-request-handler", "*/limits.txt": "Max open files",
		"*/00-timezone.txt": "UTC", "*/df.txt": "100% " + n.path("data2"),
		"cluster/topics.txt": "Topic: orders", "cluster/quorum.txt": "LeaderId:", "cluster/groups-2.txt": "billing",
	})
	report.says(`\bremove\b`, "files")
	n.sh("rm data2/core.1234")
	report.says(`\brestart\b|\bstop\b.*\bstart\b`)
	n.stop()
	n.start()
	n.checkServes()
}

func collectFromDead(n *node, cause string) {
	n.set("ssl.key.password", secret)
	n.sh("mkdir data/backup")
	n.startAndDie()
	n.diagnose(cause, n.collect("--no-tools"))
	n.checkCollected(map[string]string{"*/settings.txt": "cluster.id=", "*/server.log": "data/backup"})
}
