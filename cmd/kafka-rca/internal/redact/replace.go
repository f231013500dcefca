package redact

import (
	"slices"
	"strings"
)

// replacer holds what one goroutine needs to replace names.
type replacer struct {
	*Redactor
	inBundle bool            // see label.go
	left     map[string]bool // the known names that were left somewhere; may be nil

	line   passage
	layout *layout // of line; nil until a name is found in it
	room   scratch
	ends   []int
}

func (r *replacer) passage(p passage) string {
	if p.role == pathRole {
		return string(r.appendLine(nil, p))
	}
	var out []byte
	for line := range linesOf(p.text) {
		p.text = line
		out = r.appendLine(out, p)
	}
	return string(out)
}

func (r *replacer) lines(out []byte, text string) []byte {
	for line := range linesOf(text) {
		out = r.appendLine(out, passage{text: line})
	}
	return out
}

func (r *replacer) appendLine(out []byte, p passage) []byte {
	whole, text := p.text, withoutLineEnd(p.text)
	r.line, r.layout = p, nil
	r.line.text = text
	isCut := strings.Contains(text, "…")
	copied, shift := 0, 0
	for at := r.known.nextStart(text, 0); at < len(text); {
		n, end := r.nameAt(at, isCut)
		if end == 0 {
			at = r.known.startAfter(text, at)
			continue
		}
		token := r.spell(n)
		out, shift = appendAligned(out, text[copied:at], shift)
		out, shift = append(out, token...), shift+len(token)-(end-at)
		copied, at = end, r.known.nextStart(text, end)
	}
	out, _ = appendAligned(out, whole[copied:], shift)
	return out
}

// appendAligned keeps a table's columns in line. The cell that text goes on with has grown by shift.
// It returns the shift that is left for later.
func appendAligned(out []byte, text string, shift int) ([]byte, int) {
	const minGap = 2 // A single space is no gap between columns.
	if shift == 0 {
		return append(out, text...), 0
	}
	cell := strings.IndexByte(text, ' ')
	if cell < 0 {
		return append(out, text...), shift
	}
	rest := strings.TrimLeft(text[cell:], " ")
	gap := len(text) - cell - len(rest)
	if gap < minGap {
		return append(out, text...), 0
	}
	out = append(out, text[:cell]...)
	out = append(out, strings.Repeat(" ", max(minGap, gap-shift))...)
	return append(out, rest...), 0
}

func (r *replacer) spell(n name) string {
	if r.inBundle && n.kind == host {
		return r.tokenFor(n) + r.podLabels[n.text]
	}
	return r.standIn(n)
}

// nameAt returns the name that starts at this place of the line, and its end, which is 0 if there is none.
func (r *replacer) nameAt(at int, isCut bool) (name, int) {
	text := r.line.text
	if isCut {
		if n, end := r.fragmentAt(at); end > 0 {
			return n, end
		}
	}
	r.ends = r.known.endsAt(r.ends[:0], text, at)
	if len(r.ends) == 0 {
		return name{}, 0
	}
	if names := r.known.bySpelling[text[at:r.ends[0]]]; len(r.ends) == 1 && len(names) == 1 && r.isPlain(at, r.ends[0]) {
		return names[0], r.ends[0]
	}
	// A form knows best: "partition kafka-1" is of the topic kafka, even if there is such a host.
	marked, markedEnd := r.markedAt(at)
	for _, end := range slices.Backward(r.ends) {
		if end == markedEnd || marked.kind == topic && startsPartitionNumber(text[markedEnd:]) && !r.isMarked(at, end) {
			return marked, markedEnd
		}
		if n := r.known.bySpelling[text[at:end]][0]; r.readsAsName(n, at, end) {
			return n, end
		}
	}
	if r.left != nil && !r.left[text[at:r.ends[0]]] {
		r.left[strings.Clone(text[at:r.ends[0]])] = true
	}
	return name{}, 0
}

// isPlain reports whether a known name is a word of its own and none of Kafka's. Most are, and
// are replaced whatever the forms say, so their lines need no layout.
func (r *replacer) isPlain(start, end int) bool {
	text := r.line.text
	word, after := text[start:end], text[end:]
	isInLongerWord := endsInAny(text[:start], "._-$(") || startsWithAny(after, "._-") && !startsPartitionNumber(after)
	return !isInLongerWord && r.words.messages[word] == nil && !r.words.isOrdinary(word)
}

// fragmentAt finds the start of a name where a long line was cut.
func (r *replacer) fragmentAt(at int) (name, int) {
	const longestName = 256
	fragment, _, cut := strings.Cut(r.line.text[at:min(len(r.line.text), at+longestName)], "…")
	fragment = strings.TrimSuffix(fragment, " ")
	if whole := r.known.completion(fragment); cut && whole != "" && whole != fragment && !r.isKept(at, at+len(fragment)) {
		return r.known.bySpelling[whole][0], at + len(fragment)
	}
	return name{}, 0
}

func (r *replacer) lineLayout() *layout {
	if r.layout == nil {
		r.layout = r.layoutOfPassage(r.line, &r.room)
	}
	return r.layout
}

// markedAt returns the longest known name that a form marks at this place, and its end.
func (r *replacer) markedAt(at int) (marked name, end int) {
	for _, m := range r.lineLayout().marksAt(at) {
		n := name{m.kind, m.in(r.line.text)}
		if int(m.end) <= end || !slices.Contains(r.known.bySpelling[n.text], n) {
			continue
		}
		if !m.loose || !r.words.isInMessage(r.line.text, at, int(m.end)) {
			marked, end = n, int(m.end)
		}
	}
	return marked, end
}

func (r *replacer) isMarked(start, end int) bool {
	return slices.ContainsFunc(r.lineLayout().marksAt(start), func(m mark) bool { return int(m.end) == end })
}

func (r *replacer) isKept(start, end int) bool {
	word := spanOf(start, end)
	return slices.ContainsFunc(r.lineLayout().kept, func(s span) bool {
		return s.start <= word.start && word.end <= s.end && s != word
	})
}

// readsAsName decides for a known name where no form marks it.
func (r *replacer) readsAsName(n name, start, end int) bool {
	text := r.line.text
	switch {
	case r.isToHide(n):
		return true
	case r.isKept(start, end), r.words.isInMessage(text, start, end):
		return false
	}
	return !r.words.isOrdinary(text[start:end]) || standsApart(n, r.line.role, text[max(0, start-2):start], text[end:])
}
