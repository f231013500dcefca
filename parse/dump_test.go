package parse

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

type dumpCase struct {
	name, input string
	want        []Dump
}

func on(line int) Source       { return Source{Line: line} }
func known(value int64) Number { return Number{Value: value, Known: true} }

// dated is a line whose stamp is so many milliseconds after 2026-01-31 10:08:30 UTC.
func dated(line int, millis int64) Source {
	return Source{Line: line, Stamp: Stamp{Millis: 1769854110000 + millis, Zoned: true, Detail: FullDate}}
}

// withoutText leaves out the copies of input lines, which TestDumpsQuoteTheirLine and TestATableKeepsItsOwnHeader check.
var withoutText = cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Text" || p.Last().String() == ".Header" }, cmp.Ignore())

func TestATableKeepsItsOwnHeader(t *testing.T) {
	const header = "TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG"
	dumps, _, err := readDumps(header+"\norders 0 5 9 4\n$ kafka-consumer-groups.sh --describe --group b | grep orders\norders 0 5 9 4\n", 100)
	var got []Source
	for _, dump := range dumps {
		got = append(got, dump.(*GroupOffsets).Header)
	}
	if diff := cmp.Diff([]Source{{Line: 1, Text: header}, {}}, got); diff != "" || err != nil {
		t.Errorf("error %v; headers (-want +got):\n%s", err, diff)
	}
}

func runDumpCases(t *testing.T, cases []dumpCase) {
	t.Helper()
	for _, tc := range cases {
		t.Run(tc.name, func(t *testing.T) {
			got, _, err := readDumps(tc.input, 100)
			if diff := cmp.Diff(tc.want, got, withoutText); diff != "" || err != nil {
				t.Errorf("error %v; dumps (-want +got):\n%s", err, diff)
			}
		})
	}
}

func allDumpCases() []dumpCase {
	return slices.Concat(offsetCases(), groupCases(), topicCases(), configCases(), diskCases(), quorumCases(), jvmCases(), killCases())
}

func TestDumpsQuoteTheirLine(t *testing.T) {
	for _, tc := range allDumpCases() {
		dumps, _, _ := readDumps(tc.input, 100) // runDumpCases checks the error.
		for _, dump := range dumps {
			s := dump.Where()
			if line := strings.Split(tc.input, "\n")[s.Line-1]; s.Text == "" || !strings.Contains(line, s.Text) {
				t.Errorf("%s: line %d is %q, and is quoted as %q", tc.name, s.Line, line, s.Text)
			}
		}
	}
}

func TestRowsPastTheLimitAreCounted(t *testing.T) {
	got, dropped, err := readDumps(lines(offsetsHeader, "billing orders 0 5 9 4 - - -", "billing orders 1 5 9 4 - - -", "billing orders 2 5 9 4 - - -"), 1)
	if diff := cmp.Diff([]Dump{behind(2, "billing", "-")}, got, withoutText); diff != "" || dropped != 2 || err != nil {
		t.Errorf("error %v; dropped %d, want 2; dumps (-want +got):\n%s", err, dropped, diff)
	}
}

func topicCases() []dumpCase {
	const row = "\tTopic: orders\tPartition: 0\tLeader: 1\tReplicas: 1,2\tIsr: 1"
	configs := map[string]string{"cleanup.policy": "compact,delete", "retention.ms": "5"}
	described := []Dump{&Topic{on(1), "orders", 2, configs, []TopicPartition{{Line: 2, Leader: known(1), Replicas: []int{1, 2}, ISR: []int{1}}}}}
	filtered := func(p TopicPartition) []Dump {
		p.Line, p.Replicas = 1, []int{1, 2}
		return []Dump{&Topic{Source: on(1), Name: "orders", Partitions: []TopicPartition{p}}}
	}
	modern := lines("Topic: orders\tTopicId: AAAAAAAAAAAAAAAAAAAA-Q\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: cleanup.policy=compact,delete,retention.ms=5", row)
	return []dumpCase{
		{"to 2.3", lines("Topic:orders\tPartitionCount:1\tReplicationFactor:2\tConfigs:cleanup.policy=compact,delete,retention.ms=5", row), described},
		{"from 2.8", modern, described},
		{"spaces for tabs", strings.ReplaceAll(modern, "\t", " "), described},
		{"marked for deletion", strings.ReplaceAll(modern, "\n", "\tMarkedForDeletion: true\n"), described},
		{"no leader", "\tTopic: orders\tPartition: 0\tLeader: none\tReplicas: 1,2\tIsr: \tElr: 1\tLastKnownElr: ", filtered(TopicPartition{HasELR: true})},
		{"no leader in ZooKeeper", "\tTopic: orders\tPartition: 0\tLeader: -1\tReplicas: 1,2\tIsr: 2", filtered(TopicPartition{ISR: []int{2}})},
		{"reassigning", row + "\tAdding Replicas: 2\tRemoving Replicas: \tElr: N/A\tLastKnownElr: N/A", filtered(TopicPartition{Leader: known(1), ISR: []int{1}, Reassigning: true, HasELR: true})},
		{"get-offsets", lines("orders:0:12", "orders.v2:1:0", "orders:2:"), []Dump{&EndOffset{on(1), "orders", 0, 12}, &EndOffset{on(2), "orders.v2", 1, 0}}},
	}
}

