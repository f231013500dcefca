package history

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unique"

	"kafka-rca/parse"
)

// Whole is every setting of a config, of which a scan otherwise keeps the few that rules name. A broker prints
// the same hundreds at each start, so equal ones share their memory, and can be compared with ==.
type Whole struct{ packed unique.Handle[string] }

// WholeOf packs a config's settings.
func WholeOf(config *parse.Config) Whole {
	var text []byte
	for _, key := range slices.Sorted(maps.Keys(config.Settings)) {
		setting := config.Settings[key]
		text = fmt.Appendf(text, "%d %s=%s\n", setting.Line-config.Line, key, setting.Value)
	}
	return Whole{unique.Make(string(text))}
}

// Unpacked returns the config with all its settings, where they were kept.
func Unpacked(config Config) Config {
	if config.Whole == (Whole{}) {
		return config
	}
	whole := *config.Is
	whole.Settings = map[string]parse.ConfigValue{}
	for line := range strings.Lines(config.Whole.packed.Value()) {
		number, pair, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		key, value, _ := strings.Cut(pair, "=")
		offset, _ := strconv.Atoi(number)
		whole.Settings[key] = parse.ConfigValue{Value: value, Line: whole.Line + offset}
	}
	return Config{Dump: config.Dump, Is: &whole}
}

// IsKeptWhole reports whether a config is a server's, a worker's, a consumer's or a topic's. A client prints
// many other kinds, of which nothing is compared.
func IsKeptWhole(config *parse.Config) bool {
	kinds := []string{"", "broker", "topic", "KafkaConfig", "DistributedConfig", "StandaloneConfig", "ConsumerConfig"}
	return slices.Contains(kinds, config.Kind)
}
