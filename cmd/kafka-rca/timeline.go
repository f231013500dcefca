package main

import (
	"context"
	"io"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/render"
)

type timelineCommand struct {
	destinationFlags
	questionFlags
	inputFlags
}

func (timelineCommand) Help() string {
	return "Examples:\n\n  kafka-rca timeline logs/\n  kafka-rca timeline logs/ --partition orders-3\n" +
		"  kafka-rca timeline logs/ --group billing --around 10:40\n  kafka-rca timeline logs/ --node 2 -o runs.json"
}

func (c *timelineCommand) Run(log hclog.Logger) error {
	existing, err := c.check(c.Paths)
	if err != nil {
		return err
	}
	r, inputs, err := c.start(log, existing, c.readsTwice())
	if err != nil {
		return err
	}
	report, err := r.set.Ask(context.Background(), inputs, r.options, c.question())
	r.close()
	if err != nil {
		return err
	}
	if err := r.redaction.apply(report, log); err != nil {
		return err
	}
	return c.write(
		func(w io.Writer, terminal render.Terminal) error { return render.Timeline(w, report, terminal) },
		func(w io.Writer) error { return render.TimelineJSON(w, report) })
}
