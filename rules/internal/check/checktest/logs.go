package checktest

import (
	"fmt"
	"strings"
	"time"
)

// Times in these logs are seconds after Epoch.
const (
	Minute = 60
	Hour   = 60 * Minute
	Day    = 24 * Hour
)

// Epoch is 2026-03-02 04:00:00.
var Epoch = time.Date(2026, 3, 2, 4, 0, 0, 0, time.UTC)

// NoSpace is the system's word for a full disk.
const NoSpace = "No space left on device"

func timeAt(seconds float64) time.Time {
	return Epoch.Add(time.Duration(seconds * float64(time.Second)))
}

// At writes a record in Kafka's stock layout.
func At(seconds float64, format string, args ...any) string {
	return "[" + timeAt(seconds).Format("2006-01-02 15:04:05,000") + "] " + fmt.Sprintf(format, args...) + "\n"
}

// Date writes the output of `date`.
func Date(seconds float64) string { return timeAt(seconds).Format(time.UnixDate) + "\n" }

// Every joins what write gives for each step from the first time up to the second.
func Every(step, from, to float64, write func(seconds float64) string) string {
	var log strings.Builder
	for s := from; s < to; s += step {
		log.WriteString(write(s))
	}
	return log.String()
}

// Start writes a start that takes three seconds.
func Start(seconds float64, node int) string {
	return At(seconds, "INFO Registered kafka:type=kafka.Log4jController MBean (kafka.utils.Log4jControllerRegistration$)") +
		At(seconds+3, "INFO [KafkaRaftServer nodeId=%d] Kafka Server started (kafka.server.KafkaRaftServer)", node)
}

// Stop writes a clean shutdown that takes two seconds.
func Stop(seconds float64, node int) string {
	return At(seconds, "INFO Terminating process due to signal SIGTERM (org.apache.kafka.common.utils.LoggingSignalHandler)") +
		At(seconds+2, "INFO [BrokerServer id=%d] shut down completed (kafka.server.BrokerServer)", node)
}

// Routine writes one record that shows only that a broker runs.
func Routine(seconds float64, node int) string {
	return At(seconds, "INFO [Partition clicks-0 broker=%d] Log loaded for partition clicks-0 (kafka.cluster.Partition)", node)
}

// Busy writes a routine record each second.
func Busy(from, to float64, node int) string {
	return Every(1, from, to, func(s float64) string { return Routine(s, node) })
}

// Refusals writes a follower's failed connection to a leader each second.
func Refusals(from, to float64, node, leader int) string {
	const format = "WARN [ReplicaFetcher replicaId=%d, leaderId=%d, fetcherId=0] Connection to node %[2]d " +
		"(kafka-%[2]d/192.0.2.%[2]d:9092) could not be established. Node may not be available. (org.apache.kafka.clients.NetworkClient)"
	return Every(1, from, to, func(s float64) string { return At(s, format, node, leader) })
}

// StorageCrash writes a failed append and the exit that follows it.
func StorageCrash(seconds float64, reason string) string {
	const failed = "ERROR Error while appending records to clicks-0 in dir /data (kafka.server.LogDirFailureChannel)\n" +
		"java.io.IOException: %s\n\tat java.base/sun.nio.ch.FileDispatcherImpl.write0(Native Method)"
	return At(seconds, failed, reason) +
		At(seconds+0.02, "ERROR Shutdown broker because all log dirs in /data have failed (kafka.log.LogManager)")
}

// Fenced writes the word of controller 1 that a broker's session has run out.
func Fenced(seconds float64, broker int) string {
	return At(seconds, "INFO [QuorumController id=1] Fencing broker %d because its session has timed out.", broker)
}

// Unfenced writes the word of controller 1 that a broker may serve again.
func Unfenced(seconds float64, broker int) string {
	return At(seconds, "INFO [QuorumController id=1] The request from broker %d to unfence has been granted", broker)
}

// FailedLogin writes a broker's refusal of a client's password.
func FailedLogin(seconds float64, node int) string {
	const format = "INFO [SocketServer listenerType=BROKER, nodeId=%d] Failed authentication with /192.0.2.9 " +
		"(Authentication failed: Invalid username or password) (org.apache.kafka.common.network.Selector)"
	return At(seconds, format, node)
}

// Config writes the dump of a server's settings, each given as "key = value".
func Config(seconds float64, node int, settings ...string) string {
	return At(seconds, "INFO KafkaConfig values: \n\tnode.id = %d\n\t%s\n (kafka.server.KafkaConfig)", node, strings.Join(settings, "\n\t"))
}

// NoOffset stands for "-" in Table.
const NoOffset = -1

// Table writes a dated table of the group billing, with one row for each pair of a committed offset and a log end.
func Table(seconds float64, owner string, offsets ...int) string {
	table := Date(seconds) + "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n"
	for i := 0; i < len(offsets); i += 2 {
		current, lag := fmt.Sprint(offsets[i]), fmt.Sprint(offsets[i+1]-offsets[i])
		if offsets[i] == NoOffset {
			current, lag = "-", "-"
		}
		table += fmt.Sprintf("billing clicks %d %s %d %s %s - -\n", i/2, current, offsets[i+1], lag, owner)
	}
	return table
}
