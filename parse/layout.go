package parse

import (
	"bytes"
	"encoding/binary"
)

// header is what a layout puts before the message.
type header struct {
	stamp  Stamp
	level  Level
	logfmt bool // its level was given as level=
	body   int  // where the message starts

	// The date and hour that fixedMillis read last, as the next line nearly always has them too.
	monthText, hourText uint64
	hour                int64
}

// stockStampLen is the length of "[2026-01-31 10:08:30,035] ".
const stockStampLen = 26

// stockHeader reads Apache Kafka's own layout, "[%d] %p %m (%c)". Nearly every line of a
// real bundle has it, so it is read at fixed positions before anything else is tried.
func stockHeader(b []byte, h *header) bool {
	if len(b) < stockStampLen+6 || b[0] != '[' || b[5] != '-' || b[11] != ' ' ||
		b[20] != ',' || b[24] != ']' || b[25] != ' ' {
		return false
	}
	switch word := b[stockStampLen : stockStampLen+5]; string(word) {
	case "INFO ":
		h.level, h.body = Info, stockStampLen+5
	case "WARN ":
		h.level, h.body = Warn, stockStampLen+5
	case "ERROR":
		h.level, h.body = Error, stockStampLen+6
	case "DEBUG", "TRACE":
		h.level, h.body = Debug, stockStampLen+6
	default:
		return false
	}
	if !isDigit(b[1]) || !isDigit(b[13]) {
		return false // a stamp that someone blanked out
	}
	h.stamp = Stamp{Millis: h.fixedMillis(b[1:]), Detail: FullDate}
	return true
}

// fixedMillis reads the digits of "2026-01-31 10:08:30,035", whatever stands between them.
func (h *header) fixedMillis(b []byte) int64 {
	b = b[:23]
	pair := func(i int) int64 { return int64(b[i]-'0')*10 + int64(b[i+1]-'0') }
	month, hour := binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[5:])
	if month != h.monthText || hour != h.hourText {
		h.monthText, h.hourText = month, hour
		h.hour = civilDays(pair(0)*100+pair(2), pair(5), pair(8))*millisPerDay + pair(11)*3_600_000
	}
	return h.hour + pair(14)*60_000 + pair(17)*1000 + pair(20)*10 + int64(b[22]-'0')
}

// maxFieldsBeforeLevel is how many unknown fields (thread, process id, application name)
// may stand between the start of a line and its level.
const maxFieldsBeforeLevel = 4

// anyHeader reads every other layout. It does not know them one by one: a header is a time,
// a level, or both in either order, with a few other fields allowed between. That covers
// Strimzi, Cloudera, Confluent for Kubernetes, Spring Boot, logback, Bitnami and logfmt.
// A time with no level and no bracket is left to the wrappers, as stack traces carry those too.
func anyHeader(b []byte, h *header) bool {
	*h = header{}
	if librdkafkaHeader(b, h) {
		return true
	}
	others, opensWithField := 0, false
	for i := 0; i < len(b) && others <= maxFieldsBeforeLevel; {
		start := skipSeparators(b, i)
		key := skipKey(b[start:])
		start += key
		bracketed := start > 0 && (b[start-1] == '[' || b[start-1] == '=')
		if h.stamp.Detail == NoTime {
			if stamp, n := readStamp(b[start:]); n > 0 {
				h.stamp, i = stamp, start+n
				h.body = skipSeparator(b, i)
				if h.level != NoLevel {
					return true
				}
				afterName := others > 0 && b[0] == '[' // as in "[sarama] 2026/01/31 10:08:30"
				opensWithField = opensWithField || bracketed && at(b, i) == ']' || afterName
				continue
			}
		} else if _, n := readStamp(b[start:]); n > 0 && h.level == NoLevel {
			return false // The first time was a wrapper's.
		}
		if h.level != NoLevel {
			return true
		}
		end := skipLetters(b, start)
		timed := h.stamp.Detail != NoTime
		level := levelAt(b, start, end, key > 0 || timed && (bracketed || others == 0))
		if level != NoLevel && (timed || others == 0 || b[0] == '[') {
			h.level, h.logfmt, i = level, key > 0, end
			if !h.logfmt || others == 0 { // In logfmt, the message may be among the fields before the level.
				h.body = skipSeparator(b, end)
			}
			if timed {
				return true
			}
			continue
		}
		others++
		if !timed && (others > 1 || b[0] != '[' && bytes.IndexByte(b[start:], ':') < 0) { // No time follows.
			return false
		}
		i = skipField(b, start, bracketed)
		if at(b, i-1) == ':' || !timed && at(b, skipBlanks(b, i)) == '|' {
			break // a wrapper's "host unit:" or "service |", or the message has begun
		}
	}
	return h.level != NoLevel || opensWithField
}

