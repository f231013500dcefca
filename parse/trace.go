package parse

import "bytes"

// kindOf classifies a line that is not a header.
func kindOf(b []byte) LineKind {
	b = b[skipBlanks(b, 0):]
	switch {
	case isFrame(b):
		return Frame
	case isException(b):
		return Exception
	case isSetting(b):
		return Setting
	}
	return Text
}

// isFrame recognises "at a.b.C.d(C.java:1)" and "... 12 more", also when cut off.
func isFrame(b []byte) bool {
	if hasPrefix(b, "... ") {
		return isDigit(at(b, 4))
	}
	if !hasPrefix(b, "at ") {
		return false
	}
	const longestFrame = 250
	if len(b) > longestFrame && bytes.Contains(b, []byte("Caused by: ")) {
		return false // a trace whose line breaks were lost
	}
	name := b[3:]
	if space := bytes.IndexByte(name, ' '); space >= 0 {
		name = name[:space]
	}
	return bytes.IndexByte(name, '.') > 0
}

// isException recognises a line that opens with a class such as "java.io.IOException".
func isException(b []byte) bool {
	if isCausedBy(b) || isUncaught(b) {
		return true
	}
	end := 0
	for end < len(b) && (isLetter(b[end]) || isDigit(b[end]) || b[end] == '.' || b[end] == '$' || b[end] == '_') {
		end++
	}
	if end < len(b) && b[end] != ':' && skipBlanks(b, end) < len(b) {
		return false
	}
	name := b[:end]
	return end > len("Error") && hasSuffix(name, "Error") || end > len("Exception") && hasSuffix(name, "Exception") || hasSuffix(name, ".Throwable")
}

func isCausedBy(b []byte) bool {
	b = b[skipBlanks(b, 0):]
	return hasPrefix(b, "Caused by:") || hasPrefix(b, "Suppressed:")
}

// isUncaught recognises what the JVM itself prints for a dying thread. It belongs to no log entry.
func isUncaught(b []byte) bool { return hasPrefix(b, "Exception in thread ") }

// isSetting recognises "log.dirs = /data", "log.dirs=/data" and a member of pretty-printed JSON.
func isSetting(b []byte) bool {
	if len(b) == 0 || !isLower(b[0]) {
		member := at(b, 0) == '"' && (bytes.Contains(b, []byte(`":`)) || bytes.Contains(b, []byte(`" :`)))
		return len(bytes.Trim(b, "{}[], ")) == 0 || member && bytes.Count(b, []byte(" ")) <= 2 // A sentence is a message.
	}
	end := skipKeyName(b)
	dotted := bytes.IndexByte(b[:end], '.') >= 0
	return hasPrefix(b[end:], " =") || at(b, end) == '=' && (dotted || bytes.IndexByte(b, ' ') < 0)
}

// skipKeyName returns the length of the key, such as "log.dirs", that b starts with.
func skipKeyName(b []byte) int {
	end := 0
	for end < len(b) && (isLower(b[end]) || isDigit(b[end]) || b[end] == '.' || b[end] == '_' || b[end] == '-') {
		end++
	}
	return end
}
