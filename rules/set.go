// Package rules diagnoses saved Kafka logs and command output.
//
// [Load] gives the built-in catalogue, with a team's own rules on top if there are any, and
// [Set.Analyze] turns named readers into a [Report]. The package opens no file, prints nothing
// and reads no clock. Its memory does not grow with the size of the logs, and every text in a
// Report has had its secrets masked and its control characters removed.
package rules

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/spec"
)

//go:embed catalog
var embedded embed.FS

// predecoded only makes the start quicker. If it is stale, the rules that have changed are read from their YAML.
//
//go:generate go run ./internal/predecode
//go:embed catalog.gob
var predecoded []byte

// Set is a catalogue that is ready for use. It is safe for concurrent use.
type Set struct {
	engine  *diagnose.Engine
	folders []spec.Folder
}

// Folder is a tree of YAML rule files. Name stands before each file's name in messages.
type Folder struct {
	Name  string
	Files fs.FS
}

// Load returns the built-in rules and those in the folders. A rule replaces an earlier one with
// the same id. The error lists every mistake, one on each line, with its file and line.
func Load(folders ...Folder) (*Set, error) {
	builtIn, err := fs.Sub(embedded, "catalog")
	if err != nil {
		return nil, err
	}
	all := []spec.Folder{{Name: "catalog", Files: builtIn, BuiltIn: true, Trusted: true, Predecoded: predecoded}}
	for _, folder := range folders {
		all = append(all, spec.Folder{Name: folder.Name, Files: folder.Files})
	}
	return load(all)
}

func load(folders []spec.Folder) (*Set, error) {
	engine, err := diagnose.Load(folders...)
	if err != nil {
		return nil, err
	}
	return &Set{engine: engine, folders: folders}, nil
}

// Rule describes one condition. Its advice has placeholders where a report has the customer's values.
type Rule struct {
	ID          string
	Kind        string // cause, effect, state or harmless
	Family      string // such as storage; "custom" for a rule from a Folder
	Title       string
	Impact      Impact
	Explanation string
	Confirm     []string // shell commands
	Warnings    []string
	Fix         []string
	Collect     []string
	Settings    []string
	Messages    []string // texts that its signals look for
	LeadsTo     []string
}

// Rules returns every rule, sorted by id.
func (s *Set) Rules() []Rule {
	all := make([]Rule, len(s.engine.Catalog.Conditions))
	for i, c := range s.engine.Catalog.Conditions {
		all[i] = s.describe(c)
	}
	return all
}

// Rule returns the rule with this id. If there is none, the error suggests the nearest.
func (s *Set) Rule(id string) (Rule, error) {
	if c := s.engine.Catalog.Get(id); c != nil {
		return s.describe(c), nil
	}
	if near := spec.Closest(id, s.engine.Catalog.IDs()); near != "" {
		return Rule{}, fmt.Errorf("no rule has the id %q; did you mean %q?", id, near)
	}
	return Rule{}, fmt.Errorf("no rule has the id %q; `kafka-rca rules list` shows them all", id)
}

// RuleFile returns the YAML file of the rule with this id, as [Set.Rule] finds it.
func (s *Set) RuleFile(id string) ([]byte, error) {
	if _, err := s.Rule(id); err != nil {
		return nil, err
	}
	return s.engine.Catalog.Get(id).Source()
}

func (s *Set) describe(c *spec.Condition) Rule {
	advice := narrate.General(c)
	rule := Rule{
		ID: c.ID, Kind: string(c.Kind), Family: c.Family, Title: c.Title, Impact: Impact(c.Impact), Explanation: c.Prose().Explain,
		Confirm: list(advice.Confirm), Warnings: list(advice.Warnings), Fix: list(advice.Fix), Collect: list(advice.Collect),
		Settings: slices.Clone(c.Settings),
		LeadsTo:  each(s.engine.Catalog.LinksFrom(c.ID), func(link spec.Link) string { return link.ID }),
	}
	for _, signal := range c.Signals {
		rule.Messages = appendNew(rule.Messages, signal.Any...)
	}
	return rule
}
