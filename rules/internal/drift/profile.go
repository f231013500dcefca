// Package drift compares settings: between nodes of one role, and from one run to the next.
package drift

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/scrub"
	"kafka-rca/rules/internal/spec"
)

// Version is the key under which a process's Kafka version is compared.
const Version = "version"

// Series is the configs of one subject from one kind of source, in time order. Only like sources are
// compared, as a log prints every default and a properties file none.
type Series struct {
	Of      history.Subject
	Kind    string
	writer  history.Subject // of a consumer's config
	configs []history.Config
}

// All returns every series, those from logs first.
func All(h *history.History) []Series {
	var all []Series
	for _, config := range history.DumpsOf[*parse.Config](h.Dumps, history.Always) {
		if of, ok := ownerOf(config); ok && config.Whole != (history.Whole{}) {
			s := Series{Of: of, Kind: config.Is.Kind, configs: []history.Config{config}}
			if of.Kind == history.Group {
				s.writer = config.Writer
			}
			all = append(all, s)
		}
	}
	type key struct {
		of, writer history.Subject
		kind       string
	}
	var joined []Series
	for _, same := range history.GroupBy(all, func(s Series) key { return key{s.Of, s.writer, s.Kind} }) {
		s := same[0]
		for _, other := range same[1:] {
			s.configs = append(s.configs, other.configs...)
		}
		slices.SortStableFunc(s.configs, func(a, b history.Config) int { return a.Time.Compare(b.Time) })
		joined = append(joined, s)
	}
	slices.SortStableFunc(joined, func(a, b Series) int {
		return cmp.Or(cmp.Compare(sourceRank(a.Kind), sourceRank(b.Kind)), a.Of.Compare(b.Of))
	})
	return joined
}

// sourceRank puts what a process ran with above what it was told, and that above what its file says.
func sourceRank(kind string) int { return slices.Index([]string{"broker", "topic", ""}, kind) }

// Keys are the settings that say whose a config is.
var Keys = []string{"node.id", "broker.id", "group.id", "process.roles", "log.dirs", "zookeeper.connect"}

func ownerOf(config history.Config) (history.Subject, bool) {
	value := func(key string) string { return config.Is.Settings[key].Value }
	switch config.Is.Kind {
	case "topic":
		return history.Subject{Kind: history.Topic, Name: config.Is.Name}, true
	case "broker":
		id, err := strconv.Atoi(config.Is.Name)
		return history.Node(id), err == nil
	case "ConsumerConfig": // Connect and Streams give each of their consumers settings of its own.
		isApplication := config.Writer.Kind != history.Connect && config.Writer.Kind != history.Streams && config.Writer.Kind != history.Tool
		return history.GroupNamed(value("group.id")), isApplication && value("group.id") != "" && value("group.id") != "null"
	case "DistributedConfig", "StandaloneConfig":
		return history.Subject{Kind: history.Connect, Place: config.Writer.Place}, true
	}
	isServers := config.Is.Kind != "" || value("process.roles")+value("log.dirs")+value("zookeeper.connect") != ""
	for _, key := range []string{"node.id", "broker.id"} {
		if id, err := strconv.Atoi(value(key)); err == nil && id >= 0 {
			return history.Node(id), isServers
		}
	}
	return config.Host(), isServers
}

// Latest returns the last config of the series.
func (s Series) Latest() history.Config { return s.configs[len(s.configs)-1] }

// isComplete reports whether a source prints every setting. A key that it lacks is then one that its release lacks.
func isComplete(config history.Config) bool { return sourceRank(config.Is.Kind) < 0 }

// NotSet is the value of a key that a file or a list of overrides leaves at its default.
const NotSet = "(not set)"

// settingIn returns a key's value in an unpacked config. It reports false if the release has no such key.
func settingIn(config history.Config, key string, of history.Subject) (history.Setting, bool) {
	if _, has := config.Is.Settings[key]; !has {
		return history.Setting{Key: key, Value: NotSet, Quote: config.QuoteSource(), Of: of}, !isComplete(config)
	}
	setting := history.SettingIn(config, key)
	setting.Of = of
	return setting, true
}

func keysOf(configs ...history.Config) []string {
	keys := map[string]bool{}
	for _, config := range configs {
		for key := range config.Is.Settings {
			keys[key] = true
		}
	}
	return slices.Sorted(maps.Keys(keys))
}

// Versions returns each line in which a server or a worker gave its version, by process.
func Versions(h *history.History) []history.Bursts {
	given := h.Doing(spec.GivesVersion, history.Anyone, history.Always).Where(func(b *history.Burst) bool {
		return b.Key != "" && (b.Writer.Kind == history.Server || b.Writer.Kind == history.Connect)
	})
	return given.ByWriter()
}

// VersionIn returns the version that a line gives, as a setting.
func VersionIn(b *history.Burst) history.Setting {
	return history.Setting{Key: Version, Value: b.Key, Quote: b.Quote, Of: b.Writer}
}

// Shown returns a value that is safe to print. A value is a secret by its key, so the two are masked together.
func Shown(s history.Setting) string {
	return strings.TrimPrefix(scrub.Text(s.Key+"="+s.Value), s.Key+"=")
}
