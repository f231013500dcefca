package parse

import (
	"regexp"
	"sync"
)

// pattern is a regexp that is compiled at its first use. A run meets few formats, and should not wait for the others.
type pattern func() *regexp.Regexp

func newPattern(expression string) pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func (p pattern) matches(text string) bool { return p().MatchString(text) }

// find returns the first match and its groups, or nil.
func (p pattern) find(text string) []string { return p().FindStringSubmatch(text) }

func (p pattern) findAll(text string) [][]string { return p().FindAllStringSubmatch(text, -1) }
