package narrate

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"time"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/scrub"
)

// leadTime is how far before and after an incident the report asks for logs.
const leadTime = 5 * time.Minute

// settingsDelay is how long after it has begun a start may log its settings.
const settingsDelay = time.Minute

// The state rules whose lines give values.
const (
	clusterIDGiven     history.Ref = "cluster-id-given"
	addressGiven       history.Ref = "address-given"
	workerAddressGiven history.Ref = "worker-address-given"
)

// generalValues are the placeholders that any rule may use. Any other is a capture, or comes from a check.
var generalValues = map[string]func(*Story) string{
	"who":       func(s *Story) string { return Name(s.history, s.Subject) },
	"node":      (*Story).node,
	"peer":      (*Story).node,
	"period":    (*Story).period,
	"bootstrap": func(s *Story) string { return s.endpoint().address },
	"dir":       (*Story).dir,
	"group":     func(s *Story) string { return s.Value("group") },
	"task":      func(s *Story) string { return s.Value("task") },
	"topic":     (*Story).topic,
	"partition": (*Story).partition,

	"groups_tool": (*Story).groupsTool,
	"version":     func(s *Story) string { return cmp.Or(s.Root.Value("version"), string(s.Version())) },
	"cluster_id":  (*Story).clusterID,
	"topic_id":    (*Story).topicID,
	"zookeeper":   (*Story).zooKeeperAddress,
	"worker":      (*Story).worker,
	"thrown":      (*Story).thrown,
	"logged":      (*Story).logged,
	"writer":      (*Story).writer,

	"partition_id":    (*Story).partitionID,
	"earlier_offsets": (*Story).earlierOffsets,
}

func valueNames() []string { return slices.Sorted(maps.Keys(generalValues)) }

func (s *Story) filler() filler {
	f := filler{value: s.value, past: s.Status == incident.Recovered || s.Standing != incident.Now && s.Status != incident.Ongoing}
	if s.Subject.IsNode() && s.history.IsController(s.Subject) {
		f.server = Name(s.history, s.Subject)
	}
	return f
}

// value masks each value by itself, as a mask that is put into a command afterwards would not be quoted.
func (s *Story) value(name string) string {
	for _, known := range s.values {
		if known.name == name {
			return known.text
		}
	}
	var text string
	if general := generalValues[name]; general != nil {
		text = scrub.Text(general(s))
	} else {
		text = scrub.Text(s.Value(name))
	}
	s.values = append(s.values, namedValue{name, text})
	return text
}

func (s *Story) node() string {
	if !s.Subject.IsNode() {
		return ""
	}
	return s.Subject.Name
}

func (s *Story) partition() string {
	if named := s.Root.Value("partition"); named != "" || len(s.Root.Partitions) == 0 {
		return cmp.Or(named, s.Value("partition"))
	}
	return s.Root.Partitions[0]
}

// topic is the one that the lines name, or else that of their partition.
func (s *Story) topic() string {
	ofPartition, _ := splitPartition(s.partition())
	return cmp.Or(s.Root.Value("topic"), ofPartition, s.Value("topic"))
}

func (s *Story) partitionID() string {
	_, id := splitPartition(s.partition())
	return id
}

var partitionName = regexp.MustCompile(`^(.+)-(\d+)$`)

// splitPartition gives nothing for the metadata log, which no tool takes as a topic.
func splitPartition(name string) (topic, id string) {
	m := partitionName.FindStringSubmatch(name)
	if m == nil || m[1] == "__cluster_metadata" {
		return "", ""
	}
	return m[1], m[2]
}

func (s *Story) period() string {
	if !s.From.Known() {
		return ""
	}
	from := s.From.Add(-leadTime)
	withoutSeconds := func(text string) string { return text[:len(text)-len(":05")] }
	return withoutSeconds(from.String()) + " to " + withoutSeconds(s.From.Add(leadTime).Beside(from))
}

// Setting returns the value of a key that held for the incident's subject when it began.
func (s *Story) Setting(key string) (history.Setting, bool) {
	return s.history.Settings.Get(key, s.settingsOwner(), s.From.Add(settingsDelay))
}

func (s *Story) settingsOwner() history.Subject {
	if group := s.Value("group"); group != "" && !s.Subject.IsNode() {
		return history.GroupNamed(group)
	}
	return s.Subject
}

// ownSetting is like Setting, but takes no other node's value. It is zero if there is none.
func (s *Story) ownSetting(key string) history.Setting {
	setting, _ := s.Setting(key)
	if !setting.Of.MayBe(s.process()) {
		return history.Setting{}
	}
	return setting
}

// clusterID returns the cluster's id, unless the input gives two, as it does when they are the trouble.
func (s *Story) clusterID() string {
	if captured := s.Root.Value("cluster_id"); captured != "" {
		return captured
	}
	var ids []string
	for _, b := range s.history.Bursts(clusterIDGiven, history.Anyone, history.Always) {
		ids = append(ids, b.Key)
	}
	for _, setting := range s.history.Settings.Each("cluster.id") {
		ids = append(ids, setting.Value)
	}
	return onlyOne(ids)
}

// topicID returns the id that kafka-topics gives for the incident's topic.
func (s *Story) topicID() string {
	if captured := s.Root.Value("topic_id"); captured != "" {
		return captured
	}
	topic := s.topic()
	for _, row := range s.history.Settings.Partitions {
		if row.Topic.Is.Name == topic {
			return row.Topic.QuoteSource().Value("described-topic-id")
		}
	}
	return ""
}

func (s *Story) zooKeeperAddress() string {
	setting, _ := s.Setting("zookeeper.connect")
	return cmp.Or(setting.Value, s.shown("zookeeper-address"))
}

// onlyOne returns the value on which all agree, or "".
func onlyOne(values []string) string {
	if different := distinct(values); len(different) == 1 {
		return different[0]
	}
	return ""
}
