package scan

import (
	"bytes"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/spec"
)

// origin is what one record says about its writer.
type origin struct {
	role spec.Role
	node int32 // or noNode
	// shared is set for Kafka's common code, which any of its programs runs, but no ZooKeeper server.
	shared bool
}

const noNode = -1

// packages gives the program that runs the code of a Java package, the longer names first.
var packages = []struct {
	prefix string
	role   spec.Role
}{
	{"kafka.admin.", spec.Tool}, {"kafka.tools.StorageTool", spec.Server}, {"kafka.tools.", spec.Tool},
	{"kafka.consumer.", spec.Client}, {"kafka.producer.", spec.Client}, {"kafka.client.", spec.Client},
	{"kafka.server.", spec.Server}, {"kafka.log.", spec.Server}, {"kafka.cluster.", spec.Server},
	{"kafka.controller.", spec.Server}, {"kafka.coordinator.", spec.Server}, {"kafka.raft.", spec.Server},
	{"kafka.network.Socket", spec.Server}, {"kafka.network.Processor", spec.Server}, {"kafka.Kafka", spec.Server},
	{"kafka.", spec.UnknownRole},
	{"org.apache.kafka.storage.", spec.Server}, {"org.apache.kafka.controller.", spec.Server},
	{"org.apache.kafka.coordinator.", spec.Server}, {"org.apache.kafka.raft.", spec.Server},
	{"org.apache.kafka.image.", spec.Server}, {"org.apache.kafka.server.", spec.Server},
	{"org.apache.kafka.clients.consumer.", spec.Client}, {"org.apache.kafka.clients.producer.", spec.Client},
	{"org.apache.kafka.clients.admin.", spec.Client}, {"org.apache.kafka.tools.", spec.Tool},
	{"org.apache.kafka.connect.", spec.Connect}, {"org.apache.kafka.streams.", spec.Streams},
	{"org.apache.kafka.", spec.UnknownRole},
	{"org.apache.zookeeper.server.", spec.ZooKeeper}, {"org.apache.zookeeper.util.ServiceUtils", spec.ZooKeeper},
	{"org.apache.zookeeper.audit.", spec.ZooKeeper}, {"org.apache.zookeeper.jmx.", spec.ZooKeeper},
	{"org.apache.zookeeper.metrics.", spec.ZooKeeper}, {"org.apache.zookeeper.", spec.UnknownRole},
	{"io.debezium.", spec.Connect}, {"org.springframework.kafka.", spec.Client},
}

// opensPackage has the first letters of packages, and of the class loader's name that may stand before one.
var opensPackage = func() (letters [256]bool) {
	letters[appLoader[0]] = true
	for _, p := range packages {
		letters[p.prefix[0]] = true
	}
	return letters
}()

const appLoader = "app//"

// isOtherJavaFrame rules out most frames that are in none of packages.
func isOtherJavaFrame(frame []byte) bool {
	const opening = "\tat "
	return len(frame) > len(opening) && hasPrefix(frame, opening) && !opensPackage[frame[len(opening)]]
}

// originIn reads the name of a class at the start of text.
func originIn(text []byte) origin {
	if len(text) > 0 && opensPackage[text[0]] {
		for _, p := range packages {
			if hasPrefix(text, p.prefix) {
				return origin{role: p.role, node: noNode, shared: p.role == spec.UnknownRole}
			}
		}
	}
	return origin{node: noNode}
}

// originOf reads Kafka's own prefixes, and the logger at the end of a line in the stock layout.
// It runs for most records.
func originOf(r *parse.Record, known *loggers, named *prefixes) origin {
	writer, node := named.origin(r)
	if writer == parse.Broker {
		return origin{role: spec.Server, node: int32(node)}
	}
	logger := known.origin(r.Message())
	if writer == parse.Client && !isClientHost(logger.role) {
		logger.role = spec.Client
	}
	return logger
}

// isStorageLine recognises the commonest lines of a broker without a search for their logger.
func isStorageLine(message []byte) bool {
	return hasPrefix(message, "[UnifiedLog ") || hasPrefix(message, "[LocalLog ") ||
		hasPrefix(message, "[ProducerStateManager ") || hasPrefix(message, "[Log partition=")
}

