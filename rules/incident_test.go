package rules_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

const noSpace = "No space left on device"

// flapping writes three cycles in which a leader drops followers from the ISR 1,2,3.
func flapping(leader int, shrunk string) string {
	log := start(0, leader)
	for _, s := range []float64{100, 160, 220} {
		log += at(s, "INFO [Partition clicks-%d broker=%[1]d] Shrinking ISR from 1,2,3 to %s. Leader: (highWatermark: 9, endOffset: 11). (kafka.cluster.Partition)", leader, shrunk) +
			at(s+10, "INFO [Partition clicks-%d broker=%[1]d] ISR updated to 1,2,3 and version updated to 7 (kafka.cluster.Partition)", leader)
	}
	return log
}

var (
	fenced   = at(109, "INFO [QuorumController id=1] Fencing broker 3 because its session has timed out. (org.apache.kafka.controller.ReplicationControlManager)")
	unfenced = at(131, "INFO [QuorumController id=1] The request from broker 3 to unfence has been granted (org.apache.kafka.controller.BrokerHeartbeatManager)")
	frozen   = start(0, 3) + busy(4, 100, 3) + busy(130, 200, 3)
	peer     = start(0, 1) + busy(4, 100, 1) + refusals(101, 140, 1, 3)
	timeout  = at(130, "ERROR [Producer clientId=p] Send failed\norg.apache.kafka.common.errors.TimeoutException: Expiring 4 record(s) for clicks-0:30001 ms has passed since batch creation")
	voters   = at(0, "INFO KafkaConfig values: \n\tcontroller.quorum.voters = [1@kafka-1:9093, 2@kafka-2:9093, 3@kafka-3:9093]\n\tnode.id = 1\n (kafka.server.KafkaConfig)")
)

