//go:build realkafka && linux

package realkafka

import (
	"strings"
	"time"
)

// offsetTrials lose or misplace the position of the group billing, which has read 200 of 300 records.
var offsetTrials = []trial{
	{"offsets-expired", "reset-to-time", "", offsetsExpired},
	{"offsets-expired", "reset-from-file", kraft, offsetsExpiredAfterTable},
	{"offsets-reset-to-zero", "reset-back", "", resetToZero},
	{"group-not-found", "deleted", kraft, groupDeleted},
	{"offsets-absent", "no-reset-policy", kraft, noResetPolicy},
	{"negative-lag", "wrong-commit", kraft, wrongCommit},
	{"offset-out-of-range", "overtaken", "", overtaken},
	{"reset-refused-group-active", "member-stopped", kraft, resetRefused},
}

// groups runs kafka-consumer-groups.sh on the group, and saves what a terminal would show.
func (n *node) groups(file, args string) {
	n.t.Helper()
	command := "kafka-consumer-groups.sh --bootstrap-server " + n.bootstrap + " --group billing " + args
	now := time.Now().UTC().Format(time.RFC3339)
	out, _ := n.try(command) // A refusal is evidence too.
	n.write(file, now+"\n$ "+command+"\n"+out)
}

// startForGroup starts the broker, and waits until its coordinator serves.
func (n *node) startForGroup() {
	n.t.Helper()
	n.start()
	n.checkGroupResumesAt(200)
}

// reset previews the report's reset of offsets, and then carries it out.
func (a *advice) reset(pattern string, blanks ...string) {
	a.n.t.Helper()
	command := a.command("--reset-offsets.*"+pattern, blanks...)
	a.says("--dry-run")
	a.n.sh(strings.Replace(command, "--execute", "--dry-run", 1))
	a.says("--execute")
	a.n.sh(strings.Replace(command, "--dry-run", "--execute", 1))
}

func (a *advice) resetFromFile() {
	a.n.t.Helper()
	a.run("> offsets.csv")
	a.reset("--from-file")
}

// expireOffsets starts the broker with the shortest retention, and saves the group's table once that has passed.
func (n *node) expireOffsets(file string) {
	n.t.Helper()
	n.set("offsets.retention.minutes", "1")
	n.set("offsets.retention.check.interval.ms", "1000")
	n.start()
	n.awaitOutput("kafka-consumer-groups.sh --describe --group billing", "does not exist|not found")
	n.groups(file, "--describe")
}

func offsetsExpired(n *node, cause string) {
	n.expireOffsets("aside/1.txt")
	report := n.diagnose(cause, "logs", "aside/1.txt")
	report.reset("--to-datetime", `YYYY\S+`, n.lastRead.Format("2006-01-02T15:04:05.000Z"), "TOPIC", "orders")
	n.checkGroupResumesAt(200)
}

func offsetsExpiredAfterTable(n *node, cause string) {
	n.startForGroup()
	n.groups("aside/1.txt", "--describe")
	n.stop()
	n.expireOffsets("aside/2.txt")
	n.diagnose(cause, "logs", "aside/1.txt", "aside/2.txt").resetFromFile()
	n.checkGroupResumesAt(200)
}

func resetToZero(n *node, cause string) {
	n.startForGroup()
	n.groups("aside/1.txt", "--describe")
	n.groups("aside/2.txt", "--reset-offsets --to-earliest --topic orders --execute")
	n.groups("aside/3.txt", "--describe")
	n.diagnose(cause, "aside/1.txt", "aside/2.txt", "aside/3.txt").resetFromFile()
	n.checkGroupResumesAt(200)
}

func groupDeleted(n *node, cause string) {
	n.startForGroup()
	n.groups("aside/1.txt", "--describe")
	n.tool("kafka-consumer-groups.sh --delete --group billing")
	n.groups("aside/2.txt", "--describe")
	n.diagnose(cause, "aside/1.txt", "aside/2.txt").resetFromFile()
	n.checkGroupResumesAt(200)
}

func noResetPolicy(n *node, cause string) {
	n.startForGroup()
	n.tool("kafka-consumer-groups.sh --delete --group billing")
	n.sh(": >" + clientLog + " && ! app consume none")
	report := n.diagnose(cause, clientLog)
	report.says("--reset-offsets")
	n.groups("aside/1.txt", "--reset-offsets --to-offset 200 --topic orders --execute")
	n.checkRecords("what the group reads", n.acknowledged[200:], "app consume none")
}

func wrongCommit(n *node, cause string) {
	n.startForGroup()
	n.sh("app commit 9000")
	n.groups("aside/1.txt", "--describe")
	report := n.diagnose(cause, "aside/1.txt")
	report.reset("earliest", "PARTITIONS", "0")
	n.checkGroupResumesAt(0)
}

func overtaken(n *node, cause string) {
	n.startForGroup()
	n.write("aside/cut.json", `{"version": 1, "partitions": [{"topic": "orders", "partition": 0, "offset": 250}]}`)
	n.tool("kafka-delete-records.sh --offset-json-file aside/cut.json")
	n.sh(": >" + clientLog)
	n.checkGroupResumesAt(300) // It skips the 50 records that are left.
	n.diagnose(cause, clientLog).resetFromFile()
	n.checkGroupResumesAt(250)
}

func resetRefused(n *node, cause string) {
	const reset = "--reset-offsets --to-offset 150 --topic orders --execute"
	n.startForGroup()
	n.sh("app join")
	n.groups("aside/1.txt", reset)
	report := n.diagnose(cause, "aside/1.txt")
	report.says(`\bstop\b`, "consumer")
	n.sh("app leave")
	report.says("run the command again")
	n.groups("aside/2.txt", reset)
	n.checkGroupResumesAt(150)
}
