package narrate_test

import (
	"strings"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/spec"
)

const (
	appendFails = "[2026-03-02 04:11:09,120] ERROR Error while appending records to clicks-4 in dir /data/a (kafka.server.LogDirFailureChannel)\n" +
		"java.io.IOException: No space left on device\n"
	allDirsFail = "[2026-03-02 04:11:09,188] ERROR Shutdown broker because all log dirs in /data/a have failed (kafka.log.LogManager)\n"
	portTaken   = "[2026-03-02 04:11:09,120] ERROR Exiting Kafka due to fatal exception during startup. (kafka.Kafka$)\n" +
		"org.apache.kafka.common.KafkaException: Socket server failed to bind to 0.0.0.0:9092: Address already in use.\n"
	tooLarge = "Message was too large"
)

// started writes the start of broker 1 with these settings.
func started(settings ...string) string { return startedAs("1", settings...) }

func startedAs(id string, settings ...string) string {
	return "[2026-03-02 04:00:00,000] INFO [ReplicaManager broker=" + id + "] Loading (kafka.server.ReplicaManager)\n" +
		"[2026-03-02 04:00:00,100] INFO KafkaConfig values: \n\t" + strings.Join(settings, "\n\t") + "\n (kafka.server.KafkaConfig)\n" +
		"[2026-03-02 04:00:01,000] INFO [KafkaRaftServer nodeId=" + id + "] Kafka Server started (kafka.server.KafkaRaftServer)\n"
}

func tell(t *testing.T, input checktest.Files) *narrate.Story {
	t.Helper()
	d := checktest.Diagnose(t, input)
	if len(d.Incidents) == 0 {
		t.Fatal("no incident")
	}
	return narrate.Tell(d.History, d.Incidents[0])
}

func TestFactsHoldOnlyWhenTheInputShowsThem(t *testing.T) {
	const goesOn = "[2026-03-02 04:12:00,000] INFO [ReplicaManager broker=1] Still here (kafka.server.ReplicaManager)\n"
	for _, tc := range []struct{ name, input, facts string }{
		{"a bare paste", appendFails,
			"data-dir, not metadata-dir, not kraft, not zookeeper-mode, not running, not down, not single-node, not windows, not java-client"},
		{"the only directory fails", appendFails + allDirsFail, "down, not running, not several-dirs"},
		{"one of two directories fails", started("log.dirs = /data/a,/data/b", "process.roles = [broker]") + appendFails + goesOn,
			"running, not down, several-dirs, kraft, data-dir, metadata-dir, not combined"},
		{"the metadata has a volume of its own",
			started("log.dirs = /data/a", "metadata.log.dir = /data/meta", "process.roles = [broker, controller]", "controller.quorum.voters = [1@k:9093]") +
				strings.NewReplacer("clicks-4", "__cluster_metadata-0", "/data/a", "/data/meta").Replace(appendFails),
			"metadata-dir, not data-dir, combined, single-node"},
		{"frames show ZooKeeper and the version", portTaken +
			"\tat kafka.server.KafkaServer.startup(KafkaServer.scala:1) ~[kafka_2.13-3.4.1.jar:?]\n\tat kafka.Kafka.main(Kafka.scala:1)\n",
			"zookeeper-mode, not kraft, from 3.4, before 3.5"},
		{"frames show KRaft", portTaken + "\tat kafka.server.BrokerServer.startup(BrokerServer.scala:1)\n", "kraft, not zookeeper-mode"},
		{"a drive letter", strings.ReplaceAll(appendFails, "/data/a", `C:\kafka\data`), "windows, not docker"},
		{"Strimzi's path", strings.ReplaceAll(appendFails, "/data/a", "/var/lib/kafka/data-0/kafka-log1"), "kubernetes, not docker"},
		{"Bitnami's path", strings.ReplaceAll(appendFails, "/data/a", "/bitnami/kafka/data"), "docker, not kubernetes"},
		{"only a TLS listener", started("advertised.listeners = IN://k:9093", "listener.security.protocol.map = IN:SSL") + appendFails, "secured"},
		{"a plain listener too", started("advertised.listeners = SSL://k:9093,PLAINTEXT://k:9092") + appendFails, "not secured"},
		{"a broker is denied",
			"INFO Principal = User:b is Denied operation = ClusterAction from host = 192.0.2.9 on resource = Cluster:LITERAL:kafka-cluster",
			"broker-principal"},
		{"a reader is denied",
			"INFO Principal = User:a is Denied operation = Read from host = 192.0.2.9 on resource = Topic:LITERAL:clicks", "not broker-principal"},
		{"Sarama", "2026/03/02 04:11:09 kafka server: " + tooLarge + ", server rejected it to avoid allocation error", "sarama, not java-client"},
		{"librdkafka", "%3|1772424669.120|FAIL|rdkafka#producer-1| [thrd:main]: Broker: Topic authorization failed", "librdkafka, not sarama"},
		{"a classic Java consumer",
			"[2026-03-02 04:11:09,120] WARN [Consumer clientId=c, groupId=g] consumer poll timeout has expired. " +
				"(org.apache.kafka.clients.consumer.internals.ConsumerCoordinator)",
			"java-client, classic-protocol, not consumer-protocol"},
		{"the consumer protocol",
			"[2026-03-02 04:11:09,120] WARN [Consumer clientId=c, groupId=g] Consumer poll timeout has expired. " +
				"(org.apache.kafka.clients.consumer.internals.ConsumerHeartbeatRequestManager)",
			"consumer-protocol, not classic-protocol"},
		{"a share group's table", "GROUP TOPIC PARTITION START-OFFSET LAG\njobs work 0 10 900000\n", "share-group, not streams-group"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			story := tell(t, checktest.Files{"paste.txt": tc.input})
			for term := range strings.SplitSeq(tc.facts, ", ") {
				if !(spec.Text{When: []string{term}}).Applies(story.Holds) {
					t.Errorf("want %s", term)
				}
			}
		})
	}
}
