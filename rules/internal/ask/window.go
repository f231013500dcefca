package ask

import (
	"errors"
	"fmt"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
)

// Reach is how far on each side of a time of day a question looks. A ticket's times are rounded.
const Reach = 10 * time.Minute

// Window is the time that a question is about. The zero value holds everything.
type Window struct {
	history.Span
	Asked history.Span // without the reach
}

// IsSet reports whether a time was asked for.
func (w Window) IsSet() bool { return w.From.Known() }

// Admits reports whether something that spans s belongs to the window. What has no time to compare is left out.
func (w Window) Admits(s history.Span) bool {
	return !w.IsSet() || w.From.Comparable(s.From) && w.Overlaps(s)
}

// distance is how far s is from the time that was typed.
func (w Window) distance(s history.Span) time.Duration {
	return max(0, s.From.Sub(w.Asked.To), w.Asked.From.Sub(s.To))
}

// Place finds the asked time in the input. zone is that of a typed time which names none.
func (q *Question) Place(h *history.History, zone *time.Location) error {
	if q.Around.IsZero() {
		return nil
	}
	start, end := h.Span.From, h.Span.To
	switch {
	case !end.Known():
		return errors.New("the input has no times, so nothing in it can be found by its time")
	case end.Detail != parse.FullDate && q.Around.NeedsDate():
		return fmt.Errorf("the input's stamps have no full date (it runs from %s to %s); give a time such as 10:30", start, end)
	case end.Detail != parse.FullDate:
		zone = time.UTC // Such stamps stay as they are written.
	}
	first, last := q.Around.In(start.Wall(), end.Wall(), zone)
	// An hour that the input repeats moves all that comes after it, so the window is stretched over both readings.
	asked := history.Span{From: timeLike(start, first), To: timeLike(end, last)}
	q.Window = Window{Span: asked, Asked: asked}
	if last.Sub(first) < time.Hour {
		q.Window.Span = asked.Widen(Reach)
	}
	if !q.Window.Overlaps(h.Span) {
		return fmt.Errorf("the input has nothing around %s; it runs from %s to %s", asked.From, start, end)
	}
	return nil
}

func timeLike(model history.Time, wall time.Time) history.Time {
	model.Millis = wall.Add(time.Duration(model.Ahead) * time.Hour).UnixMilli()
	return model
}