// incidents are whole bundles, and the outline that each must give.
var incidents = []struct {
	name  string
	input files
	want  []string
}{
	{
		"a full disk, its peers and a producer are one incident",
		files{"a/server.log": peer, "c/server.log": start(0, 3) + storageCrash(100, noSpace), "app/client.log": timeout},
		[]string{"disk-full on 3: broker-down broker-exited client-request-failed log-dir-failed peer-connection-failed"},
	},
	{
		"the peers alone show only that the broker is down",
		files{"server.log": peer},
		[]string{"broker-down on 3: peer-connection-failed"},
	},
	{
		"a failing disk with the kernel's log",
		files{"c/server.log": start(0, 3) + storageCrash(100, "Input/output error"), "c/dmesg.txt": "[Mon Mar  2 04:01:39 2026] blk_update_request: I/O error, dev sdb, sector 81920\n", "a/server.log": peer},
		[]string{"disk-io-error on 3: broker-down broker-exited log-dir-failed peer-connection-failed"},
	},
	{
		"a GC log in another zone confirms a pause",
		files{"a/controller.log": fenced + unfenced, "c/server.log": frozen, "c/gc.log": "[2026-03-02T04:02:10.000+0900][gc] GC(91) Pause Full (G1 Compaction Pause) 5900M->5100M(6144M) 30012.554ms\n"},
		[]string{"jvm-pause on 3: broker-fenced"},
	},
	{
		"without the GC log, a silent broker is only fenced",
		files{"a/controller.log": fenced + unfenced, "c/server.log": frozen},
		[]string{"broker-fenced on 3"},
	},
	{
		"another broker's pause explains nothing",
		files{"a/server.log": start(0, 1) + fenced + unfenced, "c/server.log": frozen, "a/gc.log": "[2026-03-02T04:01:45.000+0000][gc] GC(91) Pause Full (System.gc()) 900M->100M(6144M) 2500.000ms\n"},
		[]string{"broker-fenced on 3"},
	},
	{
		"a broker that wakes up and blames its peers has not lost them",
		files{
			"a/server.log": voters + start(0, 1) + fenced + unfenced + busy(131, 132, 1), "b/server.log": start(0, 2) + busy(131, 132, 2),
			"c/server.log": start(0, 3) + busy(4, 100, 3) + refusals(130, 131, 3, 1) + refusals(130, 131, 3, 2),
		},
		[]string{"broker-fenced on 3: peer-connection-failed"},
	},
	{
		"dmesg explains a log that breaks off",
		files{
			"a/server.log": peer, "c/server.log": start(0, 3) + busy(4, 100, 3) + start(140, 3),
			"c/dmesg.txt": "[Mon Mar  2 04:01:40 2026] Out of memory: Killed process 4121 (java) total-vm:9123456kB\n",
		},
		[]string{"oom-killed on 3: broker-down peer-connection-failed unclean-stop"},
	},
	{
		"so does the pod's status",
		files{
			"logs/my-kafka-3.log.0": start(0, 3) + busy(4, 100, 3), "logs/my-kafka-3.log": start(140, 3),
			"pods.txt": "Name:  my-kafka-3\n    Last State:  Terminated\n      Reason:  OOMKilled\n      Exit Code:  137\n      Finished:  Mon, 02 Mar 2026 04:01:40 +0000\n",
		},
		[]string{"oom-killed on 3: unclean-stop"},
	},
	{
		"with neither, the stop is unexplained",
		files{"server.log": start(0, 3) + busy(4, 100, 3) + start(140, 3)},
		[]string{"undetermined on 3: unclean-stop"},
	},
	{
		"two leaders drop one follower",
		files{"a/server.log": flapping(1, "1,2"), "b/server.log": flapping(2, "2,1")},
		[]string{"isr-flapping on 3: isr-shrunk"},
	},
	{
		"one leader drops both followers",
		files{"a/server.log": flapping(1, "1"), "b/server.log": start(0, 2)},
		[]string{"isr-flapping on 1: isr-shrunk"},
	},
	{
		"two of three voters down is a lost quorum",
		files{"server.log": voters + peer + refusals(101, 140, 1, 2)},
		[]string{"controller-unreachable: broker-down peer-connection-failed"},
	},
	{
		"one of three is not",
		files{"server.log": voters + peer},
		[]string{"broker-down on 3: peer-connection-failed"},
	},
	{
		"a ZooKeeper controller that dies is missed only by the election after it",
		files{
			"a/controller.log": start(0, 1) + at(118, "INFO [Controller id=1] 1 successfully elected as the controller. (kafka.controller.KafkaController)"),
			"c/server.log":     start(0, 3) + busy(4, 100, 3) + start(140, 3),
		},
		[]string{"broker-down on 3: unclean-stop"},
	},
	{
		"two unrelated problems are two incidents, the one that goes on first",
		files{"server.log": start(0, 1) + storageCrash(100, "Too many open files") + start(200, 1) +
			at(900, "INFO [SocketServer nodeId=1] Failed authentication with /192.0.2.9 (Authentication failed: Invalid username or password)")},
		[]string{"sasl-auth-failed", "fd-limit on 1: broker-exited log-dir-failed"},
	},
	{
		"a fault that returns days after its recovery is a new incident",
		files{"server.log": start(0, 1) + storageCrash(100, noSpace) + start(200, 1) + storageCrash(300000, noSpace)},
		[]string{"disk-full on 1: broker-exited log-dir-failed", "disk-full on 1: broker-exited log-dir-failed"},
	},
	{
		"two directories of different clusters",
		files{"d1/meta.properties": "version=1\nnode.id=1\ncluster.id=aaa\n", "d2/meta.properties": "version=1\nnode.id=1\ncluster.id=bbb\n"},
		[]string{"cluster-id-mismatch"},
	},
	{
		"a configured id that is not the stored one",
		files{"meta.properties": "version=0\nbroker.id=1\n", "server.properties": "broker.id=2\nlog.dirs=/data\n"},
		[]string{"node-id-mismatch"},
	},
	{
		"a clean restart is no incident",
		files{"a/server.log": peer + busy(140, 300, 1), "c/server.log": start(0, 3) + at(100, "INFO Terminating process due to signal SIGTERM") + at(102, "INFO [BrokerServer id=3] shut down completed") + start(137, 3)},
		nil,
	},
	{
		"a config dump's words are no fault",
		files{"server.log": at(0, "INFO KafkaConfig values: \n\tbroker.rack = No space left on device\n (kafka.server.KafkaConfig)") + start(1, 1)},
		nil,
	},
	{
		"an unknown fatal error is never healthy",
		files{"server.log": start(0, 1) + at(50, "FATAL [KafkaApi-1] Plug-in gave up (kafka.server.KafkaApis)") + busy(51, 300, 1)},
		[]string{"undetermined on 1: unknown-error"},
	},
}

func TestWholeIncidents(t *testing.T) {
	for _, tc := range incidents {
		t.Run(tc.name, func(t *testing.T) {
			if diff := cmp.Diff(tc.want, outline(analyze(t, tc.input, rules.Options{}))); diff != "" {
				t.Errorf("incidents (-want +got):\n%s", diff)
			}
		})
	}
}

func TestACrashLoopIsOneIncidentWithItsDowntime(t *testing.T) {
	log := start(0, 1) + storageCrash(100, noSpace)
	for s := 110.0; s < 200; s += 15 {
		log += at(s, "INFO Registered kafka:type=kafka.Log4jController MBean") + at(s+1, "ERROR Exiting Kafka due to fatal exception\njava.io.IOException: %s", noSpace)
	}
	report := analyze(t, files{"server.log": log + start(397, 1)}, rules.Options{})
	if len(report.Incidents) != 1 {
		t.Fatalf("got %q, want one incident", outline(report))
	}
	var attempts int64
	for _, step := range report.Incidents[0].Chain {
		if step.Condition == "startup-failed" {
			attempts += step.Count
		}
	}
	if got, want := report.Incidents[0].Recovery.Text, "broker 1 started, after 5 min down"; attempts != 6 || got != want {
		t.Errorf("got %d failed starts and %q, want 6 and %q", attempts, got, want)
	}
}

