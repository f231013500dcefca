package scan

import (
	"bytes"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/spec"
)

// batch is a chunk and what a worker found in it. It depends on no other chunk.
type batch struct {
	chunk     parse.Chunk
	matcher   *match.Matcher
	notes     []note // one for each record
	hits      []hit  // in record order
	templates []byte
	loggers   loggers
	prefixes  prefixes
}

// note is what a worker found out about a record.
type note struct {
	origin
	level  parse.Level // see alarmLevel
	kafka  bool        // it, or a record of its stream just before it, speaks of Kafka
	hits   uint16
	goesOn bool // it may be routine
}

// hit is a signal that matched, or with a nil signal a warning that no rule knows.
type hit struct {
	match.Hit
	peer int
	name []byte
}

func (b *batch) examine() {
	b.chunk.Parse()
	b.matcher.Prepare(&b.chunk)
	b.hits, b.templates = b.hits[:0], b.templates[:0]
	records := b.chunk.Records
	notes := slices.Grow(b.notes[:0], len(records))[:len(records)]
	b.notes = notes
	before, wasKafka := new(parse.Record), false
	for i := range records {
		r, n := &records[i], &notes[i]
		message := r.Message()
		mayMatch := len(r.Lines) > 1 || !b.matcher.RulesOut(message)
		hasTag := len(message) > 0 && message[0] == '['
		switch {
		case hasTag && isGCLine(r, message):
			n.set(spec.UnknownRole, r.Level)
			b.addHits(r, n, mayMatch)
		case hasTag && isStorageLine(message):
			n.set(spec.Server, alarmLevel(r, new(kafkaTalk)))
			b.addHits(r, n, mayMatch)
		case !mayMatch && isIdleMessage(r, message):
			n.origin, n.level, n.hits = originOf(r, &b.loggers, &b.prefixes), parse.NoLevel, 0
			n.kafka = n.role != spec.UnknownRole || wasKafka && isSameStream(r, before)
		default:
			b.read(r, n, mayMatch, wasKafka && isSameStream(r, before))
		}
		n.goesOn = n.hits == 0 && goesOn(before, r)
		before, wasKafka = r, n.kafka
	}
}

// set is for a record that names no node.
func (n *note) set(role spec.Role, level parse.Level) {
	n.role, n.node, n.shared = role, noNode, false
	n.level, n.kafka = level, role != spec.UnknownRole
}

// isGCLine recognises a line of the JVM's unified GC log, which names no writer and makes no complaint.
func isGCLine(r *parse.Record, message []byte) bool {
	return r.MayHoldDump() && len(r.Lines) == 1 && hasPrefix(message, "[gc")
}

// isIdleMessage recognises most lines of a syslog: they have a time and no level, and nothing to do with Kafka.
func isIdleMessage(r *parse.Record, message []byte) bool {
	isMessage := r.Lines[0].Kind == parse.Text && r.Level == parse.NoLevel && r.Stamp.Detail != parse.NoTime
	return isMessage && !opensWithError(message) && !kafkaWords.In(message)
}

func isSameStream(a, b *parse.Record) bool {
	return len(a.Stream)+len(b.Stream) == 0 || bytes.Equal(a.Stream, b.Stream)
}

func (b *batch) read(r *parse.Record, n *note, mayMatch, inKafkaStream bool) {
	var topic kafkaTalk
	n.origin, n.level = originOf(r, &b.loggers, &b.prefixes), alarmLevel(r, &topic)
	b.addHits(r, n, mayMatch)
	if n.hits > 0 && (n.role == spec.UnknownRole || n.role == spec.Client) {
		n.role = moreExact(n.role, searchRole(r))
	}
	n.kafka = inKafkaStream || n.role != spec.UnknownRole || (isEntry(r) || n.hits > 0) && topic.in(r)
}

func moreExact(known, found spec.Role) spec.Role {
	if known == spec.UnknownRole || isClientHost(found) {
		return found
	}
	return known
}

func (b *batch) addHits(r *parse.Record, n *note, mayMatch bool) {
	n.hits = 0
	if mayMatch || n.level >= parse.Warn {
		n.hits = b.match(r, n.level)
	}
}

// match adds a record's hits, and returns how many there are.
func (b *batch) match(r *parse.Record, level parse.Level) uint16 {
	hits := b.matcher.Match(r)
	for _, h := range hits {
		peer, name := h.Signal.Subject(r)
		b.hits = append(b.hits, hit{Hit: h, peer: peer, name: name})
	}
	if len(hits) == 0 && level >= parse.Warn {
		b.hits = append(b.hits, b.unknown(r))
		return 1
	}
	return uint16(len(hits))
}

func (b *batch) unknown(r *parse.Record) hit {
	start := len(b.templates)
	b.templates = match.AppendTemplate(b.templates, r)
	return hit{peer: match.NoPeer, name: b.templates[start:]}
}
