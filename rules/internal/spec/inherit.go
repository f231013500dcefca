package spec

import (
	"fmt"
	"slices"
)

// replace makes c take the place of an earlier rule. A copy of a rule from the first release lacks
// the keys that were added since, for what the engine then knew by the rule's id. So each of those
// keys that the file does not have keeps the replaced rule's value.
func (c *Condition) replace(old *Condition) {
	c.Replaces, c.Family = old, old.Family
	if c.Kind != old.Kind {
		return // It only shares the id.
	}
	inherit(c, "does", &c.Does, old.Does)
	inherit(c, "persists", &c.Persists, old.Persists)
	inherit(c, "start_only", &c.StartOnly, old.StartOnly)
	inherit(c, "harmless_for", &c.HarmlessFor, old.HarmlessFor)
	inherit(c, "notes", &c.Prose().Notes, old.Prose().Notes)
	inherit(c, "factors", &c.Factors, old.Factors)
	inherit(c, "like", &c.Like, old.Like)
	inherit(c, "preceded_by", &c.PrecededBy, old.PrecededBy)
	if !slices.ContainsFunc(c.Prose().Summary, hasWhen) {
		wordings := slices.DeleteFunc(slices.Clone(old.Prose().Summary), func(t Text) bool { return !hasWhen(t) })
		c.Prose().Summary = append(wordings, c.Prose().Summary...)
	}
	if len(c.Signals) == 0 || c.Title == old.Title { // The summary only words the same title better.
		inherit(c, "summary", &c.Prose().Summary, old.Prose().Summary)
	}
	c.inheritSignals(old)
}

func (c *Condition) inheritSignals(old *Condition) {
	for i, s := range c.Signals {
		same := slices.IndexFunc(old.Signals, func(other *Signal) bool { return other.ID == s.ID })
		if same < 0 {
			continue
		}
		inherit(c, fmt.Sprintf("signals.%d.facts", i), &s.Facts, old.Signals[same].Facts)
		if s.Roles == nil {
			s.Roles = old.Signals[same].Roles
		}
	}
	// A supporting signal raises nothing by itself. It is there for a check, which would be misled without it.
	for _, s := range old.Signals {
		isCopied := slices.ContainsFunc(c.Signals, func(own *Signal) bool { return own.ID == s.ID })
		if s.Supporting && !isCopied {
			kept := *s
			kept.Condition = c
			c.Signals = append(c.Signals, &kept)
		}
	}
}

func inherit[T any](c *Condition, path string, field *T, value T) {
	if _, written := c.places[path]; !written {
		*field = value
	}
}

func hasWhen(t Text) bool { return len(t.When) > 0 }