func TestTopics(t *testing.T) { runDumpCases(t, topicCases()) }

func configCases() []dumpCase {
	type settings = map[string]ConfigValue
	const entry = "  retention.ms=5 sensitive=false synonyms={DYNAMIC_TOPIC_CONFIG:retention.ms=5}"
	logged := dated(1, 35)
	logged.Stamp.Zoned = false
	return []dumpCase{
		{"logged", lines("[2026-01-31 10:08:30,035] INFO KafkaConfig values: ", "\tlog.dirs = [/a, /b]", "\tbroker.rack = ", " (kafka.server.KafkaConfig)"),
			[]Dump{&Config{logged, "KafkaConfig", "", settings{"log.dirs": {"[/a, /b]", 2}, "broker.rack": {"", 3}}}}},
		{"logged, without its header", lines("ConsumerConfig values: ", "\tgroup.id = billing"), []Dump{&Config{on(1), "ConsumerConfig", "", settings{"group.id": {"billing", 2}}}}},
		{"server.properties", lines("# Basics", "node.id=1", "", "#log.dirs=/old", "listeners = A://:9092,B://:9093"),
			[]Dump{&Config{on(2), "", "", settings{"node.id": {"1", 2}, "listeners": {"A://:9092,B://:9093", 5}}}}},
		{"meta.properties", lines("#", "#Sat Jan 31 10:08:30 UTC 2026", "version=1", "cluster.id=a-b_c"),
			[]Dump{&Config{dated(3, 0), "", "", settings{"version": {"1", 3}, "cluster.id": {"a-b_c", 4}}}}},
		{"kafka-configs", lines("Dynamic configs for topic orders are:", entry, "All configs for broker 1 are:", "  a.b=x=1, y sensitive=false synonyms={}"),
			[]Dump{&Config{on(1), "topic", "orders", settings{"retention.ms": {"5", 2}}}, &Config{on(3), "broker", "1", settings{"a.b": {"x=1, y", 4}}}}},
		{"cluster defaults", lines("Default configs for brokers in the cluster are:", entry), []Dump{&Config{on(1), "broker", "", settings{"retention.ms": {"5", 2}}}}},
		{"through ZooKeeper", "Configs for topic 'orders' are a.b=c,d,e.f=1", []Dump{&Config{on(1), "topic", "orders", settings{"a.b": {"c,d", 1}, "e.f": {"1", 1}}}}},
	}
}

func TestConfigs(t *testing.T) { runDumpCases(t, configCases()) }

