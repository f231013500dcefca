package match

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
)

// inFrames also looks in a message line that has frames in it, as a paste can join a trace into one line.
func inFrames(r *parse.Record, words *Words) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool {
		return (line.Kind == parse.Frame || hasPosition(line.Text)) && words.In(line.Text)
	})
}

// hasPosition reports whether a text names a line of source. Colons are few, so it looks before each.
func hasPosition(text []byte) bool {
	for {
		colon := bytes.IndexByte(text, ':')
		if colon < 0 {
			return false
		}
		before := text[:colon]
		if colon > 0 && text[colon-1] == 'a' && (bytes.HasSuffix(before, []byte(".java")) || bytes.HasSuffix(before, []byte(".scala"))) {
			return true
		}
		text = text[colon+1:]
	}
}

// mentions looks in the messages and the frames alike, as a paste may have kept only one of them.
func mentions(r *parse.Record, words *Words) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool { return line.Kind != parse.Setting && words.In(line.Text) })
}
