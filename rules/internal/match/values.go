package match

import (
	"slices"

	"kafka-rca/parse"
)

// NoPeer is the peer of a hit that names no other broker.
const NoPeer = -1

// maxCaptureText bounds a regexp's work on a line that lists thousands of partitions.
const maxCaptureText = 8 << 10

// maxValue is the longest topic name that Kafka allows, and room for a path.
const maxValue = 512

func clip(text []byte) []byte { return text[:min(len(text), maxCaptureText)] }

// isName reports whether a capture's name is "key", or that of the signal's subject, such as "group".
func (s *Signal) isName(capture string) bool {
	return capture == "key" || s.Condition.Subject.IsNamed() && capture == string(s.Condition.Subject)
}

func (s *Signal) givesName(c *capture) bool { return slices.ContainsFunc(c.names, s.isName) }

// Subject returns what tells this hit from others of the same signal: the capture "peer", and the
// subject's name or "key". The name is part of the record's bytes.
func (s *Signal) Subject(r *parse.Record) (peer int, name []byte) {
	peer = NoPeer
	for _, c := range s.compiled().subjects {
		wanted := peer == NoPeer && c.gives("peer") || name == nil && s.givesName(c)
		if !wanted {
			continue
		}
		eachValue(c, r, func(capture string, value []byte) {
			switch {
			case capture == "peer" && peer == NoPeer:
				peer = brokerID(value)
			case name == nil && s.isName(capture):
				name = value
			}
		})
	}
	return peer, name
}

// brokerID reads a node id. Clients number a group's coordinator down from the largest int.
func brokerID(text []byte) int {
	const maxInt32, coordinatorRange = 1<<31 - 1, 1 << 20
	id := int64(0)
	for _, c := range text {
		id = id*10 + int64(c-'0')
		if c-'0' > 9 || id > maxInt32 {
			return NoPeer
		}
	}
	if id > maxInt32-coordinatorRange {
		id = maxInt32 - id
	}
	return int(id)
}

// Value is one captured value.
type Value struct{ Name, Text string }

// Values returns the first value that the signal's captures find for each name.
func (s *Signal) Values(r *parse.Record) []Value {
	var values []Value
	missing := func(name string) bool {
		return !slices.ContainsFunc(values, func(v Value) bool { return v.Name == name })
	}
	for _, c := range s.compiled().captures {
		if !slices.ContainsFunc(c.names, missing) {
			continue
		}
		eachValue(c, r, func(name string, value []byte) {
			if missing(name) {
				values = append(values, Value{name, string(value)})
			}
		})
	}
	return values
}

func eachValue(c *capture, r *parse.Record, yield func(name string, value []byte)) {
	found := false
	for i := 0; i < len(r.Lines) && !found; i++ {
		if isMessage(&r.Lines[i]) {
			c.each(clip(r.Lines[i].Text), func(name string, value []byte) {
				found = true
				yield(name, value[:min(len(value), maxValue)])
			})
		}
	}
}
