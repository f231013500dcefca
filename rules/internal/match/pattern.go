package match

import (
	"regexp"
	"regexp/syntax"
	"sync"
)

// pattern is a regexp with two short cuts: a simple one runs as an anchor, and any other stands behind a
// guard. Most patterns are never compiled, because no text gets past those.
type pattern struct {
	plan   func() *plan
	regexp func() *regexp.Regexp
}

type plan struct {
	anchor *anchor // nil for a pattern of another shape
	guard  guard
}

// newPattern takes a regexp that spec has checked.
func newPattern(source string) *pattern {
	return &pattern{
		regexp: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) }),
		plan:   sync.OnceValue(func() *plan { return planFor(source) }),
	}
}

func planFor(source string) *plan {
	tree, err := syntax.Parse(source, syntax.Perl)
	if err != nil {
		return &plan{}
	}
	return &plan{anchor: asAnchor(tree), guard: newGuard(tree)}
}

func (p *pattern) matches(text []byte) bool {
	plan := p.plan()
	if plan.anchor != nil {
		return plan.anchor.find(text) != nil
	}
	return plan.guard.admits(text) && p.regexp().Match(text)
}

// groups returns the first match and its groups, or nil.
func (p *pattern) groups(text []byte) [][]byte {
	if !p.plan().guard.admits(text) {
		return nil
	}
	return p.regexp().FindSubmatch(text)
}
