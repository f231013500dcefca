package parse

import (
	"bytes"
	"strings"
)

// Config is a set of settings: a dump inside a log, a properties file such as
// server.properties or meta.properties, or the output of kafka-configs --describe.
type Config struct {
	Source
	// Kind is the class of a logged dump ("KafkaConfig", "ConsumerConfig"), the entity type of
	// kafka-configs ("topic", "broker"), or "" for bare key=value lines.
	Kind     string
	Name     string // the entity of kafka-configs
	Settings map[string]ConfigValue
}

// ConfigValue is one setting's value, and the line that gives it.
type ConfigValue struct {
	Value string // without quotes around the whole of it
	Line  int
}

var configFormat = format{
	words:     []string{loggedConfigMark, "onfigs for "},
	shapes:    []shape{{fits: isProperty, kind: Setting}},
	newReader: func(t *transcript) reader { return &configReader{transcript: t} },
}

const (
	loggedConfigMark = "Config values:"
	// maxSettings is several times the size of Kafka's largest dump.
	maxSettings = 4096
)

// isProperty tells "key=value" from the other lines of kind Setting.
func isProperty(text []byte) bool {
	if !isLower(at(text, 0)) {
		return false
	}
	return at(text, skipBlanks(text, skipKeyName(text))) == '='
}

func newConfig(s Source, kind, name string) *Config {
	return &Config{Source: s, Kind: kind, Name: name, Settings: map[string]ConfigValue{}}
}

func (c *Config) set(text string, line int) {
	key, value, ok := strings.Cut(text, "=")
	if !ok || len(c.Settings) >= maxSettings {
		return
	}
	value, _, _ = strings.Cut(value, " sensitive=")
	c.Settings[strings.TrimSpace(key)] = ConfigValue{Value: unquoted(strings.TrimSpace(value)), Line: line}
}

// unquoted drops a pair of quotes that encloses the whole of value.
func unquoted(value string) string {
	if len(value) < 2 || value[0] != '"' && value[0] != '\'' {
		return value
	}
	inner, rest, closed := strings.Cut(value[1:], value[:1])
	if !closed || rest != "" {
		return value
	}
	return inner
}

// loggedConfig returns the dump that a log entry holds, or nil.
func loggedConfig(r *Record) *Config {
	first := &r.Lines[0]
	if first.Kind != Header || len(r.Lines) == 1 {
		return nil
	}
	before, _, found := bytes.Cut(r.Message(), []byte(loggedConfigMark))
	if !found {
		return nil
	}
	kind := string(before[bytes.LastIndexAny(before, " ]:-")+1:]) + "Config"
	s := Source{Line: first.Number, Text: string(first.Text), Stream: string(r.Stream), Stamp: r.Stamp}
	config := newConfig(s, kind, "")
	for _, line := range r.Lines[1:] {
		config.set(string(line.Text), line.Number)
	}
	return config
}

// configReader reads the settings that are in no log entry.
type configReader struct {
	*transcript
	config *Config
}

var configHeading = newPattern(
	`^(?:Dynamic |All |Default )?[Cc]onfigs for (topic|broker)s? '?(.*?)'? are:? ?(.*)`)

func (r *configReader) read(l *dumpLine) bool {
	if l.Kind == Setting && isProperty(l.trimmed) {
		r.readProperty(l)
		return true
	}
	if before, ok := strings.CutSuffix(l.text(), loggedConfigMark); ok {
		r.flush()
		r.config = newConfig(l.source(), before[strings.LastIndexByte(before, ' ')+1:]+"Config", "")
		return true
	}
	m := configHeading.find(l.text())
	if m == nil {
		return false
	}
	r.flush()
	r.config = newConfig(l.source(), m[1], strings.TrimPrefix(m[2], "in the cluster"))
	for key, value := range splitPairs(m[3]) { // through ZooKeeper, all on one line
		r.config.Settings[key] = ConfigValue{Value: value, Line: l.Number}
	}
	return true
}

func (r *configReader) readProperty(l *dumpLine) {
	key, _, _ := strings.Cut(l.text(), "=")
	if r.opensNextFile(key) {
		r.flush()
	}
	if r.config == nil {
		r.config = newConfig(l.source(), "", "")
	}
	r.config.set(l.text(), l.Number)
}

// opensNextFile reports whether key repeats one that a file has once, as when several files are pasted together.
func (r *configReader) opensNextFile(key string) bool {
	if r.config == nil || key != "cluster.id" && key != "broker.id" && key != "node.id" && key != "version" {
		return false
	}
	_, repeated := r.config.Settings[key]
	return repeated
}

func (r *configReader) flush() {
	if r.config != nil {
		r.emit(r.config)
		r.config = nil
	}
}
