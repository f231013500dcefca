package render

import (
	"math"
	"time"

	"kafka-rca/rules"
)

// lagScale maps lag to percent. It always takes in zero, as lag can be negative.
type lagScale struct{ low, high int64 }

func (s *lagScale) include(lag *int64) {
	if lag != nil {
		s.low, s.high = min(s.low, *lag), max(s.high, *lag)
	}
}

func (s *lagScale) place(lag int64) float64 {
	return 100 * (float64(lag) - float64(s.low)) / max(float64(s.high)-float64(s.low), 1)
}

// lagBar is a partition with a bar that runs from Zero. Unknown lag has no width.
type lagBar struct {
	rules.GroupRow
	X, Width, Zero float64
}

func lagBars(rows []rules.GroupRow) []lagBar {
	var scale lagScale
	for _, row := range rows {
		scale.include(row.Lag)
	}
	var bars []lagBar
	for _, row := range rows {
		bar := lagBar{GroupRow: row, Zero: scale.place(0)}
		if row.Lag != nil {
			bar.X = scale.place(min(*row.Lag, 0))
			bar.Width = scale.place(max(*row.Lag, 0)) - bar.X
		}
		bars = append(bars, bar)
	}
	return bars
}

// lagTrend is a line chart of a group's total lag. The line breaks where lag is unknown.
type lagTrend struct {
	Points      []lagPoint
	Segments    []lagSegment
	Levels      []lagLevel // the axis
	First, Last snapshot
	Peak        *snapshot // nil if it is the first or the last
}

type lagPoint struct {
	snapshot
	X, Y float64
}

type lagSegment struct{ From, To lagPoint }

type lagLevel struct {
	Y   float64
	Lag int64
}

// newLagTrend returns nil for fewer than two snapshots, which show no movement.
func newLagTrend(snapshots []snapshot) *lagTrend {
	last := len(snapshots) - 1
	if last < 1 {
		return nil
	}
	var scale lagScale
	peak := 0
	for i, taken := range snapshots {
		scale.include(taken.Lag)
		if lagSize(taken.Lag) > lagSize(snapshots[peak].Lag) {
			peak = i
		}
	}
	trend := &lagTrend{First: snapshots[0], Last: snapshots[last], Levels: scale.rounded()}
	if peak != 0 && peak != last {
		trend.Peak = &snapshots[peak]
	}
	for i, x := range snapshotPlaces(snapshots) {
		point := lagPoint{snapshot: snapshots[i], X: x}
		if point.Lag != nil {
			point.Y = 100 - scale.place(*point.Lag)
			if i > 0 && snapshots[i-1].Lag != nil {
				trend.Segments = append(trend.Segments, lagSegment{trend.Points[i-1], point})
			}
		}
		trend.Points = append(trend.Points, point)
	}
	return trend
}

// rounded widens the scale to round figures, and returns them from the highest down.
func (s *lagScale) rounded() (levels []lagLevel) {
	const mostSteps = 4
	low, high := float64(s.low), max(float64(s.high), 1)
	power := math.Pow(10, math.Floor(math.Log10(max((high-low)/mostSteps, 1))))
	step := power
	for _, times := range []float64{2, 5, 10} {
		if (high-low)/step > mostSteps {
			step = times * power
		}
	}
	low, high = math.Floor(low/step)*step, math.Ceil(high/step)*step
	if high >= math.MaxInt64 || low <= math.MinInt64 { // No round figure is left, so the ends stand.
		return []lagLevel{{Y: 0, Lag: s.high}, {Y: 100, Lag: s.low}}
	}
	s.low, s.high = int64(low), int64(high)
	for level := high; level >= low; level -= step {
		levels = append(levels, lagLevel{Y: 100 - s.place(int64(level)), Lag: int64(level)})
	}
	return levels
}

// snapshotPlaces spaces snapshots by their times if all have one and they rise, and evenly otherwise.
func snapshotPlaces(snapshots []snapshot) []float64 {
	first, layout := parseTime(snapshots[0].Time)
	even, offsets := make([]float64, len(snapshots)), make([]time.Duration, len(snapshots))
	timed := layout != ""
	for i, taken := range snapshots {
		t, own := parseTime(taken.Time)
		even[i], offsets[i] = 100*float64(i)/float64(len(snapshots)-1), t.Sub(first)
		timed = timed && own == layout && (i == 0 || offsets[i] > offsets[i-1])
	}
	if !timed {
		return even
	}
	var places []float64
	for _, offset := range offsets {
		places = append(places, 100*float64(offset)/float64(offsets[len(offsets)-1]))
	}
	return places
}
