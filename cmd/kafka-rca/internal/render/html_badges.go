package render

import (
	"cmp"
	"slices"
)

// pin is the moment of an incident's root.
type pin struct {
	X        float64
	Incident int
}

// badge numbers the incidents that begin too close together to have one each.
type badge struct {
	X       float64
	Pins    []pin
	Numbers []int
	More    int
}

// In pixels: the narrowest lane, on a phone, and a number in a badge with its gap.
const narrowestLane, numberWidth = 280, 22

const badgeNumbers = 4

// badges joins pins until no badge hides another, however narrow the page is.
func badges(pins []pin) (all []badge) {
	slices.SortStableFunc(pins, func(a, b pin) int { return cmp.Compare(a.X, b.X) })
	for _, p := range pins {
		added := newBadge([]pin{p})
		for len(all) > 0 && all[len(all)-1].right() > added.left() {
			added = newBadge(slices.Concat(all[len(all)-1].Pins, added.Pins))
			all = all[:len(all)-1]
		}
		all = append(all, added)
	}
	return all
}

// newBadge shows the lowest numbers, which matter most, in order of time.
func newBadge(pins []pin) badge {
	b := badge{X: (pins[0].X + pins[len(pins)-1].X) / 2, Pins: pins, More: max(len(pins)-badgeNumbers, 0)}
	for _, p := range pins {
		b.Numbers = append(b.Numbers, p.Incident)
	}
	lowest := head(slices.Sorted(slices.Values(b.Numbers)), badgeNumbers)
	b.Numbers = slices.DeleteFunc(b.Numbers, func(n int) bool { return !slices.Contains(lowest, n) })
	return b
}

func (b badge) width() float64 { return float64(numberWidth * (len(b.Numbers) + 2*min(b.More, 1))) }

// left follows the style sheet, which shifts a badge by X percent of its own width to keep it inside the lane.
func (b badge) left() float64 { return b.X / 100 * (narrowestLane - b.width()) }

func (b badge) right() float64 { return b.left() + b.width() }
