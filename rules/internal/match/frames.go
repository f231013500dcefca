package match

import (
	"slices"

	"kafka-rca/parse"
)

var framePositions = NewWords(".java:", ".scala:")

// inFrames also looks in a message line that has frames in it, as a paste can join a trace into one line.
func inFrames(r *parse.Record, words *Words) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool {
		return words.In(line.Text) && (line.Kind == parse.Frame || framePositions.In(line.Text))
	})
}

// mentions looks in the messages and the frames alike, as a paste may have kept only one of them.
func mentions(r *parse.Record, words *Words) bool {
	return slices.ContainsFunc(r.Lines, func(line parse.Line) bool { return line.Kind != parse.Setting && words.In(line.Text) })
}
