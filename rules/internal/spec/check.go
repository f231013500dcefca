package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	idPattern = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)
	// Placeholder matches a "{dir}" in advice.
	Placeholder = regexp.MustCompile(`\{([a-z][a-z_]*)\}`)
)

// checker collects the mistakes of one condition.
type checker struct {
	*Condition
	mistakes []error
}

func (c *checker) require(ok bool, path, format string, args ...any) {
	if !ok {
		c.mistakes = append(c.mistakes, c.Mistake(path, format, args...))
	}
}

func oneOf[T ~string](c *checker, path string, value T, allowed ...T) {
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	c.require(slices.Contains(allowed, value), path, "%s cannot be %q; %s", keyOf(path), value, choices(string(value), names))
}

// check finds the mistakes that need no other rule to be seen.
func (c *Condition) check(vocabulary Vocabulary) []error {
	k := &checker{Condition: c}
	k.require(idPattern.MatchString(c.ID), "id", `"id" must be lower-case words joined by hyphens, such as proxy-reset`)
	k.require(c.ID != "none" && c.ID != "undetermined", "id", "this id is a verdict of its own; choose another")
	oneOf(k, "kind", c.Kind, Cause, Effect, State, Harmless)
	oneOf(k, "subject", c.Subject,
		OfNode, OfPeer, OfGroup, OfCluster, OfClient, OfTask, OfConnector, OfApplication, OfTopic, OfPartition)
	oneOf(k, "impact", c.Impact, impacts...)
	if c.Does != "" {
		oneOf(k, "does", c.Does, deeds...)
	}
	for i, factor := range c.Factors {
		oneOf(k, fmt.Sprintf("factors.%d", i), factor, vocabulary.Factors...)
	}
	k.require(c.HarmlessFor == 0 || c.Kind == Harmless, "harmless_for", `only a harmless rule has "harmless_for"`)
	k.require(c.Title != "", "title", `"title" is missing; say in one clause what is wrong`)
	if c.Kind == Cause {
		k.require(c.Prose().Explain != "", "explain", `a cause needs "explain": what happens, and why`)
		k.require(len(c.Prose().Fix) > 0, "fix", `a cause needs "fix": the steps, in a safe order`)
	}
	values := slices.Concat(vocabulary.Values, vocabulary.Raised[c.ID].Values, k.checkCaptures("capture", c.Capture))
	var ids []string
	for i, s := range c.Signals {
		path := fmt.Sprintf("signals.%d", i)
		k.require(idPattern.MatchString(s.ID) && !slices.Contains(ids, s.ID), path+".id", `a signal needs an "id" of its own, in lower case with hyphens`)
		ids = append(ids, s.ID)
		k.checkSignal(path, s)
		values = append(values, k.checkCaptures(path+".capture", s.Capture)...)
		values = append(values, k.checkBug(path+".bug", s.Bug)...)
	}
	k.checkAdvice(values)
	k.checkLinks("leads_to", c.LeadsTo)
	k.checkLinks("follows", c.Follows)
	k.checkLinks("preceded_by", c.PrecededBy)
	for i, example := range c.Examples {
		k.require(example.Name != "" && example.Input != "", fmt.Sprintf("examples.%d", i), `an example needs "name", "want" and "input"`)
	}
	return k.mistakes
}

func (c *checker) checkSignal(path string, s *Signal) {
	oneOf(c, path+".confidence", s.Confidence, confidences...)
	for i, role := range s.Roles {
		oneOf(c, fmt.Sprintf("%s.roles.%d", path, i), role, ruleRoles...)
	}
	c.require(s.Within == 0 || s.AtLeast > 1 || s.Unless != "", path+".within", `"within" is the window for "at_least" or "unless"`)
	c.require(s.Unless == "" || s.Within > 0, path+".unless", `"unless" needs "within": how soon that must follow`)
	c.require(s.Until == "" || s.Lasts > 0, path+".until", `"until" needs "lasts": how long it may take`)
	c.require(len(s.Any)+len(s.Errors) > 0, path, `a signal needs "any": a list of texts, one of which must be in the record`)
	for i, literal := range s.Any {
		at := fmt.Sprintf("%s.any.%d", path, i)
		c.require(len(literal) >= MinLiteral, at, "%q is shorter than %d bytes; add the words around it, and quote text that holds a comma", literal, MinLiteral)
		c.require(!strings.Contains(literal, "\n"), at, "%q spans lines; put the second line under \"with\"", literal)
	}
	texts := slices.Concat(s.With, s.None, s.Mentions, s.Frames, s.NotFrames, s.ThrownIn, s.ThrownOutside)
	c.require(!slices.Contains(texts, ""), path, "an empty text is in every record; remove it")
	_, err := regexp.Compile(s.Match)
	c.require(err == nil, path+".match", "%v; the syntax is Go's (RE2)", err)
}

func (c *checker) checkCaptures(path string, patterns []string) (names []string) {
	for i, pattern := range patterns {
		at := fmt.Sprintf("%s.%d", path, i)
		compiled, err := regexp.Compile(pattern)
		c.require(err == nil, at, "%v; the syntax is Go's (RE2)", err)
		if err != nil {
			continue
		}
		named := slices.DeleteFunc(slices.Clone(compiled.SubexpNames()), func(name string) bool { return name == "" })
		c.require(len(named) > 0, at, `this capture names nothing; write (?P<name>\S+) around the value`)
		names = append(names, named...)
	}
	return names
}

func (c *checker) checkAdvice(values []string) {
	for path, text := range c.texts() {
		c.require(text.Text != "" || len(text.When) == 0, path, `"when" needs a "text" beside it`)
		for _, m := range Placeholder.FindAllStringSubmatch(text.Text, -1) {
			c.require(slices.Contains(values, m[1]), path, "no capture gives %s; %s", m[0], choices(m[1], values))
		}
	}
}

func (c *checker) checkLinks(key string, links []Link) {
	for i, link := range links {
		path := fmt.Sprintf("%s.%d", key, i)
		oneOf(c, path+".join", link.Join, SameNode, SameGroup, AnyPlace)
		c.require(link.Within > 0, path, `a link needs "within", such as 10m: how long after the one the other can come`)
	}
}
