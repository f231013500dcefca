package match

import (
	"bytes"
	"regexp"
	"regexp/syntax"
	"slices"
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
