package history

import (
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
)

// Config is one set of settings.
type Config = Typed[*parse.Config]

// Settings is the customer's configuration, as far as the input shows it.
type Settings struct {
	Partitions []PartitionRow

	byKey  map[string][]Config // servers', clients' and properties files'
	topics map[string][]Config
	firsts map[string]PartitionRow // each topic's first partition
}

// Setting is one value, and where it stands.
type Setting struct {
	Key, Value string
	Quote      *Quote
	Of         Subject // the group, topic or process whose value it is
}

// Number returns a whole-number value, or 0.
func (s Setting) Number() int64 {
	n, _ := strconv.ParseInt(s.Value, 10, 64)
	return n
}

// List returns the items of a value such as "[a, b]".
func (s Setting) List() []string {
	return strings.FieldsFunc(s.Value, func(r rune) bool { return strings.ContainsRune("[], ", r) })
}

func newSettings(dumps Dumps) *Settings {
	s := &Settings{
		Partitions: latestPartitions(dumps),
		byKey:      map[string][]Config{}, topics: map[string][]Config{}, firsts: map[string]PartitionRow{},
	}
	for _, config := range DumpsOf[*parse.Config](dumps, Always) {
		if config.Is.Kind == "topic" {
			s.topics[config.Is.Name] = append(s.topics[config.Is.Name], config)
			continue
		}
		for key, value := range config.Is.Settings {
			if isSet(value.Value) {
				s.byKey[key] = append(s.byKey[key], config)
			}
		}
	}
	for _, row := range slices.Backward(s.Partitions) {
		s.firsts[row.Topic.Is.Name] = row
	}
	return s
}

func isSet(value string) bool { return value != "" && value != "null" && value != "[]" }

func ownerOf(config Config) Subject {
	if group := config.Is.Settings["group.id"].Value; isSet(group) {
		return GroupNamed(group)
	}
	return config.Writer
}

// Get returns the value of a key that held for a subject at a time, or at the end if the time is unknown.
// It prefers the subject's own config, and never takes another group's.
func (s *Settings) Get(key string, of Subject, at Time) (Setting, bool) {
	var best Config
	for _, config := range s.byKey[key] {
		owner := ownerOf(config)
		if of.Kind == Group && owner.Kind == Group && !of.MayBe(owner) {
			continue
		}
		if best.Dump == nil || fitsBetter(config, best, of, at) {
			best = config
		}
	}
	if best.Dump == nil {
		return Setting{}, false
	}
	return SettingIn(best, key), true
}

// fitsBetter prefers the subject's own config, then the latest from before the time, then the first after it.
func fitsBetter(config, best Config, of Subject, at Time) bool {
	if own, bestOwn := ownerOf(config) == of, ownerOf(best) == of; own != bestOwn {
		return own
	}
	if best.Time.After(at) {
		return !config.Time.After(best.Time)
	}
	return !config.Time.After(at) && !config.Time.Before(best.Time)
}

// Each returns every config's value of a key.
func (s *Settings) Each(key string) []Setting {
	var all []Setting
	for _, config := range s.byKey[key] {
		all = append(all, SettingIn(config, key))
	}
	return all
}

// SettingIn returns a key's value in one config.
func SettingIn(config Config, key string) Setting {
	value, separator := config.Is.Settings[key], "="
	if strings.HasSuffix(config.Is.Kind, "Config") { // a dump in a log
		separator = " = "
	}
	quote := config.Quote(value.Line, key+separator+value.Value)
	return Setting{Key: key, Value: value.Value, Quote: quote, Of: ownerOf(config)}
}

// OfTopic returns a topic's own value, from kafka-configs or kafka-topics.
func (s *Settings) OfTopic(key, topic string) (Setting, bool) {
	owner := Subject{Kind: Topic, Name: topic}
	for _, config := range slices.Backward(s.topics[topic]) {
		if config.Is.Settings[key].Value != "" {
			setting := SettingIn(config, key)
			setting.Of = owner
			return setting, true
		}
	}
	if row, described := s.firsts[topic]; described {
		if value, ok := row.Topic.Is.Configs[key]; ok {
			return Setting{Key: key, Value: value, Quote: row.Topic.QuoteSource(), Of: owner}, true
		}
	}
	return Setting{}, false
}
