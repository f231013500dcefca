package match

import (
	"slices"

	"kafka-rca/rules/internal/spec"
)

// Stands reports whether a signal counts beside the others that its record matched, for a writer with
// this role. The surest signal of each condition does, unless the condition is overridden, or is a
// fallback that another cause has made needless. The order of the signals plays no part.
func Stands(signal *Signal, all []*Signal, role spec.Role) bool {
	return signal.Fits(role) && !slices.ContainsFunc(all, func(other *Signal) bool {
		return other != signal && other.Fits(role) && beats(other, signal)
	})
}

// standsAlone reports whether one match is enough. Such a signal must not be hidden by one that needs repeats.
func (s *Signal) standsAlone() bool { return !s.Supporting && s.AtLeast <= 1 && s.Lasts == 0 }

func beats(a, b *Signal) bool {
	if a.Condition != b.Condition && a.Bug != nil {
		return false // The version may yet rule the bug out.
	}
	if a.Condition != b.Condition {
		overrides := slices.Contains(a.Condition.Overrides, b.Condition.ID)
		return !a.Fallback && (overrides || b.Fallback && a.Condition.Kind == spec.Cause)
	}
	if a.standsAlone() != b.standsAlone() {
		return a.standsAlone()
	}
	if a.Confidence != b.Confidence {
		return a.Confidence.Rank() > b.Confidence.Rank()
	}
	return slices.Index(a.Condition.Signals, a.Signal) < slices.Index(a.Condition.Signals, b.Signal)
}
