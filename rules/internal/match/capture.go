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
	anchors := c.pattern.plan().anchors
	if len(anchors) == 1 { // Several would not say which match is the first.
		value := anchors[0].find(text)
		if value != nil && anchors[0].name != "" {
			yield(anchors[0].name, value)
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