func TestAStartWithoutAStampGivesNoTime(t *testing.T) {
	log := storageCrash(100, noSpace) + at(160, "ERROR Encountered fatal fault: caught exception") + "Kafka Server started\n"
	recovery := analyze(t, files{"paste": log}, rules.Options{}).Incidents[0].Recovery
	if want := "the broker started, after at least 60 s down"; recovery.Time != "" || recovery.DownSeconds != nil || recovery.Text != want {
		t.Errorf("got %+v, want no time and %q", recovery, want)
	}
}

func TestTheLogOfADownBrokerIsAskedForOnlyWhenMissing(t *testing.T) {
	const request = "server.log of broker 3 for 2026-03-02 03:56 to 04:06."
	if got := analyze(t, files{"server.log": peer}, rules.Options{}).Incidents[0].Collect[0]; got != request {
		t.Errorf("got %q, want %q", got, request)
	}
	both := files{"a/server.log": peer, "c/server.log": start(0, 3) + busy(4, 100, 3)}
	if got := analyze(t, both, rules.Options{}).Incidents[0].Collect; strings.Contains(strings.Join(got, " "), "server.log") {
		t.Errorf("asks for a log that it has: %q", got)
	}
}

func TestAnUnknownFatalErrorQuotesItsDeepestCause(t *testing.T) {
	const deepest = "Caused by: com.example.LicenceException: expired"
	log := at(0, "ERROR Exiting Kafka due to fatal exception\njava.lang.RuntimeException: a\nCaused by: java.lang.IllegalStateException: b\n\tat a.B.c(B.java:1)\n%s", deepest)
	incident := analyze(t, files{"server.log": log}, rules.Options{}).Incidents[0]
	if last := incident.Evidence[len(incident.Evidence)-1]; incident.Cause != "undetermined" || last.Text != deepest || last.Line != 5 {
		t.Errorf("got %s with %+v, want undetermined with %q at line 5", incident.Cause, last, deepest)
	}
}

func TestLeadsAreGroupedAndTheNearestComesFirst(t *testing.T) {
	log := start(0, 1) + at(10, "WARN Cache 17 is cold (a.B)") + at(20, "WARN Cache 18 is cold (a.B)") + at(99, "WARN Flush took 9000 ms (a.C)") + storageCrash(100, noSpace)
	var got []string
	for _, lead := range analyze(t, files{"server.log": log}, rules.Options{}).Leads {
		got = append(got, strings.Repeat("+", int(lead.Count))+lead.Template)
	}
	if diff := cmp.Diff([]string{"+Flush took <*> ms (a.C)", "++Cache <*> is cold (a.B)"}, got); diff != "" {
		t.Errorf("leads (-want +got):\n%s", diff)
	}
}

func TestFactorsStandOnlyBesideWhatTheyBearOn(t *testing.T) {
	const settings = "log.dirs=/tmp/kafka-logs\nlog.retention.bytes=-1\noffsets.retention.minutes=60\nunclean.leader.election.enable=true\n"
	const topic = "Topic: clicks PartitionCount: 1 ReplicationFactor: 2 Configs: min.insync.replicas=2\n Topic: clicks Partition: 0 Leader: 1 Replicas: 1,2 Isr: 1\n"
	for _, tc := range []struct {
		name, log string
		want      []string
	}{
		{"a full disk", "java.io.IOException: " + noSpace, []string{"log-dirs-in-tmp", "no-retention-bytes"}},
		{"a group that is gone", "Error: Consumer group 'billing' does not exist.", []string{"short-offsets-retention"}},
		{"a short ISR", topic, []string{"min-isr-leaves-no-spare"}},
		{"a lone replica offline", "Topic: clicks Partition: 0 Leader: none Replicas: 1 Isr: 1", []string{"replication-factor-one", "unclean-election-enabled"}},
		{"a wrong password", "INFO Failed authentication with /192.0.2.9 (Authentication failed: Invalid username or password)", nil},
	} {
		var got []string
		for _, factor := range analyze(t, files{"server.properties": settings, "paste": tc.log}, rules.Options{}).Incidents[0].Factors {
			got = append(got, factor.ID)
		}
		if diff := cmp.Diff(tc.want, got); diff != "" {
			t.Errorf("factors of %s (-want +got):\n%s", tc.name, diff)
		}
	}
}

func TestValuesInCommandsAreQuoted(t *testing.T) {
	report := analyze(t, files{"paste": "Consumer group 'a b;$(reboot)'s' has no active members."}, rules.Options{})
	want := []string{`kafka-consumer-groups.sh --bootstrap-server HOST:PORT --describe --group 'a b;$(reboot)'\''s' --state`}
	if diff := cmp.Diff(want, report.Incidents[0].Confirm); diff != "" {
		t.Errorf("commands (-want +got):\n%s", diff)
	}
}
