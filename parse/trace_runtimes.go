package parse

import (
	"bytes"
	"slices"
)

// This file holds what the traces of Python, Go and Node have that Java's have not.

const tracebackTitle = "Traceback (most recent call last):"

func isPythonFrame(b []byte) bool { return hasPrefix(b, `File "`) && contains(b, `", line `) }

// isPythonLink recognises the sentence between two tracebacks of one failure.
func isPythonLink(b []byte) bool {
	return hasAnyPrefix(b, "During handling of the above exception", "The above exception was the direct cause")
}

// isGoFrame recognises "goroutine 18 [running]:" and "/src/main.go:12 +0x25".
func isGoFrame(b []byte) bool {
	b = trimBlanks(b)
	if hasPrefix(b, "goroutine ") {
		return isDigit(at(b, len("goroutine "))) && hasSuffix(b, "]:")
	}
	position := after(b, ".go:")
	rest := position[skipDigits(position, 0):]
	return len(rest) < len(position) && (len(rest) == 0 || hasPrefix(rest, " +0x"))
}

// isNodeFrame recognises "at f (/srv/a.js:2:35)" and "at async /srv/a.js:2:133 {".
func isNodeFrame(b []byte) bool {
	if hasAnyPrefix(b, "at new ", "at async ") && hasSuffix(trimBlanks(b), ")") {
		return true
	}
	position := bytes.TrimRight(b, " {,)")
	isScript := contains(position, ".js:") || contains(position, ".ts:") || contains(position, "node:")
	return isScript && isDigit(position[len(position)-1])
}

// maxLinesInPythonFrame has room for a statement of several lines, each with a line of carets under it.
const maxLinesInPythonFrame = 12

// kindAfterFrame classifies the lines that only the frame above them explains: a Python frame's
// source line, the exception that ends a traceback, and a Go function's name. For others it returns Text.
func kindAfterFrame(lines []Line, b []byte) LineKind {
	last := lines[len(lines)-1].Text
	text := trimBlanks(b)
	if isGoFrame(last) && (hasSuffix(text, ")") && !contains(text, ": ") || hasPrefix(text, "created by ")) {
		return Frame
	}
	if !inPythonFrame(lines) {
		return Text
	}
	switch {
	case isNamedError(text) && indentOf(b) < max(indentOf(last), 1):
		return Exception
	case isPythonFrame(trimBlanks(last)) || indentOf(b) > 0:
		return Frame
	}
	return Text
}

func inPythonFrame(lines []Line) bool {
	for _, line := range slices.Backward(lines[max(0, len(lines)-maxLinesInPythonFrame):]) {
		if line.Kind != Frame {
			return false
		}
		if isPythonFrame(trimBlanks(line.Text)) {
			return true
		}
	}
	return false
}

// isNamedError recognises "Name: message" and "SomeName". Only a trace beside such a line shows that it is an exception.
func isNamedError(b []byte) bool {
	end := skipClassName(b)
	if end < len(b) {
		return end > 0 && hasPrefix(b[end:], ": ")
	}
	return end > 0 && slices.ContainsFunc(b[1:], isUpper)
}

// maxLinesInMessage is how far above its first frame an exception is looked for.
const maxLinesInMessage = 8

// markException is called when the first frame follows text. It finds the exception whose name, such
// as Node's plain "Error", did not give it away.
func markException(lines []Line) {
	found := -1
	for i := len(lines) - 1; i >= max(0, len(lines)-maxLinesInMessage); i-- {
		if lines[i].Kind == Exception {
			return // The text is more of its message.
		}
		if lines[i].Kind != Text {
			break
		}
		if found < 0 && isNamedError(trimBlanks(lines[i].Text)) {
			found = i
		}
	}
	if found >= 0 {
		lines[found].Kind = Exception
	}
}
