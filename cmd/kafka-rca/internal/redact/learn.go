package redact

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// lesson is something that a text taught.
type lesson struct {
	name
	what lessonType
}

type lessonType int

const (
	aName      lessonType = iota
	aPod                  // a host that is a pod or a container
	aFragment             // the start of a name, where a line was cut
	aPath                 // the path of an input
	aLookalike            // a word that holds something like a token
)

// lessons are what one goroutine has learned. Their order never matters.
type lessons struct {
	set map[lesson]bool
	// tried spares a name that every line repeats the checks.
	tried map[sighting]bool
	room  scratch
	// overflowed is set when there were too many names to keep.
	overflowed bool
}

type sighting struct {
	text string
	mark mark // without its span
}

func (l *lessons) add(what lessonType, k kind, text string) {
	if l.set == nil {
		l.set = map[lesson]bool{}
	}
	if taught := (lesson{name{k, text}, what}); !l.set[taught] {
		taught.text = strings.Clone(text) // not to keep a whole block of text alive
		l.set[taught] = true
	}
}

const unlimited = math.MaxInt

// keep adds what one goroutine has learned to what all have.
func (r *Redactor) keep(found *lessons, limit int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.learned.set == nil {
		r.learned.set = map[lesson]bool{}
	}
	if len(r.learned.set) <= limit {
		maps.Copy(r.learned.set, found.set)
	}
	r.learned.overflowed = r.learned.overflowed || len(r.learned.set) > limit
}

// Err reports whether the inputs held more names than could be learned.
func (r *Redactor) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.learned.overflowed {
		return fmt.Errorf("the input holds more than %d names; --max-names raises the limit", r.options.MaxNames)
	}
	return nil
}

func (r *Redactor) learnPassage(p passage, found *lessons) {
	if p.role == pathRole {
		found.add(aPath, "", p.text)
	}
	r.learnHidden(p.text, found)
	for line := range linesOf(p.text) {
		p.text = withoutLineEnd(line)
		r.learnLine(p, found)
	}
}

func (r *Redactor) learnLine(p passage, found *lessons) {
	if found.tried == nil {
		found.tried = map[sighting]bool{}
	}
	for _, m := range r.layoutOfPassage(p, &found.room).marks {
		text, isCut := m.in(p.text), isCutAt(p.text, int(m.end))
		if p.role == proseRole && (isStandIn(text) || (m.loose || strings.Contains(text, ".")) && r.words.has(text)) {
			continue // Our own advice says so.
		}
		if m.kind == principal && isDecimalComma(text, p.text[m.end:]) {
			continue // a GC log's "user=0,01"
		}
		m.span = span{}
		if found.tried[sighting{text, m}] && !isCut {
			continue
		}
		found.tried[sighting{text, m}] = !isCut
		switch {
		case m.kind == lookalike:
			found.add(aLookalike, "", text)
		case isCut && !isPublic(text):
			found.add(aFragment, m.kind, text)
		case !isName(m, text):
		case m.isPod:
			found.add(aPod, host, text)
		default:
			found.add(aName, m.kind, text)
		}
	}
}

// isDecimalComma reports whether text is the whole seconds of a time, whose two decimals follow in rest.
func isDecimalComma(text, rest string) bool {
	decimals, hasComma := strings.CutPrefix(rest, ",")
	return hasComma && !hasLetter(text) && len(decimals)-len(strings.TrimLeft(decimals, "0123456789")) == 2
}

// isName checks what a shape cannot show, and what only looks like a name.
func isName(m mark, text string) bool {
	switch {
	case m.kind == ip:
		return isOwnAddress(text)
	case m.kind == principal && strings.Contains(text, ".") && !hasLetter(strings.TrimSuffix(text, "s")):
		return false // a GC log's "user=0.01"
	case m.kind == host && (!hasLetter(text) || isAddress(text)):
		return false
	}
	return !isPublic(text) && (!m.loose || !isGrammar(text))
}

func (r *Redactor) layoutOfPassage(p passage, room *scratch) *layout {
	switch {
	case p.role == nameRole && p.label == string(host) && addressesIn(string(shapeOf(nil, p.text))) != nil:
		return r.layoutOf(p.text, room) // "/192.0.2.7" in a column of hosts
	case p.role == nameRole:
		return &layout{marks: marksOf(p.label, p.text, 0)}
	case p.key != "":
		return r.layoutOf(p.key+"="+p.text, room).after(len(p.key + "="))
	}
	return r.layoutOf(p.text, room)
}

// learnHidden learns each word that holds one of those that the user wants hidden.
func (r *Redactor) learnHidden(text string, found *lessons) {
	if len(r.options.Hide) == 0 {
		return
	}
	folded := foldCase(text)
	for _, word := range r.options.Hide {
		for from := 0; strings.Contains(folded[from:], word); {
			start := from + strings.Index(folded[from:], word)
			end := start + len(word)
			for !isBoundary(text, start) && !followsEscape(text, start) {
				start--
			}
			for !isBoundary(text, end) {
				end++
			}
			found.add(aName, other, text[start:end])
			from = end
		}
	}
}

func followsEscape(text string, at int) bool {
	return at >= 2 && text[at-2] == '\\' && escapeLength(text[at-2:]) == 2
}

func (r *Redactor) isToHide(n name) bool {
	return slices.ContainsFunc(r.options.Hide, func(word string) bool { return strings.Contains(foldCase(n.text), word) })
}

// foldCase returns text in lower case, with every byte at its place.
func foldCase(text string) string {
	if lower := strings.ToLower(text); len(lower) == len(text) {
		return lower
	}
	folded := []byte(text)
	for i, c := range folded {
		if isLetter(c) {
			folded[i] = c | 0x20
		}
	}
	return string(folded)
}

// settle makes known all that was learned. Whole names go first, as the rest is judged by them.
func (r *Redactor) settle() {
	_ = r.workers.Wait() // They do not fail.
	byType := map[lessonType][]name{}
	for taught := range r.learned.set {
		byType[taught.what] = append(byType[taught.what], taught.name)
	}
	r.learned.set = nil
	for _, n := range byType[aPod] {
		r.podLabels[n.text] = podLabel(n.text)
	}
	for _, n := range slices.Concat(byType[aName], byType[aPod]) {
		r.known.add(n)
	}
	r.known.sort()
	// The start of a known name shares its token. Any other fragment is a name of its own.
	later := slices.DeleteFunc(byType[aFragment], func(n name) bool { return r.known.completion(n.text) != "" })
	for _, path := range byType[aPath] {
		later = append(later, r.namesInPath(path.text)...)
	}
	for _, n := range later {
		r.known.add(n)
	}
	r.known.sort()
	for _, word := range byType[aLookalike] {
		for _, token := range tokenPattern().FindAllString(r.known.without(word.text), -1) {
			r.reserved[strings.ToLower(token)] = true
		}
	}
}
