// Package spec is the rule format: one YAML file for each condition. It loads files strictly
// and reports every mistake with its file, its line and a hint.
package spec

import (
	"io/fs"
	"slices"
	"time"
)

// Condition is one rule file. docs/rules.md describes each key.
type Condition struct {
	ID          string        `yaml:"id"`
	Kind        Kind          `yaml:"kind"`
	Title       string        `yaml:"title"`
	Written     Prose         `yaml:",inline"` // Use Prose, as this may not be read yet.
	Subject     Subject       `yaml:"subject"`
	Roles       []Role        `yaml:"roles"`
	Impact      Impact        `yaml:"impact"`
	Does        Deed          `yaml:"does"`
	Routine     bool          `yaml:"routine"`
	Persists    bool          `yaml:"persists"`
	StartOnly   bool          `yaml:"start_only"`
	HarmlessFor time.Duration `yaml:"harmless_for"`
	Settings    []string      `yaml:"settings"`
	Factors     []string      `yaml:"factors"`
	Capture     []string      `yaml:"capture"`
	WordsOf     string        `yaml:"source"`
	Signals     []*Signal     `yaml:"signals"`
	Overrides   []string      `yaml:"overrides"`
	Like        []string      `yaml:"like"`
	LeadsTo     []Link        `yaml:"leads_to"` // Use Catalog.LinksFrom, as this may not be read yet.
	Follows     []Link        `yaml:"follows"`
	PrecededBy  []Link        `yaml:"preceded_by"`
	ClearedBy   []string      `yaml:"cleared_by"`
	Examples    []Example     `yaml:"examples"`

	File     string     `yaml:"-"`
	Family   string     `yaml:"-"` // the folder of a built-in rule, which only sorts it in lists
	BuiltIn  bool       `yaml:"-"`
	Replaces *Condition `yaml:"-"` // the rule with this id in an earlier folder
	// ErrorTable explains an error that the rule's lines spell, and that it does not name.
	ErrorTable ErrorTable `yaml:"-"`
	places     places
	readLate   func() // fills Written and LeadsTo once; nil if they were read with the rest
	folder     fs.FS
	name       string // in folder
}

// Signal is a pattern that one record can match.
type Signal struct {
	ID            string        `yaml:"id"`
	Confidence    Confidence    `yaml:"confidence"`
	Facts         []Fact        `yaml:"facts"`
	Roles         []Role        `yaml:"roles"`
	Bug           *Bug          `yaml:"bug"`
	WordsOf       string        `yaml:"source"`
	Any           []string      `yaml:"any"`
	Errors        []string      `yaml:"errors"` // Load adds their spellings to Any.
	With          []string      `yaml:"with"`
	None          []string      `yaml:"none"`
	Mentions      []string      `yaml:"mentions"`
	Frames        []string      `yaml:"frames"`
	NotFrames     []string      `yaml:"not_frames"`
	ThrownIn      []string      `yaml:"thrown_in"`
	ThrownOutside []string      `yaml:"thrown_outside"`
	Match         string        `yaml:"match"`
	Capture       []string      `yaml:"capture"`
	Fallback      bool          `yaml:"fallback"`
	Supporting    bool          `yaml:"supporting"`
	AtLeast       int           `yaml:"at_least"`
	Within        time.Duration `yaml:"within"`
	Lasts         time.Duration `yaml:"lasts"`
	Until         string        `yaml:"until"`
	Unless        string        `yaml:"unless"`

	Condition *Condition `yaml:"-"`
}

// Link says that one condition can explain another.
type Link struct {
	ID     string        `yaml:"id"`
	Join   Join          `yaml:"join"`
	Within time.Duration `yaml:"within"`
}

// Example is an input and what the whole catalogue must find in it. Only Want is always compared.
type Example struct {
	Name    string   `yaml:"name"`
	Want    []string `yaml:"want"`
	Verdict string   `yaml:"verdict"`
	Node    string   `yaml:"node"`
	Status  string   `yaml:"status"`
	Says    []string `yaml:"says"`
	Omits   []string `yaml:"omits"`
	Input   string   `yaml:"input"`
}

// MinLiteral is the shortest text that a signal's "any" may hold. The matcher tests an
// 8-byte window at every fourth byte, which finds a literal only if it spans 8+3 bytes.
const MinLiteral = 11

// Source reads the rule's file.
func (c *Condition) Source() ([]byte, error) { return fs.ReadFile(c.folder, c.name) }

// IsFault reports whether the condition can be part of an incident.
func (c *Condition) IsFault() bool { return c.Kind == Cause || c.Kind == Effect }

// IsReleased reports whether the rule is built in, or replaces one that is.
func (c *Condition) IsReleased() bool {
	return c.BuiltIn || c.Replaces != nil && c.Replaces.IsReleased()
}

// Holds reports whether the fault stays in force after its last line, until something clears it.
func (c *Condition) Holds() bool { return c.Persists || c.Does.LeavesDown() }

// Gives reports whether a match of the signal establishes a fact. Its own id is one.
func (s *Signal) Gives(fact Fact) bool { return Fact(s.ID) == fact || slices.Contains(s.Facts, fact) }

// Fits reports whether the signal is about a writer with this role. An unknown writer can be anyone.
func (s *Signal) Fits(role Role) bool {
	// A layout without loggers shows only the consumers and producers of Connect or Streams.
	if role == Client && (slices.Contains(s.Roles, Connect) || slices.Contains(s.Roles, Streams)) {
		return true
	}
	return len(s.Roles) == 0 || role == UnknownRole || slices.Contains(s.Roles, role)
}
