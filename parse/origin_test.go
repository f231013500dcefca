package parse

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOrigin(t *testing.T) {
	for want, messages := range map[origin][]string{
		{Broker, 3}: {
			"[KafkaServer id=3]", "[KafkaRaftServer nodeId=3]", "[BrokerServer id=3]", "[ControllerServer id=3]", "[SharedServer id=3]",
			"[BrokerLifecycleManager id=3]", "[MetadataLoader id=3]", "[ReplicaManager broker=3]", "[Partition orders-0 broker=3]", "[Broker id=3]",
			"[KafkaApi-3]", "[ExpirationReaper-3-Produce]:", "[SocketServer brokerId=3]", "[SocketServer listenerType=BROKER, nodeId=3]", "[GroupMetadataManager brokerId=3]",
			"[GroupCoordinator 3]:", "[GroupCoordinator id=3]", "[GroupCoordinator id=3 topic=__consumer_offsets partition=7]",
			"[TransactionCoordinator id=3]", "[Controller id=3]", "[Controller 3]", "[QuorumController id=3]", "[RaftManager nodeId=3]", "[RaftManager id=3]",
			"[BrokerToControllerChannelManager broker=3 name=heartbeat]", "[NodeToControllerChannelManager id=3 name=heartbeat]",
			"[Kafka Server 3],", "[Replica Manager on Broker 3]:",
			"[ReplicaFetcher replicaId=3, leaderId=1, fetcherId=0]", "[Controller id=3, targetBrokerId=1]",
			"KafkaConfig values: \n\tbroker.id = -1\n\tnode.id = 3\n", "KafkaConfig values: \n\tbroker.id = 3\n\tnode.id = -1\n",
		},
		{Client, 0}: {"[Consumer clientId=a, groupId=billing]", "[Consumer instanceId=i, clientId=a, groupId=billing]", "[Producer clientId=a]", "[AdminClient clientId=a]"},
		{UnknownWriter, 0}: {
			"[ReplicaFetcherThread-0-1]", "[Log partition=orders-0, dir=/data]", "[UnifiedLog partition=orders-0, dir=/data]",
			"[ZooKeeperClient Kafka server]", "[KafkaServer id=-1]", "[ExpirationReaper-0-null]:", "Loading logs",
		},
	} {
		for _, message := range messages {
			for layout, header := range map[string]string{"stock": "[2026-01-31 10:08:30,035] INFO ", "Strimzi": "2026-01-31 10:08:30 INFO  [main] Server:66 - "} {
				t.Run(layout+" "+message, func(t *testing.T) { checkOrigin(t, header+message, want) })
			}
		}
	}
	t.Run("a partition to 0.11", func(t *testing.T) {
		checkOrigin(t, "[2026-01-31 10:08:30,035] INFO Partition [orders,0] on broker 3:", origin{Broker, 3})
	})
}

type origin struct {
	Writer Writer
	Node   int
}

func checkOrigin(t *testing.T, text string, want origin) {
	t.Helper()
	var got []origin
	err := eachRecord(strings.NewReader(text+" (a.B)"), Options{}, func(r *Record) {
		writer, node := r.Origin()
		got = append(got, origin{writer, node})
	})
	if diff := cmp.Diff([]origin{want}, got); diff != "" || err != nil {
		t.Errorf("error %v; origins (-want +got):\n%s", err, diff)
	}
}
