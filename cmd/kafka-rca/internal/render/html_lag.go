package render

import (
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
	Zero        float64
	First, Last string
}

type lagPoint struct {
	X, Y     float64
	Lag      *int64
	Labelled bool
}

type lagSegment struct{ From, To lagPoint }

// labelledPoints is how many values fit side by side on a phone.
const labelledPoints = 5

// newLagTrend returns nil for fewer than two snapshots, which show no movement.
func newLagTrend(snapshots []rules.Snapshot) *lagTrend {
	last := len(snapshots) - 1
	if last < 1 {
		return nil
	}
	var scale lagScale
	for _, snapshot := range snapshots {
		scale.include(snapshot.Lag)
	}
	trend := &lagTrend{Zero: 100 - scale.place(0), First: snapshotName(0, snapshots[0]), Last: snapshotName(last, snapshots[last])}
	for i, x := range snapshotPlaces(snapshots) {
		point := lagPoint{X: x, Lag: snapshots[i].Lag, Labelled: last < labelledPoints || i == 0 || i == last}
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

// snapshotPlaces spaces snapshots by their times if all have one and they rise, and evenly otherwise.
func snapshotPlaces(snapshots []rules.Snapshot) []float64 {
	first, layout := parseTime(snapshots[0].Time)
	even, offsets := make([]float64, len(snapshots)), make([]time.Duration, len(snapshots))
	timed := layout != ""
	for i, snapshot := range snapshots {
		t, own := parseTime(snapshot.Time)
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
