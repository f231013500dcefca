package parse

import "bytes"

// isSetting recognises data, whose words are names and tell of no fault: "log.dirs = /data",
// "log.dirs=/data", a member of pretty-printed JSON, and a metric. b has no indentation.
func isSetting(b []byte) bool {
	if !isLower(at(b, 0)) {
		return isJSONPunctuation(b) || isJSONMember(b) || hasPrefix(b, jmxHeader)
	}
	end := skipKeyName(b)
	rest, dotted := b[end:], bytes.IndexByte(b[:end], '.') >= 0
	switch at(rest, 0) {
	case ' ':
		return at(rest, 1) == '='
	case '=':
		return dotted || bytes.IndexByte(b, ' ') < 0 && !isErrorKey(b[:end])
	case ':':
		return dotted && isBeanProperty(rest[1:])
	case '{':
		return isPrometheusLabel(rest[1:])
	}
	return false
}

// skipKeyName returns the length of the key, such as "log.dirs", that b starts with.
func skipKeyName(b []byte) int {
	end := 0
	for end < len(b) && (isLower(b[end]) || isDigit(b[end]) || b[end] == '.' || b[end] == '_' || b[end] == '-') {
		end++
	}
	return end
}

func isJSONPunctuation(b []byte) bool {
	for _, c := range b {
		if c != '{' && c != '}' && c != '[' && c != ']' && c != ',' && c != ' ' {
			return false
		}
	}
	return true
}

// isJSONMember leaves out a member whose value is a sentence or an error, which is a message.
func isJSONMember(b []byte) bool {
	const mostSpaces = 2 // as in `"key" : "value"`
	if at(b, 0) != '"' {
		return false
	}
	key := b[1:jsonStringEnd(b, 1)]
	value := bytes.TrimLeft(b[min(len(key)+2, len(b)):], " ")
	if at(value, 0) != ':' || bytes.Count(b, []byte(" ")) > mostSpaces {
		return false
	}
	return !isErrorKey(key) || at(value, skipBlanks(value, 1)) != '"'
}

func isErrorKey(key []byte) bool { return string(key) == "error" || string(key) == "err" }

// isBeanProperty reports whether b starts as JmxTool's "type=Log,name=Size:Value" does, after an MBean's domain.
func isBeanProperty(b []byte) bool {
	key := skipLetters(b, skipKeyName(b))
	name := b[:skipToken(b, 0)]
	colon := bytes.LastIndexByte(name, ':')
	return key > 0 && at(b, key) == '=' && colon > key && (isLetter(at(b, colon+1)) || contains(name, "Percentile"))
}

func isPrometheusLabel(b []byte) bool {
	end := skipKeyName(b)
	return end > 0 && hasPrefix(b[end:], `="`)
}
