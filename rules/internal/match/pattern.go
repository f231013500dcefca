package match

import (
	"bytes"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
)

// pattern is a regexp behind a guard: the literals of which any match must hold one. A search for
// those is many times faster, and most patterns are never compiled because no text gets past it.
type pattern struct {
	guard  func() []string // empty if any text may match
	regexp func() *regexp.Regexp
}

// newPattern takes a regexp that spec has checked.
func newPattern(source string) *pattern {
	return &pattern{
		regexp: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) }),
		guard: sync.OnceValue(func() []string {
			tree, err := syntax.Parse(source, syntax.Perl)
			if err != nil {
				return nil
			}
			return neededLiterals(tree)
		}),
	}
}

func (p *pattern) mayMatch(text []byte) bool {
	guard := p.guard()
	return len(guard) == 0 || slices.ContainsFunc(guard, func(literal string) bool { return bytes.Contains(text, []byte(literal)) })
}

func (p *pattern) matches(text []byte) bool { return p.mayMatch(text) && p.regexp().Match(text) }

// groups returns the first match and its groups, or nil.
func (p *pattern) groups(text []byte) [][]byte {
	if !p.mayMatch(text) {
		return nil
	}
	return p.regexp().FindSubmatch(text)
}

// neededLiterals returns texts of which every match holds one, or nil if it knows none.
func neededLiterals(tree *syntax.Regexp) []string {
	switch tree.Op {
	case syntax.OpLiteral:
		literal := string(literalOf(tree))
		if literal == "" || strings.ContainsRune(literal, '\uFFFD') { // That also matches any broken byte.
			return nil
		}
		return []string{literal}
	case syntax.OpCapture, syntax.OpPlus:
		return neededLiterals(tree.Sub[0])
	case syntax.OpConcat:
		return rarestLiterals(tree.Sub)
	case syntax.OpAlternate:
		return literalsOfEach(tree.Sub)
	default:
		return nil
	}
}

// rarestLiterals chooses the part whose shortest literal is longest.
func rarestLiterals(parts []*syntax.Regexp) []string {
	var best []string
	bestLen := 0
	for _, part := range parts {
		literals := neededLiterals(part)
		if len(literals) == 0 {
			continue
		}
		shortest := slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) })
		if len(shortest) > bestLen {
			best, bestLen = literals, len(shortest)
		}
	}
	return best
}

func literalsOfEach(choices []*syntax.Regexp) []string {
	var all []string
	for _, choice := range choices {
		literals := neededLiterals(choice)
		if len(literals) == 0 {
			return nil
		}
		all = append(all, literals...)
	}
	return all
}
