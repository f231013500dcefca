package scan

import (
	"bytes"
	"encoding/binary"

	"kafka-rca/parse"
)

// prefixes remembers the prefixes that named a broker, such as "[ReplicaManager broker=3]". A log
// has few of them, and comparing one costs far less than reading it.
type prefixes [1 << prefixBits]struct {
	text []byte
	node int
}

const (
	prefixBits = 5
	maxPrefix  = 128
)

// origin is [parse.Record.Origin].
func (p *prefixes) origin(r *parse.Record) (parse.Writer, int) {
	const hashedBytes = 8
	message := r.Message()
	if len(message) < hashedBytes || message[0] != '[' {
		return r.Origin()
	}
	known := &p[binary.LittleEndian.Uint64(message)*0x9e3779b97f4a7c15>>(64-prefixBits)]
	if len(known.text) > 0 && bytes.HasPrefix(message, known.text) {
		return parse.Broker, known.node
	}
	writer, node := r.Origin()
	// With no second prefix and no lines of settings, the id is from the first prefix.
	if writer == parse.Broker && len(r.Lines) == 1 && bytes.IndexByte(message[1:], '[') < 0 {
		if end := bytes.IndexByte(message, ']'); end > 0 && end < maxPrefix {
			known.text, known.node = append(known.text[:0], message[:end+1]...), node
		}
	}
	return writer, node
}
