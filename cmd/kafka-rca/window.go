package main

import (
	"context"
	"errors"
	"iter"
	"time"

	"kafka-rca/rules"
)

// windowFlags cut the input down before it is diagnosed.
type windowFlags struct {
	Since string `group:"Time" placeholder:"TIME" help:"Leave out records before this time: '2026-01-31 10:00', or counted from the end of the input, 10:30, tuesday, 2h or 3d."`
	Until string `group:"Time" placeholder:"TIME" help:"Leave out records after this time."`
}

type window struct{ rules.Period }

func (f windowFlags) parse() (window, error) {
	period, err := rules.ParsePeriod(f.Since, f.Until)
	return window{period}, err
}

// apply sets the window in r's options. A time that counts from the end of the input costs a pass to find that.
func (w window) apply(r *reading, inputs iter.Seq[rules.Input]) (err error) {
	var start, end time.Time
	if w.NeedsInput() {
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
	r.options.Since, r.options.Until, err = w.In(start, end, zone)
	return err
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
