package parse

import "bytes"

func opensJSON(b []byte) bool {
	c := at(b, 0)
	return c == '{' || c == '"' || c == '[' && at(b, 1) == '{'
}

// addJSON replaces the last piece with the lines of each event in b, if it has any.
func (u *unwrapper) addJSON(b []byte, depth int) bool {
	event := &u.events[depth]
	rest := nextJSONEvent(b, event)
	if !event.hasMessage {
		return false
	}
	last := &u.pieces[len(u.pieces)-1]
	outer := last.envelope
	if event.isReply(b) {
		last.kind = Setting // It stays, as data for the dump readers.
		u.addRecord(u.unescape(event.message), outer, depth+1)
		u.addLines(u.unescape(event.trace), outer, depth+1)
		return true
	}
	u.pieces = u.pieces[:len(u.pieces)-1]
	for event.hasMessage {
		u.addEvent(event, outer, depth+1)
		rest = nextJSONEvent(rest, event)
	}
	return true
}

// isReply reports whether the line that gave the event is no log event, but a REST API's answer
// that has a message. One member of a pretty-printed document may be either, unless it holds a log line.
func (e *jsonEvent) isReply(line []byte) bool {
	if e.level != NoLevel || e.stamp.Detail != NoTime {
		return false
	}
	return e.hasReplyKey || line[0] == '"' && !stockHeader(e.message, &header{})
}

// dockerSplit is the length at which Docker splits a line.
const dockerSplit = 16 * 1024

func (u *unwrapper) addEvent(event *jsonEvent, e envelope, depth int) {
	if event.stamp.Detail != NoTime {
		e.stamp = event.stamp
	}
	if len(event.stream) > 0 {
		e.stream = event.stream
	}
	message := u.unescape(event.message)
	if event.docker && !e.runtime {
		e.runtime, e.stderr = true, event.stderr
		e.partial = len(message) >= dockerSplit && !hasSuffix(message, "\n")
		u.payload = bytes.TrimSuffix(message, []byte("\n"))
	}
	switch {
	case event.level != NoLevel && !isTraceLine(message, event.level):
		first, rest, _ := bytes.Cut(message, []byte("\n"))
		p := piece{text: first, kind: Header, envelope: e}
		if !stockHeader(first, &p.head) {
			p.head = header{level: event.level}
		}
		u.pieces = append(u.pieces, p)
		u.unfoldTrace(depth)
		message = rest
	case len(message) == 0:
		u.add(nil, e, depth)
	}
	u.addLines(message, e, depth)
	u.addFailure(event, e, depth)
}

// isTraceLine recognises a line of a stack trace that a shipper sent as an event, under its default level.
func isTraceLine(message []byte, level Level) bool {
	message = message[skipBlanks(message, 0):]
	return isFrame(message) || isCausedBy(message) || level < Warn && isException(message)
}

// addFailure adds what an event says went wrong, from the least to the most exact.
func (u *unwrapper) addFailure(event *jsonEvent, e envelope, depth int) {
	if len(event.reason) > 0 {
		u.addField(event.reason, Text, e, depth)
	}
	if len(event.err) > 0 && !bytes.Contains(event.trace, event.err) {
		u.addField(event.err, Exception, e, depth)
	}
	if len(event.trace) > 0 {
		u.addLines(u.unescape(event.trace), e, depth)
		return
	}
	for _, thrown := range event.thrown {
		start := len(u.arena)
		if thrown.depth > event.thrown[0].depth {
			u.arena = append(u.arena, "Caused by: "...)
		}
		if len(thrown.class) > 0 {
			u.arena = append(append(u.arena, thrown.class...), ": "...)
		}
		u.arena = append(u.arena, thrown.message...)
		u.addField(u.arena[start:], Exception, e, depth)
	}
}

// addField adds the escaped value of a field such as "error" to the record above, whatever its words look like.
func (u *unwrapper) addField(value []byte, kind LineKind, e envelope, depth int) {
	first, rest, _ := bytes.Cut(u.unescape(value), []byte("\n"))
	u.pieces = append(u.pieces, piece{text: first, kind: kind, bond: joinsRecord, envelope: e})
	u.unfoldTrace(maxJSONDepth)
	u.addLines(rest, e, depth)
}

// addLogfmtError repeats the error field of the last piece, a logfmt entry, as the entry's exception.
func (u *unwrapper) addLogfmtError(depth int) {
	p := &u.pieces[len(u.pieces)-1]
	value := after(p.text, " err=")
	if value == nil {
		value = after(p.text, " error=")
	}
	if at(value, 0) == '"' {
		value = value[1:jsonStringEnd(value, 1)]
	} else {
		value = value[:skipToken(value, 0)]
	}
	if isAnError(value) {
		u.addField(value, Exception, p.envelope, depth)
	}
}

// isAnError leaves out the ways in which loggers write that there was none.
func isAnError(value []byte) bool {
	switch string(value) {
	case "", "<nil>", "nil", "null", "none", "None", "false":
		return false
	}
	return true
}
