package narrate

import (
	"strings"

	"kafka-rca/rules/internal/history"
)

// topicKeys gives the key with which a topic overrides a broker's setting.
var topicKeys = map[string]string{
	"log.cleanup.policy":                  "cleanup.policy",
	"log.message.timestamp.after.max.ms":  "message.timestamp.after.max.ms",
	"log.message.timestamp.before.max.ms": "message.timestamp.before.max.ms",
	"log.message.timestamp.type":          "message.timestamp.type",
	"log.retention.bytes":                 "retention.bytes",
	"log.retention.hours":                 "retention.ms",
	"log.retention.minutes":               "retention.ms",
	"log.retention.ms":                    "retention.ms",
	"log.segment.bytes":                   "segment.bytes",
	"message.max.bytes":                   "max.message.bytes",
	"min.insync.replicas":                 "min.insync.replicas",
	"unclean.leader.election.enable":      "unclean.leader.election.enable",
}

// ScopedSetting is a setting with whose it is, as in "override of topic clicks". Scope is "" if the input does not say.
type ScopedSetting struct {
	history.Setting
	Scope string
}

// SettingsShown returns the values of the settings that the root's rule names, a topic's before the broker's.
func (s *Story) SettingsShown() (all []ScopedSetting) {
	isShown := map[string]bool{}
	for _, key := range s.Root.Condition.Settings {
		own, overridden := s.override(key)
		if overridden && !isShown[own.Key] {
			all, isShown[own.Key] = append(all, ScopedSetting{own, "override of topic " + own.Of.Name}), true
		}
		if setting, ok := s.Setting(key); ok {
			all = append(all, ScopedSetting{setting, s.scopeOf(setting)})
		}
	}
	return all
}

// override returns the incident's topic's own value for a broker's key, or for its own.
func (s *Story) override(key string) (history.Setting, bool) {
	if topicKey, differs := topicKeys[key]; differs {
		key = topicKey
	}
	return s.history.Settings.OfTopic(key, s.topic())
}

func (s *Story) scopeOf(setting history.Setting) string {
	switch {
	case topicKeys[setting.Key] != "":
		return "broker default"
	case setting.Of.Name != "":
		return "of " + Name(s.history, setting.Of)
	}
	return ""
}

// hasSetting tests a fact such as "auto.offset.reset=earliest" against the value in force at the end of
// the input, so that a step which sets it can be dropped once it is done.
func (s *Story) hasSetting(key, value string) bool {
	setting, overridden := s.override(key)
	if !overridden {
		setting, _ = s.history.Settings.Get(key, s.settingsOwner(), history.Time{})
	}
	return strings.EqualFold(setting.Value, value)
}
