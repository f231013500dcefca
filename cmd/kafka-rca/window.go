package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"kafka-rca/internal/when"
	"kafka-rca/rules"
)

// windowFlags cut the input down before it is diagnosed.
type windowFlags struct {
	Since string `group:"Time" placeholder:"TIME" help:"Leave out records before this time: '2026-01-31 10:00', or counted from the end of the input, 10:30, tuesday, 2h or 3d."`
	Until string `group:"Time" placeholder:"TIME" help:"Leave out records after this time."`
}

type window struct{ since, until when.Time }

func (f windowFlags) parse() (w window, err error) {
	w.since, err = when.Parse(f.Since)
	if err != nil {
		return w, fmt.Errorf("--since: %w", err)
	}
	w.until, err = when.Parse(f.Until)
	if err != nil {
		return w, fmt.Errorf("--until: %w", err)
	}
	return w, nil
}

func (w window) needsInput() bool { return w.since.NeedsInput() || w.until.NeedsInput() }

// apply sets the window in r's options. A time that counts from the end of the input costs a pass to find that.
func (w window) apply(r *reading, inputs iter.Seq[rules.Input]) (err error) {
	var start, end time.Time
	if w.needsInput() {
		start, end, err = r.extentOf(inputs)
		if err != nil {
			return err
		}
	}
	zone := time.UTC
	for _, z := range r.options.Zones {
		if z.Scope == "" {
			zone = z.Location
		}
	}
	since, _ := w.since.In(start, end, zone)
	_, until := w.until.In(start, end, zone)
	switch {
	case until.IsZero() || !until.Before(since):
	case w.since.IsTimeOfDay() && w.until.IsTimeOfDay(): // The input ends between the two.
		until = until.AddDate(0, 0, 1)
	default:
		return errors.New("--until is before --since")
	}
	r.options.Since, r.options.Until = since, until
	return nil
}

func (r *reading) extentOf(inputs iter.Seq[rules.Input]) (start, end time.Time, err error) {
	quiet := r.options
	quiet.OnFile = nil
	report, err := r.set.Analyze(context.Background(), inputs, quiet)
	if err != nil {
		return start, end, err
	}
	start, startErr := time.Parse(time.DateTime, report.Input.Start)
	end, endErr := time.Parse(time.DateTime, report.Input.End)
	if startErr != nil || endErr != nil {
		return start, end, errors.New("--since and --until need stamps with a full date, and the input has none; try --around")
	}
	return start, end, nil
}
