package parse

import "bytes"

// piece is one line of the log as its writer printed it.
type piece struct {
	text  []byte
	kind  LineKind
	bond  bond
	marks marks // of text; set when the piece is placed, if it is no header
	head  header
	envelope
}

// unwrapper turns a physical line into pieces: one as a rule, several for a JSON event with a trace.
// What it makes of a line never depends on the lines around it.
type unwrapper struct {
	pieces  []piece
	arena   []byte // text that had to be rewritten; earlier slices stay valid when it grows
	events  [maxJSONDepth]jsonEvent
	payload []byte // the latest line as its container runtime got it
}

const (
	maxWrappers  = 4 // as in grep of a journal of a container's output
	maxJSONDepth = 2 // as in Docker's json-file around ECS
)

// unwrap returns at least one piece. The pieces are valid until the next call.
func (u *unwrapper) unwrap(line []byte) []piece {
	u.pieces = u.pieces[:0]
	u.add(line, envelope{}, 0)
	return u.pieces
}

// unwrapJoined is for a line whose parts have lost the runtime's wrapper already.
func (u *unwrapper) unwrapJoined(line []byte, e envelope) []piece {
	u.pieces = u.pieces[:0]
	u.add(line, e, 1)
	return u.pieces
}

// add appends the pieces of a line that stands inside so many JSON strings.
func (u *unwrapper) add(b []byte, e envelope, depth int) {
	if wasJSON := u.addPiece(u.clean(b), e, depth); wasJSON {
		return
	}
	p := &u.pieces[len(u.pieces)-1]
	if p.kind == Header && p.head.logfmt {
		u.addLogfmtError(depth)
	} else {
		u.unfoldTrace(depth)
	}
}

// addPiece strips the wrappers off b, and appends it as one piece, or as the pieces of its JSON events.
func (u *unwrapper) addPiece(b []byte, e envelope, depth int) (wasJSON bool) {
	p := grow(&u.pieces)
	*p = piece{envelope: e}
	for range maxWrappers + 1 {
		p.text = b
		trimmed := b[skipBlanks(b, 0):]
		if p.classifyPlain(trimmed) {
			return false
		}
		if depth < maxJSONDepth && opensJSON(trimmed) && u.addJSON(trimmed, depth) {
			return true
		}
		underRuntime := p.runtime
		stripped := p.envelope
		rest, isWrapped := stripped.strip(trimmed)
		mayBeHeader := !isWrapped || !p.isSurelyWrapper(&stripped, rest)
		if mayBeHeader && anyHeader(trimmed, &p.head) {
			p.text, p.kind = trimmed, Header
			return false
		}
		if !isWrapped {
			break
		}
		p.envelope, b = stripped, rest
		if p.runtime && !underRuntime {
			u.payload = rest
		}
	}
	p.kind = kindOf(p.text)
	if p.kind != Text {
		return false
	}
	if n := findStockHeader(p.text, &p.head); n >= 0 {
		p.text, p.kind = p.text[n:], Header
	}
	return false
}

// classifyPlain recognises the lines that can have no wrapper left on them.
func (p *piece) classifyPlain(trimmed []byte) bool {
	switch {
	case stockHeader(p.text, &p.head) || gcHeader(p.text, &p.head):
		p.kind = Header
	case isGCDetail(p.text):
		p.kind = Setting
	case isFrame(trimmed):
		p.kind = Frame
	case opensWithClass(trimmed):
		p.kind = Exception
	case isThreadTitle(trimmed):
		p.kind, p.bond = Frame, opensRecord
	default:
		return false
	}
	return true
}

// isSurelyWrapper reports whether stripping gave more than a time, or left what is plainly a line of its own.
// Then anyHeader is not asked, which is slower and would take the wrapper for the fields of an unknown layout.
func (p *piece) isSurelyWrapper(stripped *envelope, rest []byte) bool {
	onlyStamp := len(stripped.stream) == len(p.stream) && stripped.runtime == p.runtime && stripped.stamp != p.stamp
	if onlyStamp && !hasPrefix(rest, "[2") && at(rest, 0) != '\t' && !isThreadTitle(rest) {
		return false
	}
	return levelNamed(stripped.stream) == NoLevel
}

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
	found := marksOf(b)
	if found.hasAny(escapeMark) {
		start := len(u.arena)
		for {
			before, after, hasMore := bytes.Cut(b, []byte{0x1b})
			u.arena = append(u.arena, before...)
			if !hasMore {
				break
			}
			b = after[colourCodeLen(after):]
		}
		b = u.arena[start:]
	}
	if found.hasAny(nonASCIIMark) && contains(b, "\u00a0") { // ReplaceAll copies even where it finds none.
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
