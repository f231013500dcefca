package history

import (
	"slices"
	"strings"
)

// Shrink is a leader's change of an ISR.
type Shrink struct{ Before, Dropped []int }

// ShrinkOf reads a burst whose key is "1,2,3 to 1,2".
func ShrinkOf(b *Burst) Shrink {
	from, to, _ := strings.Cut(b.Key, " to ")
	before, after := IDs(from), IDs(to)
	return Shrink{before, Filter(before, func(id int) bool { return !slices.Contains(after, id) })}
}
