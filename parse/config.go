package parse

import (
	"bytes"
	"regexp"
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
	Value string
	Line  int
}

// maxSettings is several times the size of Kafka's largest dump.
const maxSettings = 4096

func (c *Config) set(text string, line int) {
	key, value, ok := strings.Cut(text, "=")
	if !ok || len(c.Settings) >= maxSettings {
		return
	}
	value, _, _ = strings.Cut(value, " sensitive=")
	c.Settings[strings.TrimSpace(key)] = ConfigValue{Value: strings.TrimSpace(value), Line: line}
}

func (d *DumpReader) readLoggedConfig(r *Record) bool {
	message := r.Message()
	end := bytes.Index(message, []byte("Config values:"))
	if end < 0 {
		return false
	}
	kind := string(message[bytes.LastIndexAny(message[:end], " ]:-")+1:end]) + "Config"
	s := Source{Line: r.Lines[0].Number, Text: string(r.Lines[0].Text), Stream: string(r.Stream), Stamp: r.Stamp}
	config := &Config{Source: s, Kind: kind, Settings: map[string]ConfigValue{}}
	for _, line := range r.Lines[1:] {
		config.set(string(line.Text), line.Number)
	}
	d.emit(config)
	return true
}

func (d *DumpReader) readSetting(s Source, text string) bool {
	if text == "" || !isLower(text[0]) {
		return false
	}
	if key, _, _ := strings.Cut(text, "="); d.config != nil && (key == "cluster.id" || key == "broker.id" || key == "node.id" || key == "version") {
		if _, repeated := d.config.Settings[key]; repeated {
			d.closeConfig() // the next file of a paste
		}
	}
	if d.config == nil {
		d.config = &Config{Source: s, Settings: map[string]ConfigValue{}}
	}
	d.config.set(text, s.Line)
	return true
}

var configHeading = regexp.MustCompile(`^(?:Dynamic |All |Default )?[Cc]onfigs for (topic|broker)s? '?(.*?)'? are:? ?(.*)`)

func (d *DumpReader) readConfigHeading(s Source, text string) bool {
	if kind, ok := strings.CutSuffix(text, "Config values:"); ok {
		d.closeConfig()
		d.config = &Config{Source: s, Kind: kind[strings.LastIndexByte(kind, ' ')+1:] + "Config", Settings: map[string]ConfigValue{}}
		return true
	}
	m := submatch(configHeading, text, "onfigs for ")
	if m == nil {
		return false
	}
	d.closeConfig()
	d.config = &Config{Source: s, Kind: m[1], Name: strings.TrimPrefix(m[2], "in the cluster"), Settings: map[string]ConfigValue{}}
	for key, value := range splitPairs(m[3]) { // through ZooKeeper, all on one line
		d.config.Settings[key] = ConfigValue{Value: value, Line: s.Line}
	}
	return true
}

func (d *DumpReader) closeConfig() {
	if d.config != nil {
		d.emit(d.config)
		d.config = nil
	}
}
