package diagnose

import (
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// checkedSettings are the keys that checks and factors read, beside those that rules name.
var checkedSettings = []string{
	"group.id", "bootstrap.servers", "controller.quorum.voters", "log.dirs", "log.dir", "log.retention.bytes", "retention.bytes", "advertised.listeners",
	"min.insync.replicas", "default.replication.factor", "offsets.topic.replication.factor", "transaction.state.log.replication.factor",
	"transaction.state.log.min.isr", "unclean.leader.election.enable", "offsets.retention.minutes", "enable.auto.commit", "node.id", "broker.id", "cluster.id", "version",
}

// WantedSettings returns the config keys to keep. All others are dropped as they are read, secrets among them.
func WantedSettings(catalog *spec.Catalog) map[string]bool {
	wanted := map[string]bool{}
	for _, key := range checkedSettings {
		wanted[key] = true
	}
	for _, c := range catalog.Conditions {
		for _, key := range c.Settings {
			wanted[key] = true
		}
	}
	return wanted
}

// Settings is the customer's configuration, as far as the input shows it.
type Settings struct {
	configs    []scan.Dump
	byGroup    map[string][]scan.Dump
	partitions []partitionRow
}

// Setting is one value, and where it stands.
type Setting struct {
	Key, Value string
	Quote      *scan.Quote
	group      string
}

func newSettings(facts *scan.Facts) *Settings {
	s := &Settings{byGroup: map[string][]scan.Dump{}, partitions: latestPartitions(facts.Dumps)}
	for _, dump := range facts.Dumps {
		if config, ok := dump.Dump.(*parse.Config); ok {
			s.configs = append(s.configs, dump)
			s.byGroup[groupOf(config)] = append(s.byGroup[groupOf(config)], dump)
		}
	}
	return s
}

func groupOf(config *parse.Config) string {
	if group := config.Settings["group.id"].Value; group != "null" {
		return group
	}
	return ""
}

// Get returns the latest value of a key. It prefers the node's own config, and never takes another group's.
func (s *Settings) Get(key string, node int, group string) (Setting, bool) {
	candidates := s.configs
	if group != "" {
		candidates = slices.Concat(s.byGroup[""], s.byGroup[group])
	}
	var found Setting
	var best scan.Dump
	for _, dump := range candidates {
		config := dump.Dump.(*parse.Config)
		value, ok := config.Settings[key]
		if !ok || value.Value == "null" || value.Value == "" || value.Value == "[]" || config.Kind == "topic" {
			continue
		}
		older := dump.Time.Comparable(best.Time) && dump.Time.Millis < best.Time.Millis
		if ownBest, own := best.Writer.Node == node, dump.Writer.Node == node; found.Quote == nil || own && !ownBest || own == ownBest && !older {
			best, found = dump, Setting{Key: key, Value: value.Value, Quote: quoteSetting(dump, key), group: groupOf(config)}
		}
	}
	return found, found.Quote != nil
}

func quoteSetting(dump scan.Dump, key string) *scan.Quote {
	config := dump.Dump.(*parse.Config)
	separator := "="
	if config.Kind != "" && config.Kind != "topic" && config.Kind != "broker" {
		separator = " = "
	}
	return dump.Quote(config.Settings[key].Line, key+separator+config.Settings[key].Value)
}

// LiveAddress returns the address that a broker other than the failed one advertises, or else any broker's.
func (s *Settings) LiveAddress(failed int) (address string) {
	for _, dump := range s.configs {
		listeners := strings.Trim(dump.Dump.(*parse.Config).Settings["advertised.listeners"].Value, "[]")
		first, _, _ := strings.Cut(listeners, ",")
		if _, hostPort, ok := strings.Cut(first, "://"); ok && !strings.HasPrefix(hostPort, ":") && (address == "" || dump.Writer.Node != failed) {
			address = hostPort
		}
	}
	return address
}

// number returns a whole-number setting, or 0.
func (s *Settings) number(key string) int {
	setting, _ := s.Get(key, scan.NoNode, "")
	n, _ := strconv.ParseInt(setting.Value, 10, 32)
	return int(n)
}

// ofTopic returns a topic's own value, from kafka-configs or kafka-topics.
func (s *Settings) ofTopic(key, topic string) (Setting, bool) {
	for _, dump := range s.configs {
		if config := dump.Dump.(*parse.Config); config.Kind == "topic" && config.Name == topic && config.Settings[key].Value != "" {
			return Setting{Key: key, Value: config.Settings[key].Value, Quote: quoteSetting(dump, key)}, true
		}
	}
	for _, row := range s.partitions {
		if value, ok := row.topic.Configs[key]; ok && row.topic.Name == topic {
			return Setting{Key: key, Value: value, Quote: row.dump.QuoteSource()}, true
		}
	}
	return Setting{}, false
}
