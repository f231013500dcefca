package rules

import (
	"errors"
	"fmt"
	"time"

	"kafka-rca/rules/internal/when"
)

// Period gives [Options] its Since and Until from times as people type them.
type Period struct{ since, until when.Time }

// ParsePeriod reads two times in the forms of [Question]'s Around. Either may be empty.
func ParsePeriod(since, until string) (p Period, err error) {
	p.since, err = when.Parse(since)
	if err != nil {
		return p, fmt.Errorf("--since: %w", err)
	}
	p.until, err = when.Parse(until)
	if err != nil {
		return p, fmt.Errorf("--until: %w", err)
	}
	return p, nil
}

// NeedsInput reports whether one of the times counts from the end of the input.
func (p Period) NeedsInput() bool { return p.since.NeedsInput() || p.until.NeedsInput() }

// In places the period in an input that runs from start to end. Those matter only if it needs the input.
func (p Period) In(start, end time.Time, zone *time.Location) (since, until time.Time, err error) {
	since, _ = p.since.In(start, end, zone)
	_, until = p.until.In(start, end, zone)
	switch {
	case until.IsZero() || !until.Before(since):
		return since, until, nil
	case p.since.IsTimeOfDay() && p.until.IsTimeOfDay(): // The input ends between the two.
		return since, until.AddDate(0, 0, 1), nil
	}
	return since, until, errors.New("--until is before --since")
}
