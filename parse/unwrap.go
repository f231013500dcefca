package parse

import "bytes"

// piece is one line of the log as its writer printed it.
type piece struct {
	text []byte
	kind LineKind
	head header
	envelope
}

// unwrapper turns a physical line into pieces: one as a rule, several for a JSON event with a trace.
// What it makes of a line never depends on the lines around it.
type unwrapper struct {
	pieces  []piece
	arena   []byte // text that had to be rewritten; earlier slices stay valid when it grows
	events  [maxJSONDepth]jsonEvent
	tainted bool // the lines may hold colour codes, NULs or no-break spaces
}

const (
	maxWrappers  = 4 // as in grep of a journal of a container's output
	maxJSONDepth = 2 // as in Docker's json-file around ECS
)

// isTainted looks for the first byte of each thing that clean removes. One pass over a
// whole chunk is far cheaper than a test of every line.
func isTainted(b []byte) bool {
	return bytes.IndexByte(b, 0x1b) >= 0 || bytes.IndexByte(b, 0) >= 0 || bytes.IndexByte(b, 0xc2) >= 0 || bytes.IndexByte(b, 0xef) >= 0
}

func (u *unwrapper) unwrap(line []byte) []piece {
	u.pieces = u.pieces[:0]
	u.add(line, envelope{}, 0)
	return u.pieces
}

func (u *unwrapper) add(b []byte, e envelope, depth int) {
	if u.tainted || depth > 0 {
		b = u.clean(b)
	}
	u.pieces = append(u.pieces, piece{envelope: e})
	p := &u.pieces[len(u.pieces)-1]
	for range maxWrappers + 1 {
		p.text = b
		if stockHeader(b, &p.head) || gcHeader(b, &p.head) {
			p.kind = Header
			return
		}
		if isGCDetail(b) {
			p.kind = Setting
			return
		}
		trimmed := b[skipBlanks(b, 0):]
		if isFrame(trimmed) {
			p.kind = Frame
			return
		}
		if depth < maxJSONDepth && opensJSON(trimmed) && u.addJSON(trimmed, depth) {
			return
		}
		if rest, ok := p.stripKnown(trimmed); ok {
			b = rest
			continue
		}
		if anyHeader(trimmed, &p.head) {
			p.text, p.kind = trimmed, Header
			return
		}
		rest, ok := p.strip(trimmed)
		if !ok {
			break
		}
		b = rest
	}
	if p.kind = kindOf(p.text); p.kind == Text {
		if n := findStockHeader(p.text, &p.head); n >= 0 {
			p.text, p.kind = p.text[n:], Header
		}
	}
}

// stripKnown removes a wrapper when what follows it is plainly a line of its own. It goes before
// anyHeader, which is slower and would take the wrapper for the fields of an unknown layout.
func (p *piece) stripKnown(b []byte) ([]byte, bool) {
	e := p.envelope
	rest, ok := e.strip(b)
	if !ok {
		return b, false
	}
	onlyStamp := len(e.stream) == len(p.stream) && e.runtime == p.runtime && e.stamp != p.stamp
	if onlyStamp && !hasPrefix(rest, "[2") && at(rest, 0) != '\t' || levelNamed(e.stream) != NoLevel {
		return b, false
	}
	p.envelope = e
	return rest, true
}

func opensJSON(b []byte) bool {
	c := at(b, 0)
	return c == '{' || c == '"' || c == '[' && at(b, 1) == '{'
}

// addJSON replaces the last piece with the lines of each event in b, if it has any.
func (u *unwrapper) addJSON(b []byte, depth int) bool {
	event := &u.events[depth]
	if b = nextJSONEvent(b, event); !event.hasMessage {
		return false
	}
	outer := u.pieces[len(u.pieces)-1].envelope
	u.pieces = u.pieces[:len(u.pieces)-1]
	for ; event.hasMessage; b = nextJSONEvent(b, event) {
		u.addEvent(event, outer, depth+1)
	}
	return true
}

func (u *unwrapper) addEvent(event *jsonEvent, e envelope, depth int) {
	if event.stamp.Detail != NoTime {
		e.stamp = event.stamp
	}
	if len(event.stream) > 0 {
		e.stream = event.stream
	}
	message := u.unescape(event.message)
	e.partial = event.docker && len(message) >= dockerSplit && !hasSuffix(message, "\n")
	if event.level != NoLevel && !isTraceLine(message, event.level) {
		var first []byte
		first, message, _ = bytes.Cut(message, []byte("\n"))
		p := piece{text: first, kind: Header, envelope: e}
		if !stockHeader(first, &p.head) {
			p.head = header{level: event.level}
		}
		u.pieces = append(u.pieces, p)
	} else if len(message) == 0 {
		u.add(nil, e, depth)
	}
	u.addLines(message, e, depth)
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
			u.arena = append(appendUnescaped(u.arena, thrown.class), ": "...)
		}
		u.arena = appendUnescaped(u.arena, thrown.message)
		u.addLines(u.arena[start:], e, depth)
	}
}

// isTraceLine recognises a line of a stack trace that a shipper sent as an event, under its default level.
func isTraceLine(message []byte, level Level) bool {
	message = message[skipBlanks(message, 0):]
	return isFrame(message) || isCausedBy(message) || level < Warn && isException(message)
}

// dockerSplit is the length at which Docker splits a line.
const dockerSplit = 16 * 1024

func (u *unwrapper) addLines(text []byte, e envelope, depth int) {
	for len(text) > 0 {
		var line []byte
		line, text, _ = bytes.Cut(text, []byte("\n"))
		u.add(line, e, depth)
	}
}

func (u *unwrapper) unescape(s []byte) []byte {
	if bytes.IndexByte(s, '\\') < 0 {
		return s
	}
	start := len(u.arena)
	u.arena = appendUnescaped(u.arena, s)
	return u.arena[start:]
}

// clean removes colour codes, and what stands before a line's text after a crash (NULs) or a
// concatenation (a byte order mark). It turns the no-break spaces of web pages into spaces.
func (u *unwrapper) clean(b []byte) []byte {
	for at(b, 0) == 0 && len(b) > 0 {
		b = b[1:]
	}
	b = b[skipped(b, 0, "\ufeff"):]
	if bytes.IndexByte(b, 0x1b) >= 0 {
		start := len(u.arena)
		for {
			before, after, found := bytes.Cut(b, []byte{0x1b})
			if u.arena = append(u.arena, before...); !found {
				break
			}
			b = after[colourCodeLen(after):]
		}
		b = u.arena[start:]
	}
	if bytes.IndexByte(b, 0xc2) >= 0 {
		b = bytes.ReplaceAll(b, []byte("\u00a0"), []byte(" "))
	}
	return b
}

// colourCodeLen returns the length of the "[1;31m" after an escape character.
func colourCodeLen(b []byte) int {
	if at(b, 0) != '[' {
		return 0
	}
	i := 1
	for isDigit(at(b, i)) || at(b, i) == ';' || at(b, i) == '?' {
		i++
	}
	return min(i+1, len(b))
}