func diskCases() []dumpCase {
	space := func(line int) Dump { return &Disk{Source: on(line), Mount: "/data", UsedPercent: known(100)} }
	inodes := func(line int) Dump { return &Disk{Source: on(line), Mount: "/data", InodesPercent: known(100)} }
	const full = "/dev/sdb 6400 6400 0 100% /data"
	return []dumpCase{
		{"df -h", lines("Filesystem Size Used Avail Use% Mounted on", "/dev/sdb 9,8G 9,8G 0 100% /data"), []Dump{space(2)}},
		{"df -T with a long device name", lines("/dev/mapper/a-long-name", "    xfs 6400 6400 0 100% /data"), []Dump{space(2)}},
		{"df -i, then df", lines("Filesystem Inodes IUsed IFree IUse% Mounted on", full, "Filesystem 1K-blocks Used Available Use% Mounted on", full), []Dump{inodes(2), space(4)}},
		{"df -i without a header", lines("$ df -i | grep data", full), []Dump{inodes(2)}},
		{"BusyBox df -i", lines("Filesystem Inodes Used Available Use% Mounted on", full), []Dump{inodes(2)}},
		{"df -P after df -i", lines("Filesystem Inodes IUsed IFree IUse% Mounted on", "Filesystem 1024-blocks Used Available Capacity Mounted on", full), []Dump{space(3)}},
		{"macOS", "/dev/disk1 466Gi 400Gi 66Gi 86% 1.2M 690M 1% /Volumes/My Disk", []Dump{&Disk{on(1), "/Volumes/My Disk", known(86), known(1)}}},
		{"kafka-log-dirs", lines("Querying brokers for log directories information", "Received log directory information from brokers 1",
			`{"version":1,"brokers":[{"broker":1,"logDirs":[{"logDir":"/a","error":null,"partitions":[{"partition":"t-0","size":3},{"partition":"t-1","size":4}]},{"logDir":"/b","error":"a.KafkaStorageException","partitions":[]}]}]}`),
			[]Dump{&LogDir{on(3), 1, "/a", "", 7}, &LogDir{on(3), 1, "/b", "a.KafkaStorageException", 0}}},
	}
}

func TestDisks(t *testing.T) { runDumpCases(t, diskCases()) }

func quorumCases() []dumpCase {
	status := lines("ClusterId:  abc", "LeaderId:  1", "LeaderEpoch:  7", "MaxFollowerLag:  40", "MaxFollowerLagTimeMs:  -1")
	wantStatus := []Dump{&QuorumStatus{on(4), known(1), known(40), known(-1), []int{1, 2}}}
	replicas := []Dump{&QuorumReplica{on(2), 1, "Leader", 0, known(0)}, &QuorumReplica{on(3), 2, "Follower", 40, known(9000)}, &QuorumReplica{on(4), 3, "Observer", 91, Number{}}}
	const id = " AAAAAAAAAAAAAAAAAAAA-Q "
	return []dumpCase{
		{"status to 3.8", status + "CurrentVoters:  [1,2]", wantStatus},
		{"status from 3.9", status + `CurrentVoters:  [{"id": 1, "directoryId": null, "endpoints": ["C://a.example.com:9093"]}, {"id": 2}]`, wantStatus},
		{"replication", lines("NodeId\tLogEndOffset\tLag\tLastFetchTimestamp\tLastCaughtUpTimestamp\tStatus\t", "1\t90\t0\t1769854110000\t1769854110000\tLeader\t",
			"2\t50\t40\t1769854101000\t1769854101000\tFollower\t", "3\t-1\t91\t-1\t-1\tObserver\t"), replicas},
		{"replication from 3.9, human-readable", lines("NodeId DirectoryId LogEndOffset Lag LastFetchTimestamp LastCaughtUpTimestamp Status",
			"1"+id+"90 0 4 ms ago 4 ms ago Leader", "2"+id+"50 40 9004 ms ago 9004 ms ago Follower", "3"+id+"-1 91 -1 -1 Observer"), replicas},
	}
}

func TestQuorum(t *testing.T) { runDumpCases(t, quorumCases()) }

