package parse

import (
	"bytes"
	"slices"
)

// kindOf classifies a line that is not a header, whatever stands around it.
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

// isFrame recognises the lines of a trace or a thread dump that name code and no fault. b has no indentation.
func isFrame(b []byte) bool {
	switch at(b, 0) {
	case 'a':
		return hasPrefix(b, "at ") && (isJavaFrame(b) || isNodeFrame(b))
	case '.', "…"[0], '[', '(', '<':
		return isElision(b)
	case '-':
		return hasPrefix(b, "--- End of ") || isLockLine(b) || isElision(b) // The first is .NET's.
	case 'F', 'D', 'T':
		return isPythonFrame(b) || isPythonLink(b)
	case 'g', '/':
		return isGoFrame(b)
	case 'j', 'L', 'w', 'C', 'N':
		return isThreadDetail(b)
	}
	return false
}

// isJavaFrame recognises "at a.b.C.d(C.java:1)", also when cut off. .NET's frames look the same.
func isJavaFrame(b []byte) bool {
	const longestFrame = 250
	if len(b) > longestFrame && contains(b, "Caused by: ") {
		return false // a trace whose line breaks were lost
	}
	for i, c := range b[len("at "):] { // The first dot comes too soon for a search to pay.
		if c == ' ' || c == '.' {
			return c == '.' && i > 0
		}
	}
	return false
}

// isElision recognises "... 12 more", and what people put in place of lines that they left out:
// "...", "…", "[...]", "[snip]", "<truncated>", "... (many more lines) ...".
func isElision(b []byte) bool {
	const longestElision = 48
	if hasPrefix(b, "... ") && isDigit(at(b, 4)) {
		return true
	}
	if len(b) > longestElision || isDigit(at(b, 1)) {
		return false
	}
	remark := bytes.Trim(b, ".…[]()<>- \t")
	if len(remark) == 0 {
		return contains(b, "..") || contains(b, "…")
	}
	for word := range bytes.FieldsSeq(remark) {
		isListed := slices.ContainsFunc(elisionWords, func(listed []byte) bool { return bytes.EqualFold(word, listed) })
		if !isListed && skipDigits(word, 0) < len(word) {
			return false
		}
	}
	return skipDigits(remark, 0) < len(remark)
}

// elisionWords is all that an elision may say, so that the end of a message ("... disk full") is none.
var elisionWords = bytes.Fields([]byte(
	"snip snipped cut truncated omitted removed skipped elided trimmed more many lines frames stack trace stacktrace " +
		"for brevity etc"))

// isException recognises a line that opens with a class such as "java.io.IOException".
func isException(b []byte) bool {
	if isCausedBy(b) || isUncaught(b) {
		return true
	}
	name := b[:skipClassName(b)]
	if !endsClassName(b[len(name):]) {
		return false
	}
	endsIn := func(suffix string) bool { return len(name) > len(suffix) && hasSuffix(name, suffix) }
	// kafkajs names its errors by a prefix, as in KafkaJSNumberOfRetriesExceeded.
	return endsIn("Error") || endsIn("Exception") || endsIn(".Throwable") ||
		hasPrefix(name, "KafkaJS") && len(name) > len("KafkaJS")
}

// opensWithClass recognises the commonest line of an exception, "java.io.IOException: ...", by which no wrapper starts.
func opensWithClass(b []byte) bool {
	if !hasPrefix(b, "java.") && !hasPrefix(b, "org.") && !hasPrefix(b, "com.") {
		return false
	}
	end := skipClassName(b)
	return hasSuffix(b[:end], "Exception") && hasPrefix(b[end:], ": ")
}

var inClassName = func() (table [256]bool) {
	for i := range table {
		c := byte(i)
		table[i] = isLetter(c) || isDigit(c) || c == '.' || c == '$' || c == '_'
	}
	return table
}()

func skipClassName(b []byte) int {
	end := 0
	for end < len(b) && inClassName[b[end]] {
		end++
	}
	return end
}

// endsClassName reports whether rest is what follows an exception's class: nothing, its message, .NET's
// type arguments or error number, or Node's error code.
func endsClassName(rest []byte) bool {
	switch {
	case at(rest, 0) == '`':
		return isDigit(at(rest, 1))
	case hasPrefix(rest, " (") && isDigit(at(rest, 2)):
		return hasPrefix(rest[skipToken(rest, 1)-len("):"):], "):")
	}
	return at(rest, 0) == ':' || skipBlanks(rest, 0) == len(rest) || hasPrefix(rest, " [ERR_")
}

// isCausedBy recognises a further exception of one trace, in Java, .NET and Node, and a second panic in Go.
func isCausedBy(b []byte) bool {
	text := b[skipBlanks(b, 0):]
	switch at(text, 0) {
	case 'C', 'S', '[':
		return hasPrefix(text, "Caused by:") || hasPrefix(text, "Suppressed:") || hasPrefix(text, "[cause]: ")
	case '-':
		return hasPrefix(text, "---> ") && endsInException(text[len("---> "):])
	}
	return hasPrefix(b, "\tpanic: ")
}

// endsInException tells .NET's inner exception from the arrows of a Docker build or a script.
func endsInException(b []byte) bool { return hasSuffix(b[:skipClassName(b)], "Exception") }

// isUncaught recognises what a runtime itself prints as a thread or a program dies. It belongs to no log entry.
func isUncaught(b []byte) bool {
	switch at(b, 0) {
	case 'E', 'U', 'p', 'f':
		return hasAnyPrefix(b,
			"Exception in thread ", "Unhandled exception. ", "Unhandled Exception: ", "panic: ", "fatal error: ")
	}
	return false
}
