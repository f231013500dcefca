package match

import (
	"bytes"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// capture takes named values out of a line. Patterns compile on first use, as most runs need few.
type capture struct {
	names   []string
	anchor  func() *anchor // gives nil if the pattern has another shape
	pattern *pattern
}

// anchor is a pattern of the shape `literal(?P<name>[class]+)`, with an optional literal after it.
// It runs as a search and a loop, several times faster than a regexp. That matters for the
// captures that name a subject, which run on every matching record of a flood.
type anchor struct {
	name          string
	before, after []byte
	allowed       [256]bool
	lazy          bool
}

func newCapture(source string) *capture {
	var names []string
	for _, group := range strings.Split(strings.ReplaceAll(source, "(?P<", "(?<"), "(?<")[1:] {
		name, _, _ := strings.Cut(group, ">")
		names = append(names, name)
	}
	return &capture{names: names, pattern: newPattern(source), anchor: sync.OnceValue(func() *anchor { return asAnchor(source) })}
}

func (c *capture) gives(name string) bool { return slices.Contains(c.names, name) }

// each calls yield with the values that the pattern finds in text.
func (c *capture) each(text []byte, yield func(name string, value []byte)) {
	a := c.anchor()
	if a != nil {
		value := a.find(text)
		if value != nil {
			yield(a.name, value)
		}
		return
	}
	for i, value := range c.pattern.groups(text) {
		name := c.pattern.regexp().SubexpNames()[i]
		if name != "" && len(value) > 0 {
			yield(name, value)
		}
	}
}

func asAnchor(source string) *anchor {
	tree, err := syntax.Parse(source, syntax.Perl)
	if err != nil || tree.Op != syntax.OpConcat || len(tree.Sub) > 3 || tree.Sub[1].Op != syntax.OpCapture {
		return nil
	}
	a := &anchor{name: tree.Sub[1].Name, before: literalOf(tree.Sub[0])}
	if len(tree.Sub) == 3 {
		if a.after = literalOf(tree.Sub[2]); a.after == nil {
			return nil
		}
	}
	repeat := tree.Sub[1].Sub[0]
	if a.before == nil || repeat.Op != syntax.OpPlus || !a.allow(repeat.Sub[0]) {
		return nil
	}
	if a.lazy = repeat.Flags&syntax.NonGreedy != 0; a.lazy && a.after == nil {
		return nil
	}
	return a
}

func literalOf(tree *syntax.Regexp) []byte {
	if tree.Op != syntax.OpLiteral || tree.Flags&syntax.FoldCase != 0 {
		return nil
	}
	return []byte(string(tree.Rune))
}

// allow fills the byte table, which can stand for a class only if that holds all of non-ASCII or none.
func (a *anchor) allow(class *syntax.Regexp) bool {
	ranges := class.Rune
	if class.Op == syntax.OpAnyCharNotNL {
		ranges = []rune{0, '\n' - 1, '\n' + 1, utf8.MaxRune}
	} else if class.Op != syntax.OpCharClass {
		return false
	}
	for i := 0; i < len(ranges); i += 2 {
		low, high := ranges[i], ranges[i+1]
		if high >= utf8.RuneSelf && (low > utf8.RuneSelf || high != utf8.MaxRune) {
			return false
		}
		for c := low; c <= min(high, 255); c++ {
			a.allowed[c] = true
		}
	}
	return true
}

func (a *anchor) find(text []byte) []byte {
	for {
		n := bytes.Index(text, a.before)
		if n < 0 {
			return nil
		}
		rest, end := text[n+len(a.before):], 0
		for end < len(rest) && a.allowed[rest[end]] {
			if end++; a.lazy && bytes.HasPrefix(rest[end:], a.after) {
				return rest[:end]
			}
		}
		for ; end > 0 && !a.lazy; end-- {
			if bytes.HasPrefix(rest[end:], a.after) {
				return rest[:end]
			}
		}
		text = text[n+1:]
	}
}
