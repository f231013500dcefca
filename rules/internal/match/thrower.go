package match

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
)

// mentions looks in the messages and the frames alike, as a paste may have kept only one of them.
func mentions(r *parse.Record, literals [][]byte) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool {
		return line.Kind != parse.Setting && containsAny(line.Text, literals)
	})
}

// isThrownOutside reports whether the code that threw is known, and is none of these.
func isThrownOutside(r *parse.Record, code [][]byte) bool {
	frame := Thrower(r)
	return frame != nil && !containsAny(frame, code)
}

// Thrower returns the first frame of the deepest exception that is not the JDK's, or nil.
func Thrower(r *parse.Record) []byte {
	for _, line := range r.Lines[DeepestException(r)+1:] {
		if line.Kind == parse.Exception {
			break // A suppressed one.
		}
		frame, isJava := bytes.CutPrefix(bytes.TrimSpace(line.Text), []byte("at "))
		if line.Kind == parse.Frame && isJava && !isOfJDK(frame) {
			return frame
		}
	}
	return nil
}

var jdkPackages = asBytes([]string{"java.", "javax.", "jdk.", "sun.", "com.sun."})

func isOfJDK(frame []byte) bool {
	return slices.ContainsFunc(jdkPackages, func(name []byte) bool { return bytes.HasPrefix(frame, name) })
}
