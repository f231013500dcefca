package match

import (
	"bytes"
	"math"
	"regexp/syntax"
	"unicode/utf8"
)

// anchor is a pattern of the shape `before(?:optional)?[class]+after`, of which the second and the last part may be
// missing. The class may be a group, and may be counted, as in `\d{6}`.
// It runs as a search and a loop, several times faster than a regexp.
type anchor struct {
	name        string
	before      needle
	optional    []byte
	after       []byte
	allowed     byteClass
	least, most int
	lazy        bool
}

// asAnchor returns nil if a pattern has another shape.
func asAnchor(tree *syntax.Regexp) *anchor {
	if tree.Op != syntax.OpConcat {
		return nil
	}
	a, parts := &anchor{}, tree.Sub
	a.after = literalOf(parts[len(parts)-1])
	if a.after != nil {
		parts = parts[:len(parts)-1]
	}
	if len(parts) == 3 && parts[1].Op == syntax.OpQuest && parts[1].Flags&syntax.NonGreedy == 0 {
		a.optional = literalOf(parts[1].Sub[0])
	}
	before := spellings(parts[0])
	hasShape := parts[0].Op == syntax.OpLiteral && before != nil && (len(parts) == 2 || a.optional != nil)
	if !hasShape || !a.repeat(parts[len(parts)-1]) {
		return nil
	}
	a.before = newNeedle(before[0])
	return a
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
		return a.allowed.fill(part.Sub[0])
	case part.Op == syntax.OpRepeat && part.Min > 0 && part.Max >= part.Min:
		a.least, a.most = part.Min, part.Max
		return a.allowed.fill(part.Sub[0]) && !a.allowed[utf8.RuneSelf] // It counts bytes, and a regexp characters.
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

// find returns what the class matches in the first match, or nil.
func (a *anchor) find(text []byte) []byte {
	for {
		n := a.before.index(text)
		if n < 0 {
			return nil
		}
		rest := text[n+len(a.before.text):]
		if a.optional != nil && bytes.HasPrefix(rest, a.optional) {
			if value := a.valueAt(rest[len(a.optional):]); value != nil {
				return value
			}
		}
		if value := a.valueAt(rest); value != nil {
			return value
		}
		text = text[n+1:]
	}
}

func (a *anchor) valueAt(text []byte) []byte {
	end := 0
	for _, c := range text[:min(len(text), a.most)] {
		if !a.allowed[c] {
			break
		}
		end++
		if a.lazy && end >= a.least && bytes.HasPrefix(text[end:], a.after) {
			return text[:end]
		}
	}
	for ; end >= a.least && !a.lazy; end-- {
		if bytes.HasPrefix(text[end:], a.after) {
			return text[:end]
		}
	}
	return nil
}
