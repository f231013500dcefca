package main

import (
	"context"
	"io"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/render"
)

type settingsCommand struct {
	destinationFlags
	inputFlags
}

func (settingsCommand) Help() string {
	return "It reads the settings that a process logs as it starts, properties files and the output of kafka-configs.sh.\n\n" +
		"Examples:\n\n  kafka-rca settings broker-*/\n  kafka-rca settings bundle.zip --since 3d"
}

func (c *settingsCommand) Run(log hclog.Logger) error {
	existing, err := c.check(c.Paths)
	if err != nil {
		return err
	}
	r, inputs, err := c.start(log, existing, false)
	if err != nil {
		return err
	}
	report, err := r.set.Settings(context.Background(), inputs, r.options)
	r.close()
	if err != nil {
		return err
	}
	report.Input.Redacted = r.redaction != nil
	if err := redactAll(r.redaction, report, log); err != nil {
		return err
	}
	return c.write(
		func(w io.Writer, terminal render.Terminal) error { return render.Settings(w, report, terminal) },
		func(w io.Writer) error { return render.SettingsJSON(w, report) })
}