// hasPrefix spares most texts the call that bytes.HasPrefix makes. It takes no empty prefix.
func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && text[len(prefix)-1] == prefix[len(prefix)-1] && string(text[:len(prefix)]) == prefix
}

// isClientHost reports whether a program has clients inside it, whose lines are its own.
func isClientHost(role spec.Role) bool {
	return role == spec.Connect || role == spec.Streams || role == spec.Tool
}

// searchRole looks harder, for a record that matters: at a logger anywhere in the first line, and
// at the frames, where the outermost one tells whose thread it was.
func searchRole(r *parse.Record) spec.Role {
	role := spec.UnknownRole
	for i := len(r.Lines) - 1; i > 0 && (role == spec.UnknownRole || role == spec.Client); i-- {
		line := &r.Lines[i]
		if line.Kind != parse.Frame || isOtherJavaFrame(line.Text) {
			continue
		}
		if role == spec.UnknownRole && !hasPrefix(line.Text, "\tat ") && otherLibraries.In(line.Text) {
			return spec.Client
		}
		own := originIn(codeOf(line.Text)).role
		if role == spec.UnknownRole || isClientHost(own) {
			role = own
		}
	}
	if role != spec.UnknownRole {
		return role
	}
	if r.Lines[0].Kind != parse.Header {
		return roleOfText(r.Lines[0].Text)
	}
	role = roleOfLogger(r.Lines[0].Text)
	if role != spec.UnknownRole {
		return role
	}
	return roleOfText(r.Lines[0].Text)
}

// packageNames leaves out each name that holds another, as a search for few words is quicker.
var packageNames = func() *match.Words {
	var names []string
	for _, p := range packages {
		holdsAnother := false
		for _, other := range packages {
			holdsAnother = holdsAnother || other != p && strings.Contains(p.prefix, other.prefix)
		}
		if !holdsAnother {
			names = append(names, p.prefix)
		}
	}
	return match.NewWords(names...)
}()

// roleOfLogger looks for a logger anywhere in a line.
func roleOfLogger(text []byte) spec.Role {
	if !packageNames.In(text) {
		return spec.UnknownRole
	}
	for word := range bytes.FieldsFuncSeq(text, isAroundLogger) {
		own := originIn(word).role
		if own != spec.UnknownRole && !isExceptionName(word) {
			return own
		}
	}
	return spec.UnknownRole
}

// codeOf returns the class and method of a Java frame.
func codeOf(frame []byte) []byte {
	for len(frame) > 0 && (frame[0] == ' ' || frame[0] == '\t') {
		frame = frame[1:]
	}
	if hasPrefix(frame, "at ") {
		frame = frame[len("at "):]
	}
	if hasPrefix(frame, appLoader) {
		frame = frame[len(appLoader):]
	}
	return frame
}

// roleOfText goes by an exception that only Connect or Streams throws, or by the name of a client library.
func roleOfText(text []byte) spec.Role {
	exception := bytes.TrimPrefix(text, []byte("Caused by: "))
	if bytes.HasPrefix(text, []byte(`Exception in thread "`)) {
		_, exception, _ = bytes.Cut(text, []byte(`" `))
	}
	own := originIn(exception).role
	if own == spec.Connect || own == spec.Streams {
		return own
	}
	if clientLibraries.In(text) {
		return spec.Client
	}
	return spec.UnknownRole
}

func isAroundLogger(c rune) bool { return c == ' ' || c == '(' || c == '[' || c == '"' }

// isExceptionName tells a class that a message mentions, which may have been thrown elsewhere, from a logger.
func isExceptionName(word []byte) bool { return bytes.Contains(word, []byte("Exception")) }

// otherLibraries show in the frames of clients that do not run on a JVM.
var otherLibraries = match.NewWords("/sarama", "/kafka-go", "/franz-go", "-packages/kafka/", "/aiokafka/", "/confluent_kafka/", "/kafkajs/")

var clientLibraries = match.NewWords("clients.consumer.", "clients.producer.", "clients.admin.", "rdkafka", "springframework",
	"KafkaError{", "Confluent.Kafka.", "KafkaJS", "[sarama]", "[Sarama]", "kafka server: ", "aiokafka", "kafka.errors.",
	"kafkajs", "kafka-go", "kafka.(*", " o.s.k.", " o.a.k.c.c.", " o.a.k.c.p.")
