// Package check is the frame for what a single record cannot show: arithmetic, state and absence.
// A check is a value. It asks the history through a Pass, and reports findings. It opens no file,
// reads no clock and writes no sentence: the catalogue words a finding by its facts and values.
package check

import (
	"errors"
	"fmt"
	"slices"

	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/spec"
)

// Ref names a condition, or those of its signals that give a fact.
type Ref = history.Ref

// Check finds one kind of thing.
type Check struct {
	Name     string
	Reads    []Ref    // the conditions and signals that it asks for, beside those that it raises
	Raises   []Raise  // the conditions that it reports
	Settings []string // the config keys that it reads; all others are dropped as they are read
	Requires []*Check // those whose findings it needs; the only source of order
	Run      func(*Pass)
}

// Raise is a condition that a check reports, with what it may give to that condition's texts.
type Raise struct {
	Condition Ref
	Values    []string
	Facts     []spec.Fact
}

// AnyCondition is what a check reads or raises if the catalogue alone tells it which.
const AnyCondition Ref = "*"

// InOrder returns the checks and all that they require, each after its requirements.
func InOrder(checks ...*Check) (ordered []*Check) {
	var add func(*Check)
	add = func(c *Check) { // Go's imports cannot form a circle, so neither can these.
		if slices.Contains(ordered, c) {
			return
		}
		for _, required := range c.Requires {
			add(required)
		}
		ordered = append(ordered, c)
	}
	for _, c := range checks {
		add(c)
	}
	return ordered
}

// Raised returns what the checks give to each condition's texts.
func Raised(checks []*Check) map[string]spec.Raised {
	all := map[string]spec.Raised{}
	for _, c := range checks {
		for _, r := range c.Raises {
			known := all[string(r.Condition)]
			all[string(r.Condition)] = spec.Raised{
				Values: append(known.Values, r.Values...), Facts: append(known.Facts, r.Facts...),
			}
		}
	}
	return all
}

// Validate refuses a check that names a condition or a signal which the catalogue lacks.
func Validate(checks []*Check, catalog *spec.Catalog) error {
	var mistakes []error
	for _, c := range checks {
		refs := slices.Clone(c.Reads)
		for _, r := range c.Raises {
			refs = append(refs, r.Condition)
		}
		for _, ref := range refs {
			id, fact := ref.Split()
			condition := catalog.Get(id)
			known := condition != nil && (fact == "" || condition.HasSignalFor(fact))
			if !known && ref != AnyCondition && ref != history.Unknown {
				mistakes = append(mistakes, fmt.Errorf("the check %s names %q, which the catalogue lacks", c.Name, ref))
			}
		}
	}
	return errors.Join(mistakes...)
}

// Result is what all checks found.
type Result struct {
	Findings []*Finding
	Explains []Edge // From explains To
	Precedes []Edge // From came before To, and To is what the two are about
	SetAside map[*history.Burst]Reason
	Unlisted Unlisted
	// Undeclared lists what checks used and did not declare. The tests demand that it is empty.
	Undeclared []string
}

// Edge joins two findings.
type Edge struct{ From, To *Finding }

// Reason says why records are in no incident.
type Reason uint8

// The reasons.
const (
	CleanRestart Reason = iota + 1 // a clean start or stop explains them
	PassedStart                    // the start that they belong to completed
	PassedAtOnce                   // they were too brief or too few
	Harmless
	Foreign // another program wrote them
	Copy    // another file holds the same records
	PastCap // they were dropped to bound memory
)

// Run runs checks, which must be in order.
func Run(checks []*Check, catalog *spec.Catalog, h *history.History, limits Limits) *Result {
	b := newBoard(limits)
	for _, c := range checks {
		c.Run(&Pass{History: h, Catalog: catalog, check: c, board: b})
	}
	return b.result()
}