// skipKey passes over logfmt's names for the time and the level.
func skipKey(b []byte) int {
	if c := at(b, 0); c != 't' && c != 'l' && c != 'p' {
		return 0
	}
	end := skipLetters(b, 0)
	if at(b, end) != '=' {
		return 0
	}
	switch string(b[:end]) {
	case "time", "ts", "level", "lvl", "pri":
		return end + 1 + skipped(b, end+1, `"`)
	}
	return 0
}

func skipSeparators(b []byte, i int) int {
	for ; i < len(b); i++ {
		switch b[i] {
		case ' ', '\t', '[', ']', '|', '-', ':', ',', ';', '"':
		default:
			return i
		}
	}
	return i
}

// skipSeparator passes over what closes a field, and leaves a "[" that opens the message.
func skipSeparator(b []byte, i int) int {
	for i < len(b) && (isBlank(b[i]) || b[i] == ']' || b[i] == ':' || b[i] == '|' || b[i] == '"') {
		i++
	}
	return i
}

var endsField = [256]bool{' ': true, '\t': true, '|': true, '[': true}

func skipField(b []byte, i int, bracketed bool) int {
	if key := skipLetters(b, i); key > i && hasPrefix(b[key:], `="`) { // logfmt
		return min(jsonStringEnd(b, key+2)+1, len(b))
	}
	if bracketed && b[i-1] == '[' {
		if n := bytes.IndexByte(b[i:], ']'); n >= 0 {
			return i + n + 1
		}
	}
	for i++; i < len(b) && !endsField[b[i]]; {
		i++
	}
	if at(b, i) == '[' && isDigit(at(b, i+1)) && at(b, i-1) != ':' {
		return skipToken(b, i) // syslog's "unit[pid]:"
	}
	return min(i, len(b))
}

// levelAt reads the word b[start:end] as a level. A word that is not in capitals counts only
// where a level is expected, and "Error while ..." is always the start of a message.
func levelAt(b []byte, start, end int, expected bool) Level {
	word, next := b[start:end], at(b, end)
	if len(word) < 3 || next == '-' || next == '.' || next == '_' || next == '=' || isDigit(next) {
		return NoLevel
	}
	if isLower(word[1]) && (!expected || isUpper(word[0]) && next == ' ') {
		return NoLevel
	}
	return levelNamed(word)
}

func levelNamed(word []byte) Level {
	var upper [len("INFORMATION")]byte
	if len(word) > len(upper) {
		return NoLevel
	}
	for i, c := range word {
		upper[i] = c &^ 0x20
	}
	switch string(upper[:len(word)]) {
	case "TRACE", "DEBUG":
		return Debug
	case "INFO", "INF", "NOTICE", "INFORMATION":
		return Info
	case "WARN", "WRN", "WARNING":
		return Warn
	case "ERROR", "ERR", "SEVERE":
		return Error
	case "FATAL", "CRITICAL":
		return Fatal
	}
	return NoLevel
}

// librdkafkaHeader reads "%3|1767225600.123|FAIL|rdkafka#producer-1| ...", where 3 is a syslog severity.
func librdkafkaHeader(b []byte, h *header) bool {
	if len(b) < 18 || b[0] != '%' || b[1]-'0' > 7 || b[2] != '|' {
		return false
	}
	h.stamp = epochStamp(b[3:])
	h.level = [...]Level{Fatal, Fatal, Fatal, Error, Warn, Info, Info, Debug}[b[1]-'0']
	h.body = 3 + bytes.IndexByte(b[3:], '|') + 1
	return true
}