func jvmCases() []dumpCase {
	const stamp, young = "2026-01-31T10:08:30.000+0000", " GC(7) Pause Young (Normal) (G1 Evacuation Pause) 90M->20M(512M) 2500.000ms"
	pause := func(s Source) []Dump { return []Dump{&GCPause{s, 2500 * time.Millisecond}} }
	const fatal = "# A fatal error has been detected by the Java Runtime Environment:"
	return []dumpCase{
		{"unified, as Kafka's scripts set it", "[" + stamp + "][gc          ]" + young, pause(dated(1, 0))},
		{"unified with levels", "[" + stamp + "][info][gc]" + young, pause(dated(1, 0))},
		{"unified with uptime and levels", "[" + stamp + "][12.345s][info ][gc]" + young, pause(dated(1, 0))},
		{"unified with uptime only", "[12.345s][info][gc]" + young, pause(on(1))},
		{"safepoint", "[" + stamp + `][info][safepoint] Safepoint "G1CollectFull", At safepoint: 5 ns, Total: 2500000000 ns`, pause(dated(1, 0))},
		{"a concurrent phase stops nothing", lines("["+stamp+"][gc] GC(8) Concurrent Mark Cycle 2500.000ms", stamp+": 12.345: [GC concurrent-mark-end, 2.5000000 secs]"), nil},
		{"JDK 8 G1", lines(stamp+": 12.345: [GC pause (G1 Evacuation Pause) (young), 2.5000000 secs]", "   [Parallel Time: 9.1 ms, GC Workers: 4]"), pause(dated(1, 2500))},
		{"JDK 8 with tenuring", lines(stamp+": 12.345: [GC pause (G1 Evacuation Pause) (young)", "Desired survivor size 9 bytes", ", 2.5000000 secs]"), pause(dated(3, 2500))},
		{"JDK 8 full, decimal commas", stamp + ": 12,345: [Full GC (Allocation Failure)  9G->8G(9G), 2,5000000 secs]", pause(dated(1, 2500))},
		{"JDK 8 stopped time", stamp + ": 12.345: Total time for which application threads were stopped: 2.5000000 seconds", pause(dated(1, 0))},
		{"hs_err", lines("#", fatal, "#", "#  SIGBUS (0x7) at pc=0x01, pid=7, tid=8", "# JRE version: OpenJDK", "# Problematic frame:", "# v  ~StubRoutines::jlong_disjoint_arraycopy"),
			[]Dump{&JVMCrash{on(4), "SIGBUS", "~StubRoutines::jlong_disjoint_arraycopy"}}},
		{"hs_err of an internal error", lines(fatal, "#  Internal Error (a.cpp:1), pid=7"), []Dump{&JVMCrash{Source: on(1)}}},
	}
}

func TestJVM(t *testing.T) { runDumpCases(t, jvmCases()) }

func killCases() []dumpCase {
	const killed = "Out of memory: Killed process 71 (java) total-vm:9kB"
	zoneless := dated(1, 0)
	zoneless.Stamp.Zoned = false
	return []dumpCase{
		{"dmesg", "[8123.456789] " + killed, []Dump{&Kill{on(1), "java", "", true}}},
		{"dmesg -T", "[Sat Jan 31 10:08:30 2026] Memory cgroup out of memory: Killed process 71 (java)", []Dump{&Kill{zoneless, "java", "", true}}},
		{"systemd", "kafka.service: Failed with result 'oom-kill'.", []Dump{&Kill{Source: on(1), OutOfMemory: true}}},
		{"exit code 137 proves no reason", "kafka-1 exited with code 137", []Dump{&Kill{Source: on(1)}}},
		{"describe pod", lines("Name:  kafka-0", "    Last State:  Terminated", "      Reason:  OOMKilled", "      Exit Code:  137", "      Finished:  Sat, 31 Jan 2026 10:08:30 +0000"),
			[]Dump{&Kill{dated(3, 0), "", "kafka-0", true}}},
		{"pod as YAML", lines("metadata:", "  name: kafka-0", "      terminated:", "        exitCode: 137", `        finishedAt: "2026-01-31T10:08:30Z"`, "        reason: OOMKilled"),
			[]Dump{&Kill{dated(6, 0), "", "kafka-0", true}}},
		{"pod as JSON", lines(`"exitCode": 137,`, `"finishedAt": "2026-01-31T10:08:30Z",`, `"reason": "OOMKilled",`), []Dump{&Kill{dated(3, 0), "", "", true}}},
		{"two kills with no reason", lines("exitCode: 137", `finishedAt: "2026-01-31T10:08:30Z"`, "reason: Error", "exitCode: 137", `finishedAt: "2026-01-31T10:08:31Z"`),
			[]Dump{&Kill{Source: dated(1, 0)}, &Kill{Source: dated(4, 1000)}}},
		{"get pods", lines("NAME READY STATUS RESTARTS AGE", "kafka-0 0/1 CrashLoopBackOff 5 (2m ago) 3d", "kafka-1 0/1 OOMKilled 2 3d", "kafka-2 0/1 Init:0/1 0 3d"),
			[]Dump{&Pod{on(2), "kafka-0", "CrashLoopBackOff", 5}, &Pod{on(3), "kafka-1", "OOMKilled", 2}, &Kill{on(3), "", "kafka-1", true}, &Pod{on(4), "kafka-2", "Init:0/1", 0}}},
	}
}

func TestKills(t *testing.T) { runDumpCases(t, killCases()) }
