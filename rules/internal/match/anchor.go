package match

import (
	"bytes"
	"math"
	"regexp/syntax"
	"unicode/utf8"
)

// anchor is a pattern of the shape `literal[class]+`, with an optional literal after it. The class may be a
// group, and may be counted, as in `\d{6}`. It runs as a search and a loop, several times faster than a regexp.
type anchor struct {
	name        string
	before      needle
	after       []byte
	allowed     [256]bool
	least, most int
	lazy        bool
}

// asAnchors returns one anchor for each way in which a pattern can begin, or nil if it has another shape.
func asAnchors(tree *syntax.Regexp) []*anchor {
	if tree.Op != syntax.OpConcat {
		return nil
	}
	var shape anchor
	parts := tree.Sub
	shape.after = literalOf(parts[len(parts)-1])
	if shape.after != nil {
		parts = parts[:len(parts)-1]
	}
	if !shape.repeat(parts[len(parts)-1]) {
		return nil
	}
	var anchors []*anchor
	for _, before := range plainSpellings(parts[:len(parts)-1]) {
		if before == "" {
			return nil
		}
		a := shape
		a.before = newNeedle(before)
		anchors = append(anchors, &a)
	}
	return anchors
}

// plainSpellings spells out a sequence of literals, of which some may be optional.
func plainSpellings(parts []*syntax.Regexp) []string {
	all := []string{""}
	for _, part := range parts {
		switch {
		case part.Op == syntax.OpLiteral:
			all = joined(all, spellings(part))
		case part.Op == syntax.OpQuest && literalOf(part.Sub[0]) != nil:
			all = joined(all, []string{string(literalOf(part.Sub[0])), ""})
		default:
			return nil
		}
	}
	return all
}

// repeat takes the class and its count from the part of a pattern that holds them.
func (a *anchor) repeat(part *syntax.Regexp) bool {
	if part.Op == syntax.OpCapture {
		a.name, part = part.Name, part.Sub[0]
	}
	a.lazy = part.Flags&syntax.NonGreedy != 0
	switch {
	case a.lazy && a.after == nil:
		return false
	case part.Op == syntax.OpPlus:
		a.least, a.most = 1, math.MaxInt
		return a.allow(part.Sub[0])
	case part.Op == syntax.OpRepeat && part.Min > 0 && part.Max >= part.Min:
		a.least, a.most = part.Min, part.Max
		return a.allow(part.Sub[0]) && !a.allowed[utf8.RuneSelf] // It counts bytes, and a regexp characters.
	default:
		return false
	}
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
		n := a.before.index(text)
		if n < 0 {
			return nil
		}
		rest, end := text[n+len(a.before.text):], 0
		for end < min(len(rest), a.most) && a.allowed[rest[end]] {
			end++
			if a.lazy && end >= a.least && bytes.HasPrefix(rest[end:], a.after) {
				return rest[:end]
			}
		}
		for ; end >= a.least && !a.lazy; end-- {
			if bytes.HasPrefix(rest[end:], a.after) {
				return rest[:end]
			}
		}
		text = text[n+1:]
	}
}
