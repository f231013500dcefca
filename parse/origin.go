package parse

import "bytes"

// Writer is the kind of process that wrote a record.
type Writer uint8

// The writers. A controller counts as a Broker.
const (
	UnknownWriter Writer = iota
	Broker
	Client
)

// Origin reads who wrote the record from Kafka's own prefixes, such as "[ReplicaManager broker=3]"
// and "[Consumer clientId=a]". The node id is set for a Broker only. Many records say neither.
func (r *Record) Origin() (writer Writer, node int) {
	// Thread and logger names come first in some layouts, and may be in brackets too.
	const maxPrefixes, maxPrefixEnd = 4, 256
	if len(r.Lines) == 1 && r.Lines[0].lacks.hasAny(bracketMark) {
		return UnknownWriter, 0
	}
	b := r.Message()
	b = b[:min(len(b), maxPrefixEnd)]
	stock := r.body >= stockStampLen && r.Lines[0].Text[stockStampLen-2] == ']' && r.Lines[0].Text[0] == '['
	if hasPrefix(b, "Partition [") { // to 0.11: "Partition [t,0] on broker 1: ..."
		return brokerAfter(b, "] on broker ")
	}
	for range maxPrefixes {
		open := 0
		if at(b, 0) != '[' {
			if open = bytes.IndexByte(b[:min(len(b), prefixWindow(stock))], '['); open < 0 {
				break
			}
		}
		b = b[open+1:]
		if writer, node = prefixOrigin(b); writer != UnknownWriter || stock {
			return writer, node
		}
	}
	if len(r.Lines) > 1 && r.loose && bytes.Contains(r.Message(), []byte("KafkaConfig values:")) {
		return r.configuredNode()
	}
	return UnknownWriter, 0
}

// prefixWindow is how far into a message a prefix may start. The stock layout puts it first.
func prefixWindow(stock bool) int {
	if stock {
		return 2
	}
	return 160
}

// prefixOrigin reads the text after a "[".
func prefixOrigin(b []byte) (Writer, int) {
	if c := at(b, 0); c == 'L' || c == 'U' {
		return UnknownWriter, 0 // The storage layer's prefixes (Log…, LocalLog, UnifiedLog) never hold an id.
	}
	end := skipLetters(b, 0)
	switch string(b[:end]) {
	case "Consumer", "Producer", "AdminClient", "ShareConsumer", "Worker":
		if hasPrefix(b[end:], " clientId=") || hasPrefix(b[end:], " instanceId=") {
			return Client, 0
		}
	case "Partition", "ReplicaManager", "BrokerToControllerChannelManager":
		return brokerAfter(b, " broker=")
	case "KafkaRaftServer", "SocketServer", "ControllerApis", "GroupMetadataManager", "ReplicaFetcher", "RequestSendThread",
		"ControllerEventThread", "ReplicaStateMachine", "PartitionStateMachine":
		return brokerAfter(b, "Id=")
	case "KafkaServer", "BrokerServer", "ControllerServer", "SharedServer", "BrokerLifecycleManager", "MetadataLoader", "Broker",
		"GroupCoordinator", "TransactionCoordinator", "ShareCoordinator", "Controller", "QuorumController", "RaftManager", "KafkaApi",
		"NodeToControllerChannelManager", "ControllerRegistrationManager", "BrokerMetadataPublisher":
		for _, key := range [...]string{" id=", " nodeId=", " ", "-"} {
			if hasPrefix(b[end:], key) {
				return brokerAt(b, end+len(key))
			}
		}
	case "ExpirationReaper":
		if !hasPrefix(b[end:], "-0-null") { // Kafka 4.0 names the thread before it knows the id.
			return brokerAt(b, skipped(b, 0, "ExpirationReaper-"))
		}
	case "Kafka":
		return brokerAt(b, skipped(b, 0, "Kafka Server "))
	case "Replica", "Group", "Admin", "Socket", "ReplicaFetcherManager":
		return brokerAfter(b, "roker ")
	case "broker":
		if _, after := digits(b, end+1); hasPrefix(b[min(after, len(b)):], "-to-controller") {
			return brokerAt(b, end+1)
		}
	}
	return UnknownWriter, 0
}

// brokerAfter reads the id that follows key, if no other prefix or sentence starts before it.
func brokerAfter(b []byte, key string) (Writer, int) {
	n := bytes.Index(b, []byte(key))
	if n < 0 || bytes.IndexByte(b[:n], ']') >= 0 {
		return UnknownWriter, 0
	}
	return brokerAt(b, n+len(key))
}

func brokerAt(b []byte, i int) (Writer, int) {
	id, end := digits(b, i)
	if end == i || end > i+10 {
		return UnknownWriter, 0
	}
	return Broker, int(id)
}

func (r *Record) configuredNode() (Writer, int) {
	// A KRaft node may leave broker.id at -1, and a ZooKeeper one node.id; neither reads as an id.
	for _, key := range [...]string{"node.id = ", "broker.id = "} {
		for _, line := range r.Lines[1:] {
			if text := line.Text[skipBlanks(line.Text, 0):]; hasPrefix(text, key) && isDigit(at(text, len(key))) {
				return brokerAt(text, len(key))
			}
		}
	}
	return UnknownWriter, 0
}
