package parse

import (
	"bytes"
	"slices"
)

// jsonWalker reads a JSON document line by line, and hands over each object as it closes, so the
// order of keys does not matter and memory does not grow with the document. encoding/json is not
// used, as a paste may start or end anywhere in the document, and evidence needs line numbers.
type jsonWalker struct {
	keys   []string // of the members to keep
	closed func(*jsonObject)
	open   []jsonObject // the outermost first
	walked int          // the latest line that was walked, as dumpLine.serial
	strays int          // lines since then
}

// jsonObject holds the wanted members that are strings, numbers or booleans.
type jsonObject struct {
	key     string // under which it stands, if that is a wanted one
	members []jsonMember
	cut     bool // its closing brace never came
	line    int  // of its opening brace, as dumpLine.serial; 0 if the paste began after that
	start   int  // the brace's place in that line
	end     int  // the place after the closing brace, if that is in the same line
}

type jsonMember struct {
	key, value string
	source     Source
}

const (
	// maxJSONNesting is twice the depth of any document that is read. Past it the walker starts afresh.
	maxJSONNesting = 16
	// maxJSONMembers bounds an object that repeats its keys.
	maxJSONMembers = 32
	// maxJSONStrays is how many lines of other text may stand inside a document, as an unescaped message does.
	maxJSONStrays = 64
)

func (o *jsonObject) member(key string) *jsonMember {
	for i := range o.members {
		if o.members[i].key == key {
			return &o.members[i]
		}
	}
	return nil
}

func (o *jsonObject) has(key string) bool { return o.member(key) != nil }

// text returns a member's value, or "" if it is missing or null.
func (o *jsonObject) text(key string) string {
	if m := o.member(key); m != nil {
		return m.value
	}
	return ""
}

func (o *jsonObject) number(key string) Number { return numberIn(o.text(key)) }

// source returns the line of a member that the object has. If the whole object is on that line, the text is the object.
func (o *jsonObject) source(key string) Source {
	s := o.member(key).source
	if o.end > 0 {
		s.Text = s.Text[o.start:o.end]
	}
	return s
}

var _ follower = (*jsonWalker)(nil)

func (w *jsonWalker) following() bool { return len(w.open) > 0 }

// follow walks a line inside a document, and leaves it to the other readers too: a pod's status is JSON as well.
// It passes over what is not JSON, such as the lines of a trace that was unescaped.
func (w *jsonWalker) follow(l *dumpLine) bool {
	if len(l.trimmed) > 0 && bytes.IndexByte([]byte(`"{}[]`), l.trimmed[0]) >= 0 && l.Kind != Header {
		w.walk(l, 0)
		return false
	}
	w.strays++
	if w.strays > maxJSONStrays {
		w.closeAll()
	}
	return false
}

// begin walks a line with a cue, unless follow has. A prompt or a label may stand before the document.
func (w *jsonWalker) begin(l *dumpLine) {
	if w.walked == l.serial {
		return
	}
	if hasPrefix(l.trimmed, `"`) {
		w.walk(l, 0)
	} else if brace := bytes.IndexByte(l.Text, '{'); brace >= 0 {
		w.walk(l, brace)
	}
}

func (w *jsonWalker) walk(l *dumpLine, i int) {
	w.walked, w.strays = l.serial, 0
	b, key := l.Text, ""
	for i < len(b) {
		next := i + 1
		switch c := b[i]; {
		case c == '{':
			w.push(jsonObject{key: key, line: l.serial, start: i})
			key = ""
		case c == '}':
			w.pop(l.serial, next)
		case c == '"':
			end := jsonStringEnd(b, next)
			next = min(end+1, len(b))
			if at(b, skipBlanks(b, next)) == ':' {
				key = w.noteKey(b[i+1 : end])
			} else if key != "" {
				w.keep(l, key, string(appendUnescaped(nil, b[i+1:end])))
			}
		case c == ',' || c == '[':
			key = ""
		case key != "" && (isDigit(c) || c == '-' || c == 't' || c == 'f'):
			next = skipLetters(b, skipDigits(b, next))
			w.keep(l, key, string(b[i:next]))
			key = ""
		case c == 'n': // null
			key = ""
		}
		i = next
	}
}

// noteKey returns the key if it is a wanted one, and else "".
func (w *jsonWalker) noteKey(name []byte) string {
	if len(w.open) == 0 {
		w.push(jsonObject{})
	}
	i := slices.IndexFunc(w.keys, func(key string) bool { return key == string(name) })
	if i < 0 {
		return ""
	}
	return w.keys[i]
}

func (w *jsonWalker) keep(l *dumpLine, key, value string) {
	if len(w.open) == 0 {
		return
	}
	if o := &w.open[len(w.open)-1]; len(o.members) < maxJSONMembers {
		o.members = append(o.members, jsonMember{key: key, value: value, source: l.source()})
	}
}

func (w *jsonWalker) push(o jsonObject) {
	if len(w.open) == maxJSONNesting {
		w.closeAll()
	}
	slot := grow(&w.open)
	o.members = slot.members[:0]
	*slot = o
}

func (w *jsonWalker) pop(line, end int) {
	if len(w.open) == 0 {
		return
	}
	o := &w.open[len(w.open)-1]
	if o.line == line && !o.cut {
		o.end = end
	}
	w.open = w.open[:len(w.open)-1]
	w.closed(o)
}

// closeAll hands over the objects that the input left open.
func (w *jsonWalker) closeAll() {
	for len(w.open) > 0 {
		w.open[len(w.open)-1].cut = true
		w.pop(0, 0)
	}
}
