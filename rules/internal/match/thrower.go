package match

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
)

// isThrownOutside reports whether the code that threw is known, and is none of these.
func isThrownOutside(r *parse.Record, code *Words) bool {
	frame := Thrower(r)
	return frame != nil && !code.In(frame)
}

// Thrower returns the innermost frame of the deepest exception that is not the runtime's own, or nil.
func Thrower(r *parse.Record) []byte {
	deepest := DeepestException(r)
	for _, line := range r.Lines[deepest+1:] {
		if line.Kind == parse.Exception {
			break // A suppressed one.
		}
		frame := bytes.TrimPrefix(bytes.TrimSpace(line.Text), []byte("at "))
		if line.Kind == parse.Frame && isCall(frame) && !isOfRuntime(frame) {
			return frame
		}
	}
	return pythonThrower(r.Lines[:max(deepest, 0)])
}

// pythonThrower reads the frames above an exception, where the innermost comes last.
func pythonThrower(above []parse.Line) []byte {
	for _, line := range slices.Backward(above) {
		if line.Kind != parse.Frame {
			break
		}
		frame, isFile := bytes.CutPrefix(bytes.TrimSpace(line.Text), []byte("File "))
		isStandard := bytes.Contains(frame, []byte("/lib/python")) && !bytes.Contains(frame, []byte("-packages"))
		if isFile && !isStandard {
			return frame
		}
	}
	return nil
}

// isCall tells a frame from a trace's other lines: "... 4 more", and Go's goroutines and positions.
func isCall(frame []byte) bool {
	return bytes.IndexByte(frame, '(') > 0 && !bytes.HasPrefix(frame, []byte("File "))
}

// runtimes are the packages of the JDK, of Go and of .NET.
var runtimes = []string{"java.", "javax.", "jdk.", "sun.", "com.sun.", "runtime.", "panic(", "sync.", "System."}

func isOfRuntime(frame []byte) bool {
	return slices.ContainsFunc(runtimes, func(name string) bool { return hasPrefix(frame, name) })
}
