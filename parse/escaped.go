package parse

import "bytes"

// This file turns a stack trace or a topic's description that was escaped into one line back into its lines.

// unfoldTrace replaces the last piece with the lines of the trace that it holds, if it holds one.
func (u *unwrapper) unfoldTrace(depth int) {
	p := &u.pieces[len(u.pieces)-1]
	if p.kind == Header && (p.head.level == Info || p.head.level == Debug) {
		return // Looking would slow down nearly every line of a log.
	}
	hasEscapes := bytes.IndexByte(p.text, '\\') >= 0
	if hasEscapes && contains(p.text, `\tPartition: `) && depth < maxJSONDepth {
		u.unfoldTopics()
		return
	}
	escaped := hasEscapes && hasEscapedFrame(p.text)
	isData := p.kind == Text || p.kind == Setting
	if isData && depth < maxJSONDepth && (escaped || opensJSON(p.text[indentOf(p.text):])) && u.unfoldJSON(depth) {
		return
	}
	if escaped {
		u.unfoldText()
	}
}

// unfoldTopics adds the rows of kafka-topics that a tool such as Ansible has quoted.
func (u *unwrapper) unfoldTopics() {
	p := u.pieces[len(u.pieces)-1]
	start := bytes.Index(p.text, []byte("Topic:"))
	if start < 0 {
		return
	}
	rows := p.text[start:jsonStringEnd(p.text, start)]
	u.addLines(u.unescape(rows), p.envelope, maxJSONDepth)
}

// unfoldJSON adds a record for each trace among the strings of a JSON document, such as Connect's status.
// The document itself stays, as data for the dump readers.
func (u *unwrapper) unfoldJSON(depth int) (found bool) {
	document := len(u.pieces) - 1
	b, e := u.pieces[document].text, u.pieces[document].envelope
	if !opensJSON(b[indentOf(b):]) {
		b = b[max(0, bytes.Index(b, []byte(`{"`))):] // after a prompt or a label
		if !opensJSON(b) {
			return false
		}
	}
	var previous []byte
	for start := bytes.IndexByte(b, '"'); start >= 0; start = bytes.IndexByte(b, '"') {
		end := jsonStringEnd(b, start+1)
		text := b[start+1 : end]
		if string(previous) == "trace" && isException(text) || hasEscapedFrame(text) {
			u.addRecord(u.unescape(text), e, depth+1)
			found = true
		}
		previous, b = text, b[min(end+1, len(b)):]
	}
	if found {
		u.pieces[document].kind = Setting
	}
	return found
}

// addRecord adds the lines of a text that is known to be one message.
func (u *unwrapper) addRecord(text []byte, e envelope, depth int) {
	first := len(u.pieces)
	u.addLines(text, e, depth)
	for i := first; i < len(u.pieces); i++ {
		switch p := &u.pieces[i]; {
		case i == first && p.kind != Frame:
			p.bond = opensRecord
		case p.kind == Text && indentOf(p.text) == 0 && u.pieces[max(first, i-1)].kind != Frame:
			p.bond = joinsRecord
		}
	}
}

// unfoldText breaks the last piece at the escaped line ends of its trace. Other backslashes
// stay, as nothing says that those of a Windows path were escaped.
func (u *unwrapper) unfoldText() {
	p := &u.pieces[len(u.pieces)-1]
	line, rest := cutEscapedLine(p.text)
	if p.kind == Header && len(line) < p.head.body {
		return
	}
	p.text = line
	if p.kind != Header {
		p.kind = kindOf(line)
	}
	e := p.envelope
	for len(rest) > 0 {
		line, rest = cutEscapedLine(rest)
		u.addPiece(u.withRealTabs(line), e, maxJSONDepth)
	}
}

// cutEscapedLine cuts b at the first escaped line end that stands before or after a line of a trace.
func cutEscapedLine(b []byte) (line, rest []byte) {
	indented := isEscapedIndent(b)
	for start, end := findEscapedNewline(b, 0); start >= 0; start, end = findEscapedNewline(b, end) {
		next := b[end:]
		if indented || len(next) == 0 || isEscapedIndent(next) || isException(next) {
			return trimEscapedCR(b[:start]), next
		}
	}
	return b, nil
}

func trimEscapedCR(b []byte) []byte {
	if hasSuffix(b, `\r`) {
		return bytes.TrimRight(b[:len(b)-1], `\`)
	}
	return b
}

func isEscapedIndent(b []byte) bool {
	return at(b, 0) == '\t' || hasPrefix(b, "  ") || skipEscapedTab(b) > 0
}

// skipEscapedTab returns the length of the escaped tab that b starts with, or 0.
func skipEscapedTab(b []byte) int {
	end := skipBackslashes(b, 0)
	if end == 0 || at(b, end) != 't' {
		return 0
	}
	return end + 1
}

func (u *unwrapper) withRealTabs(b []byte) []byte {
	start := len(u.arena)
	for n := skipEscapedTab(b); n > 0; n = skipEscapedTab(b) {
		u.arena = append(u.arena, '\t')
		b = b[n:]
	}
	u.arena = append(u.arena, b...)
	return u.arena[start:]
}

// hasEscapedFrame reports whether b holds a frame after an escaped line end, however often that was escaped.
func hasEscapedFrame(b []byte) bool {
	for start, end := findEscapedNewline(b, 0); start >= 0; start, end = findEscapedNewline(b, end) {
		next := b[end:]
		indent := skipBlanks(next, skipEscapedTab(next))
		if indent > 0 && hasAnyPrefix(next[indent:], "at ", "File ") {
			return true
		}
	}
	return false
}

// findEscapedNewline returns the start and the end of the first run of backslashes from i that an n follows, or -1.
func findEscapedNewline(b []byte, i int) (start, end int) {
	for {
		n := bytes.IndexByte(b[i:], '\\')
		if n < 0 {
			return -1, -1
		}
		start = i + n
		i = skipBackslashes(b, start)
		if at(b, i) == 'n' {
			return start, i + 1
		}
	}
}

func skipBackslashes(b []byte, i int) int {
	for at(b, i) == '\\' {
		i++
	}
	return i
}
