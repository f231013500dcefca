// Package spec is the rule format: one YAML file for each condition. It loads files strictly
// and reports every mistake with its file, its line and a hint.
package spec

import (
	"slices"
	"time"
)

// Kind says what a condition is to the diagnosis.
type Kind string

// The kinds of condition.
const (
	Cause    Kind = "cause"    // what a person must fix
	Effect   Kind = "effect"   // a failure that does not say why
	State    Kind = "state"    // a fact that is no failure, such as a start
	Harmless Kind = "harmless" // a warning that needs no action
)

// Subject says whose fault a condition is, and so which occurrences belong together.
type Subject string

// The subjects.
const (
	OfNode    Subject = "node"    // the process that logs it
	OfPeer    Subject = "peer"    // the broker that the capture "peer" names
	OfGroup   Subject = "group"   // the consumer group that the capture "group" names
	OfCluster Subject = "cluster" // something that brokers share, such as ZooKeeper
	OfClient  Subject = "client"  // a client, or the way that two sides are set up
)

// Impact is how much harm a condition does.
type Impact string

// The impacts.
const (
	NoImpact      Impact = "none"
	Degraded      Impact = "degraded"
	ClientFailing Impact = "client-failing"
	Unavailable   Impact = "unavailable"
	NodeDown      Impact = "node-down"
	DataLoss      Impact = "data-loss"
)

var impacts = []Impact{NoImpact, Degraded, ClientFailing, Unavailable, NodeDown, DataLoss}

// Rank orders impacts from none upwards. It is -1 for a word that is no impact.
func (i Impact) Rank() int { return slices.Index(impacts, i) }

// Confidence is how sure a signal makes its condition.
type Confidence string

// The confidences.
const (
	Possible  Confidence = "possible"
	Likely    Confidence = "likely"
	Confirmed Confidence = "confirmed"
)

var confidences = []Confidence{Possible, Likely, Confirmed}

// Rank orders confidences from possible upwards.
func (c Confidence) Rank() int { return slices.Index(confidences, c) }

// Join is what two episodes must share for one to explain the other.
type Join string

// The joins.
const (
	SameNode  Join = "node"
	SameGroup Join = "group"
	AnyPlace  Join = "cluster"
)

// Condition is one rule file. docs/rules.md describes each key.
type Condition struct {
	ID        string    `yaml:"id"`
	Kind      Kind      `yaml:"kind"`
	Title     string    `yaml:"title"`
	Summary   []string  `yaml:"summary"`
	Subject   Subject   `yaml:"subject"`
	Impact    Impact    `yaml:"impact"`
	Routine   bool      `yaml:"routine"`
	Explain   string    `yaml:"explain"`
	Confirm   []string  `yaml:"confirm"`
	Warn      []string  `yaml:"warn"`
	Fix       []string  `yaml:"fix"`
	Collect   []string  `yaml:"collect"`
	Settings  []string  `yaml:"settings"`
	Capture   []string  `yaml:"capture"`
	Signals   []*Signal `yaml:"signals"`
	Overrides []string  `yaml:"overrides"`
	LeadsTo   []Link    `yaml:"leads_to"`
	Follows   []Link    `yaml:"follows"`
	ClearedBy []string  `yaml:"cleared_by"`
	Examples  []Example `yaml:"examples"`

	File    string `yaml:"-"`
	Family  string `yaml:"-"` // the folder of a built-in rule
	BuiltIn bool   `yaml:"-"`
	places  places
}

// Signal is a pattern that one record can match.
type Signal struct {
	ID         string        `yaml:"id"`
	Confidence Confidence    `yaml:"confidence"`
	Any        []string      `yaml:"any"`
	With       []string      `yaml:"with"`
	None       []string      `yaml:"none"`
	Frames     []string      `yaml:"frames"`
	NotFrames  []string      `yaml:"not_frames"`
	Match      string        `yaml:"match"`
	Capture    []string      `yaml:"capture"`
	Fallback   bool          `yaml:"fallback"`
	Supporting bool          `yaml:"supporting"`
	AtLeast    int           `yaml:"at_least"`
	Lasts      time.Duration `yaml:"lasts"`

	Condition *Condition `yaml:"-"`
}

// Link says that one condition can explain another.
type Link struct {
	ID     string        `yaml:"id"`
	Join   Join          `yaml:"join"`
	Within time.Duration `yaml:"within"`
}

// Example is an input and the conditions that the whole catalogue must find in it.
type Example struct {
	Name  string   `yaml:"name"`
	Want  []string `yaml:"want"`
	Input string   `yaml:"input"`
}

// IsFault reports whether the condition can be part of an incident.
func (c *Condition) IsFault() bool { return c.Kind == Cause || c.Kind == Effect }

// MinLiteral is the shortest text that a signal's "any" may hold. The matcher tests an
// 8-byte window at every fourth byte, which finds a literal only if it spans 8+3 bytes.
const MinLiteral = 11

// Is reports whether the condition has one of these ids.
func (c *Condition) Is(ids ...string) bool { return slices.Contains(ids, c.ID) }
