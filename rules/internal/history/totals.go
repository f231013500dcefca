package history

import "kafka-rca/parse"

// Totals is a group's lag as a monitor summed it. With one reading, First and Last are the same.
type Totals struct{ First, Last Total }

// Total is one reading of a group's whole lag.
type Total struct {
	*Dump // its first line
	Lag   int64
}

// totalsOf returns nil if the dumps hold no sum.
func totalsOf(dumps []*Dump) *Totals {
	var sums []Typed[*parse.GroupTotal]
	for _, d := range dumps {
		if sum, ok := d.Dump.(*parse.GroupTotal); ok {
			sums = append(sums, Typed[*parse.GroupTotal]{d, sum})
		}
	}
	if len(sums) == 0 {
		return nil
	}
	byTopic := Filter(sums, func(sum Typed[*parse.GroupTotal]) bool { return sum.Is.Topic != "" })
	if len(byTopic) > 0 { // A sum for the whole group would count them twice.
		sums = byTopic
	}
	var readings []Total
	seen := map[string]bool{}
	for _, sum := range sums {
		if len(readings) == 0 || seen[sum.Is.Topic] {
			readings = append(readings, Total{Dump: sum.Dump})
			clear(seen)
		}
		seen[sum.Is.Topic] = true
		readings[len(readings)-1].Lag += max(0, sum.Is.Lag)
	}
	return &Totals{First: readings[0], Last: readings[len(readings)-1]}
}
