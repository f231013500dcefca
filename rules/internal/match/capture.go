package match

import (
	"slices"
	"strings"
)

// capture takes named values out of a line. Patterns compile on first use, as most runs need few.
type capture struct {
	names   []string
	pattern *pattern
}

func newCapture(source string) *capture {
	var names []string
	for _, group := range strings.Split(strings.ReplaceAll(source, "(?P<", "(?<"), "(?<")[1:] {
		name, _, _ := strings.Cut(group, ">")
		names = append(names, name)
	}
	return &capture{names: names, pattern: newPattern(source)}
}

func (c *capture) gives(name string) bool { return slices.Contains(c.names, name) }

// each calls yield with the values that the pattern finds in text.
func (c *capture) each(text []byte, yield func(name string, value []byte)) {
	if a := c.pattern.plan().anchor; a != nil {
		value := a.find(text)
		if value != nil && a.name != "" {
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
