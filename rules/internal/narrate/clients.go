package narrate

import (
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// The kinds of group. A consumer group has one of two protocols.
const (
	classicProtocol  = "classic-protocol"
	consumerProtocol = "consumer-protocol"
	shareGroup       = "share-group"
	streamsGroup     = "streams-group"
)

const consumerGroupsTool = "kafka-consumer-groups.sh"

func groupIs(kind string) func(*Story) bool {
	return func(s *Story) bool { return s.groupKind() == kind }
}

// groupKind goes by the tool's output, then the lines, then the settings and versions. It is "" if none tells.
func (s *Story) groupKind() string {
	switch s.describedGroupType() {
	case parse.ShareGroup:
		return shareGroup
	case parse.StreamsGroup:
		return streamsGroup
	}
	for _, kind := range []string{shareGroup, streamsGroup, consumerProtocol, classicProtocol} {
		if s.clientShows(kind) {
			return kind
		}
	}
	setting, _ := s.Setting("group.protocol")
	switch setting.Value {
	case "consumer", "CONSUMER":
		return consumerProtocol
	case "streams", "STREAMS":
		return streamsGroup
	case "classic", "CLASSIC":
		return classicProtocol
	}
	if version := s.Version(); version != "" && version.Compare("3.7") < 0 { // the first release with another
		return classicProtocol
	}
	return ""
}

func (s *Story) describedGroupType() parse.GroupType {
	if s.Root.Answer == nil {
		return ""
	}
	switch output := s.Root.Answer.Group.AnyOutput().Dump.(type) {
	case *parse.GroupOffsets:
		return output.Type
	case *parse.GroupState:
		return output.Type
	case *parse.GroupMember:
		return output.Type
	case *parse.GroupReset:
		return output.Type
	}
	return ""
}

func (s *Story) groupsTool() string {
	switch s.groupKind() {
	case shareGroup:
		return "kafka-share-groups.sh"
	case streamsGroup:
		return "kafka-streams-groups.sh"
	}
	return consumerGroupsTool
}

// clientShows asks a client's whole log. Of a broker's, only the root's own records are about this client.
func (s *Story) clientShows(name string) bool {
	if s.process().Kind == history.Server || s.Root.Snapshot {
		return s.Root.Has(spec.Fact(name)) || s.Subject.Kind != history.Server && s.rootShows(name)
	}
	return s.shows(name)
}

// libraries are the names of the client libraries. Java's is last, as the others' logs can quote a broker's exception.
var libraries = []string{"librdkafka", "sarama", "franz-go", "kafka-go", "kafkajs", "kafka-python", "java-client"}

func libraryIs(name string) func(*Story) bool {
	return func(s *Story) bool {
		if kind := s.process().Kind; kind == history.Connect || kind == history.Streams || kind == history.Tool {
			return name == "java-client"
		}
		return slices.IndexFunc(libraries, s.clientShows) == slices.Index(libraries, name)
	}
}
