package parse

import (
	"cmp"
	"strings"
)

// Metrics is one reading by JmxTool (kafka-jmx.sh), in any of its report formats.
// Its stamp is the reading's own time, if the tool printed one that can be read.
type Metrics struct {
	Source
	Values []Metric // the attributes that are numbers, and not NaN; each counts towards the row limit
}

// Metric is one attribute of one MBean.
type Metric struct {
	Line      int
	Text      string // its line; in the format "original", which has a reading on one line, its cell
	Bean      string // such as "kafka.server:type=ReplicaManager,name=UnderReplicatedPartitions"
	Attribute string // such as "Value" or "OneMinuteRate"
	Value     float64
}

// jmxHeader opens the format "original", which names the attributes once, and then gives a row for each reading.
const jmxHeader = `"time","`

var jmxFormat = format{
	openings:  []string{jmxHeader, "time=", `time,"`, "time\t", "time "},
	shapes:    []shape{{fits: isJMXValue, needs: colonMark, kind: Setting}},
	newReader: func(t *transcript) reader { return &jmxReader{transcript: t} },
}

func isJMXValue(text []byte) bool {
	return isLower(text[0]) && at(text, skipKeyName(text)) == ':'
}

type jmxReader struct {
	*transcript
	reading *Metrics
	time    Source   // the "time" line that opens the next reading
	keys    []string // of the format "original", while its rows go on
}

var (
	// The formats "properties", "csv" and "tsv" differ only in what stands between the key and the value.
	jmxValue = newPattern(`^([\w.-]+:.*?=.*?):([\w.-]+)(?:=|,"|\s+)(.*?)"?$`)
	jmxTime  = newPattern(`^time(?:=|,"|\s+)([^=]*?)"?$`)
)

func (r *jmxReader) read(l *dumpLine) bool {
	if hasPrefix(l.trimmed, jmxHeader) {
		return r.readHeader(l)
	}
	if m := jmxTime.find(l.text()); m != nil {
		r.flush()
		r.time = l.source()
		r.time.Stamp = stampOfReading(m[1], l.stamp)
		return true
	}
	m := jmxValue.find(l.text())
	if m == nil {
		return false
	}
	if r.reading == nil {
		r.reading = &Metrics{Source: cmp.Or(r.time, l.source())}
	}
	r.add(Metric{Line: l.Number, Text: l.source().Text, Bean: m[1], Attribute: m[2]}, m[3])
	return true
}

func (r *jmxReader) readHeader(l *dumpLine) bool {
	keys := strings.Split(strings.TrimSuffix(l.text()[len(jmxHeader):], `"`), `","`)
	if !strings.Contains(keys[0], ":") || !strings.Contains(keys[0], "=") {
		return false // some other CSV
	}
	r.flush()
	r.keys = keys
	return true
}

func (r *jmxReader) following() bool { return r.keys != nil }

// follow reads a row of the format "original". The tool does not quote a value with a comma, so
// a row that has one is left out: its cells cannot be matched with the keys.
func (r *jmxReader) follow(l *dumpLine) bool {
	cells := strings.Split(l.text(), ",")
	source := l.source()
	switch {
	case len(cells) == len(r.keys)+1 && isDigit(at(l.trimmed, 0)):
		source.Stamp = stampOfReading(cells[0], l.stamp)
		cells = cells[1:]
	case len(cells) == len(r.keys) && l.stamp != r.date: // The time of --date-format was taken off as a wrapper.
	default:
		r.keys = nil
		return false
	}
	r.reading = &Metrics{Source: source}
	for i, key := range r.keys {
		colon := strings.LastIndexByte(key, ':')
		r.add(Metric{Line: l.Number, Text: cells[i], Bean: key[:max(colon, 0)], Attribute: key[colon+1:]}, cells[i])
	}
	r.emitReading()
	return true
}

// stampOfReading reads milliseconds since 1970, or the time of --date-format.
func stampOfReading(text string, otherwise Stamp) Stamp {
	dated, _ := readStamp([]byte(text))
	return cmp.Or(dated, epochStamp([]byte(text)), otherwise)
}

func (r *jmxReader) add(metric Metric, value string) {
	number, ok := parseFloat(value)
	if ok && r.admitRow() {
		metric.Value = number
		r.reading.Values = append(r.reading.Values, metric)
	}
}

func (r *jmxReader) emitReading() {
	if r.reading != nil && len(r.reading.Values) > 0 {
		r.emit(r.reading)
	}
	r.reading, r.time = nil, Source{}
}

func (r *jmxReader) flush() {
	r.emitReading()
	r.keys = nil
}
