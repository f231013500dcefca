package scan

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// loggers remembers the origin of the loggers that end lines in the stock layout. A log has few of
// them, and comparing one costs far less than finding its start and its package.
type loggers [1 << loggerBits]struct {
	ending string // as in "(kafka.log.LogManager)"
	origin origin
}

const (
	loggerBits = 8
	maxLogger  = 128
)

// origin reads the logger at the end of a message.
func (l *loggers) origin(message []byte) origin {
	const tailBytes = 8
	if len(message) < 2*tailBytes || message[len(message)-1] != ')' {
		return origin{node: noNode}
	}
	tail := message[len(message)-2*tailBytes:]
	hash := (binary.LittleEndian.Uint64(tail)*3 + binary.LittleEndian.Uint64(tail[tailBytes:])) * 0x9e3779b97f4a7c15
	known := &l[hash>>(64-loggerBits)]
	if n := len(known.ending); n > 0 && n <= len(message) && string(message[len(message)-n:]) == known.ending {
		return known.origin
	}
	start := bytes.LastIndexByte(message, '(')
	found := originIn(message[start+1:])
	// Many messages end in a bracket that holds a value, and those are never met again.
	if start >= 0 && len(message)-start <= maxLogger && !slices.ContainsFunc(message[start:], marksValue) {
		known.ending, known.origin = string(message[start:]), found
	}
	return found
}

func marksValue(c byte) bool { return c == ' ' || c == '=' || c-'0' <= 9 }
