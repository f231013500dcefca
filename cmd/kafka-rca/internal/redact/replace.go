package redact

import (
	"slices"
	"strings"
)

var (
	// javaName matches a class with its package, and the rest of a stack frame.
	javaName     = pattern(`\b(?:java|javax|jdk|sun|scala|kafka|org|com|io|net)(?:\.[a-z_]\w*)*\.[A-Z][\w$.]*(?:\(\w+\.\w+(?::\d+)?\))?`)
	settingKey   = pattern(`^\s*[a-z][a-z0-9]*(?:\.[a-z0-9]+)+ ?=`)
	asPartition  = pattern(`^-\d+(?:$|[^\w-])`)
	asWordBefore = pattern(`(?:[\w:,.\]] |[./_-])$`)
	asWordAfter  = pattern(`^(?: [\w(/]|[./_-]\w|[.,:] |\.?$)`)
)

// line is a passage while its names are being replaced.
type line struct {
	passage
	sightings []sighting
	kept      [][]int // class names, setting keys, ids and tool names, whose parts are no names
}

func (r *redactor) replace(p passage) string {
	l := &line{passage: p, sightings: r.sightings[p], kept: r.keptSpans(p.text)}
	var out strings.Builder
	for at := 0; at < len(p.text); {
		n, length := r.nameAt(l, at)
		if length == 0 {
			out.WriteByte(p.text[at])
			at++
			continue
		}
		token := r.tokens.tokenFor(n, r.known.has)
		out.WriteString(token)
		at += length
		if gap := len(p.text[at:]) - len(strings.TrimLeft(p.text[at:], " ")); gap > 1 { // Keep a table's columns in line.
			out.WriteString(strings.Repeat(" ", max(1, gap+length-len(token))))
			at += gap
		}
	}
	return out.String()
}

func (r *redactor) keptSpans(text string) [][]int {
	kept := append(javaName().FindAllStringIndex(text, -1), settingKey().FindAllStringIndex(text, -1)...)
	for _, at := range compoundWord().FindAllStringIndex(text, -1) {
		if word := text[at[0]:at[1]]; r.words.has(word) || isPublic(partitionNumber().ReplaceAllString(word, "")) {
			kept = append(kept, at)
		}
	}
	return kept
}

// nameAt returns the name that starts at l.text[at] and its length there, which is 0 if there is none.
func (r *redactor) nameAt(l *line, at int) (name, int) {
	if !isBoundary(l.text, at) {
		return name{}, 0
	}
	if fragment, _, cut := strings.Cut(l.text[at:], "…"); cut {
		fragment = strings.TrimSuffix(fragment, " ")
		if whole := r.known.completion(fragment); whole != "" && whole != fragment && !l.keeps(at, at+len(fragment)) {
			return r.known.bySpelling[whole][0], len(fragment)
		}
	}
	matches := r.known.matchesAt(l.text, at)
	// A form knows best: "partition kafka-1" is of the topic kafka, even if there is such a host.
	marked := l.longestSighting(at, func(n name) bool {
		return slices.Contains(matches, n.text) && slices.Contains(r.known.bySpelling[n.text], n)
	})
	for _, spelling := range matches {
		end := at + len(spelling)
		if spelling == marked.text || marked.kind == topic && asPartition().MatchString(l.text[at+len(marked.text):]) {
			return marked, len(marked.text)
		}
		n := r.known.bySpelling[spelling][0]
		if !l.keeps(at, end) && (!r.words.isOrdinary(spelling) || l.readsAsName(n, at, end)) {
			return n, len(spelling)
		}
	}
	return name{}, 0
}

func (l *line) longestSighting(at int, accept func(name) bool) (longest name) {
	for _, s := range l.sightings {
		if s.start == at && len(s.text) > len(longest.text) && accept(s.name) {
			longest = s.name
		}
	}
	return longest
}

func (l *line) keeps(start, end int) bool {
	return slices.ContainsFunc(l.kept, func(span []int) bool { return span[0] <= start && end <= span[1] && end-start < span[1]-span[0] })
}

// readsAsName decides for a name such as "log" or "data" where no form marks it. To replace the
// word in "Rolled new log segment" would garble the line, and give the name away too.
func (l *line) readsAsName(n name, start, end int) bool {
	before, after := l.text[max(0, start-2):start], l.text[end:]
	switch {
	case !strings.ContainsFunc(n.text, isLetter):
		return false
	case n.kind == topic && asPartition().MatchString(after):
		return !strings.HasSuffix(before, "-")
	case l.role == proseRole:
		return false
	case l.role == pathRole:
		return n.kind == home
	}
	inCompound := strings.ContainsAny(before[max(0, len(before)-1):], "./_-") || len(after) > 1 && strings.Contains("./_-", after[:1]) && isAlphanumeric(after[1])
	inSentence := (start == 0 || asWordBefore().MatchString(before)) && asWordAfter().MatchString(after)
	return !inCompound && !inSentence && !strings.HasPrefix(after, "=")
}
