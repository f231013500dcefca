package parse

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// jsonEvent holds the members of a JSON log event that matter, still escaped.
// It covers ECS, logstash, log4j2, Docker's json-file, journald and the clouds' exports.
type jsonEvent struct {
	message, trace, stream []byte
	err, reason            []byte       // given as plain strings
	thrown                 []jsonThrown // outermost first
	stamp                  Stamp
	level                  Level
	hasMessage             bool
	docker, stderr         bool
	hasReplyKey            bool
	depth                  int // of the object that holds the message
}

// jsonThrown is an exception given as separate members and not as a printed trace.
type jsonThrown struct {
	class, message []byte
	depth          int
}

// nextJSONEvent reads b up to the end of the first object that holds a message, and returns
// the rest: an export may put all its events on one line. encoding/json is not used, as it
// is ten times too slow here and rejects the cut-off lines of a paste.
func nextJSONEvent(b []byte, event *jsonEvent) (rest []byte) {
	*event = jsonEvent{thrown: event.thrown[:0]}
	var key []byte
	depth, thrownDepth := 0, 0
	for i := 0; i < len(b); i++ {
		switch c := b[i]; {
		case c == '{':
			depth++
			if thrownDepth == 0 && (isErrorKey(key) || string(key) == "thrown" || string(key) == "exception") {
				thrownDepth = depth
			}
			key = nil
		case c == '}':
			if depth == thrownDepth {
				thrownDepth = 0
			}
			depth--
			if event.hasMessage && depth < event.depth {
				return b[i+1:]
			}
		case c == '"':
			end := jsonStringEnd(b, i+1)
			text := b[i+1 : end]
			i = end
			if key == nil && at(b, skipBlanks(b, end+1)) == ':' {
				key = text
				event.hasReplyKey = event.hasReplyKey || isReplyKey(key)
				continue
			}
			if thrownDepth > 0 {
				event.setThrown(key, text, depth)
			} else {
				event.set(key, text, depth)
			}
			key = nil
		case isDigit(c) && key != nil:
			event.setTime(key, b[i:])
			key = nil
		case c == ',':
			key = nil
		}
	}
	if !event.hasMessage && len(event.err) > 0 && event.level != NoLevel { // as zerolog writes an error alone
		event.message, event.hasMessage = event.err, true
	}
	return nil
}

// isReplyKey recognises a member that Connect's or Burrow's answers have, and no log has.
func isReplyKey(key []byte) bool {
	return string(key) == "error_code" || string(key) == "totallag" || string(key) == "current_lag"
}

// jsonStringEnd returns the place of the quote that ends the string whose text starts at i, or len(b).
func jsonStringEnd(b []byte, i int) int {
	for {
		n := bytes.IndexByte(b[i:], '"')
		if n < 0 {
			return len(b)
		}
		i += n
		slashes := 0
		for b[i-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return i
		}
		i++
	}
}

func (e *jsonEvent) set(key, value []byte, depth int) {
	switch string(key) {
	case "message", "@message", "msg", "log", "MESSAGE", "Message", "textPayload", "_raw", "short_message", "body":
		if !e.hasMessage {
			e.message, e.hasMessage, e.depth = value, true, depth
		}
	case "value", "line": // CloudWatch Logs Insights and Loki, where other things share the name
		if !e.hasMessage && bytes.IndexByte(value, ' ') > 0 && (!isDigit(value[0]) || len(value) > stockStampLen+6) {
			e.message, e.hasMessage, e.depth = value, true, depth
		}
	case "level", "log.level", "severity", "loglevel", "levelname":
		e.level = levelNamed(value)
	case "stream":
		e.docker, e.stderr = true, string(value) == "stderr"
	case "pod_name", "container_name", "logStreamName", "@logStream", "source_host", "_HOSTNAME":
		e.stream = value
	case "error.stack_trace", "stack_trace", "stacktrace", "stackTrace", "exception", "throwable", "thrown",
		"stack", "exc_info":
		e.trace = value
	case "trace": // also the name of a tracing id
		if hasEscapedFrame(value) {
			e.trace = value
		}
	case "error.type":
		e.setThrown(key, value, depth)
	case "error.message":
		e.setThrown([]byte("message"), value, depth)
	case "error", "err":
		if isAnError(value) {
			e.err = value
		}
	case "reason", "cause":
		e.reason = value
	default:
		e.setTime(key, value)
	}
}

func (e *jsonEvent) setTime(key, value []byte) {
	switch string(key) {
	case "@timestamp", "timestamp", "time", "ts", "timeMillis", "epochSecond", "__REALTIME_TIMESTAMP":
		e.stamp, _ = readStamp(value)
		if e.stamp.Detail == NoTime {
			e.stamp = epochStamp(value)
		}
	case "nanoOfSecond":
		nanos, _ := digits(value, 0)
		e.stamp.Millis += nanos / 1e6
	}
}

func (e *jsonEvent) setThrown(key, value []byte, depth int) {
	current := func() *jsonThrown {
		for i := range e.thrown {
			if e.thrown[i].depth == depth {
				return &e.thrown[i]
			}
		}
		e.thrown = append(e.thrown, jsonThrown{depth: depth})
		return &e.thrown[len(e.thrown)-1]
	}
	switch string(key) {
	case "stack_trace", "stacktrace", "stackTrace", "extendedStackTrace", "stack":
		e.trace = value
	case "name", "type", "exception_class", "error.type":
		current().class = value
	case "message", "exception_message":
		current().message = value
	}
}

// appendUnescaped appends the text of a JSON string to dst.
func appendUnescaped(dst, s []byte) []byte {
	for {
		n := bytes.IndexByte(s, '\\')
		if n < 0 || n == len(s)-1 {
			return append(dst, s...)
		}
		dst = append(dst, s[:n]...)
		c := s[n+1]
		s = s[n+2:]
		switch c {
		case 'n':
			dst = append(dst, '\n')
		case 't':
			dst = append(dst, '\t')
		case 'r', 'b', 'f':
		case 'u':
			r := hexRune(s)
			s = s[min(4, len(s)):]
			if utf16.IsSurrogate(r) && hasPrefix(s, `\u`) {
				r, s = utf16.DecodeRune(r, hexRune(s[2:])), s[min(6, len(s)):]
			}
			dst = utf8.AppendRune(dst, r)
		default:
			dst = append(dst, c)
		}
	}
}

func hexRune(s []byte) rune {
	n, err := strconv.ParseUint(string(s[:min(4, len(s))]), 16, 16)
	if err != nil {
		return utf8.RuneError
	}
	return rune(n)
}
