package spec

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Fact is a name for something that is known to hold, such as "kraft".
type Fact string

// VersionFact matches the facts "from 3.7" and "before 3.7.1".
var VersionFact = regexp.MustCompile(`^(from|before) (\d+(?:\.\d+){1,3})$`)

// SettingFact matches a fact such as "auto.offset.reset=earliest".
var SettingFact = regexp.MustCompile(`^([a-z][a-z0-9.]*)=(\S+)$`)

// Text is a sentence or a command of a rule. In a file it is plain text, or {when: [facts], text: ...}.
type Text struct {
	When []string `yaml:"when"` // all must hold; "not kraft" holds unless kraft is known to
	Text string   `yaml:"text"`
}

// UnmarshalYAML reads either form.
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	if !isConditional(node) {
		return node.Decode(&t.Text)
	}
	type keys Text // without this method
	return node.Decode((*keys)(t))
}

// isConditional tells the second form from a sentence that YAML took for a mapping because it holds ": ".
func isConditional(node *yaml.Node) bool {
	isKey := func(n *yaml.Node) bool { return n.Value == "when" || n.Value == "text" }
	return node.Kind == yaml.MappingNode && slices.ContainsFunc(node.Content, isKey)
}

// Applies reports whether all that the text asks for holds.
func (t Text) Applies(holds func(Fact) bool) bool {
	for _, term := range t.When {
		fact, negated := strings.CutPrefix(term, "not ")
		if holds(Fact(fact)) == negated {
			return false
		}
	}
	return true
}

// texts yields every text of a rule with its path in the file.
func (c *Condition) texts() iter.Seq2[string, Text] {
	keys := []string{"summary", "notes", "confirm", "warn", "fix", "collect"}
	p := c.Prose()
	lists := [][]Text{p.Summary, p.Notes, p.Confirm, p.Warn, p.Fix, p.Collect}
	return func(yield func(string, Text) bool) {
		for k, list := range lists {
			for i, text := range list {
				if !yield(fmt.Sprintf("%s.%d", keys[k], i), text) {
					return
				}
			}
		}
	}
}
