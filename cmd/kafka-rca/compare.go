package main

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/render"
	"kafka-rca/rules"
)

type compareCommand struct {
	Before string `arg:"" predictor:"path" help:"The earlier file, folder or archive."`
	After  string `arg:"" predictor:"path" help:"The later one. It may hold the earlier logs again."`
	FailOn string `enum:",degraded,client-failing,unavailable,node-down,data-loss" default:"" placeholder:"IMPACT" help:"Exit 1 if what remains or is new is this grave or graver: degraded, client-failing, unavailable, node-down or data-loss."`
	destinationFlags
	readFlags
}

func (compareCommand) Help() string {
	return "Examples:\n\n  kafka-rca compare monday.zip tuesday.zip\n  kafka-rca compare before/ after/ --fail-on unavailable"
}

func (c *compareCommand) Run(log hclog.Logger) error {
	if c.Before == "-" && c.After == "-" {
		return errors.New("only one of BEFORE and AFTER can be standard input")
	}
	existing, err := c.check([]string{c.Before, c.After})
	if err != nil {
		return err
	}
	comparison, err := c.compare(log, existing)
	if err != nil {
		return err
	}
	err = c.write(
		func(w io.Writer, terminal render.Terminal) error { return render.Comparison(w, comparison, terminal) },
		func(w io.Writer) error { return render.ComparisonJSON(w, comparison) })
	if err != nil {
		return err
	}
	for _, f := range comparison.Faults {
		if c.FailOn != "" && (f.State == "remains" || f.State == "new") && f.Impact.AtLeast(rules.Impact(c.FailOn)) {
			return errFailed
		}
	}
	return nil
}

func (c *compareCommand) compare(log hclog.Logger, output os.FileInfo) (*rules.Comparison, error) {
	r, err := c.begin(log, []string{c.Before, c.After}, output)
	if err != nil {
		return nil, err
	}
	defer r.close()
	before, beforeErr := r.open([]string{c.Before}, false)
	after, afterErr := r.open([]string{c.After}, false)
	if err := errors.Join(beforeErr, afterErr); err != nil {
		return nil, err
	}
	comparison, err := r.set.Compare(context.Background(), before, after, r.options)
	if err != nil {
		return nil, err
	}
	comparison.Before.Redacted, comparison.After.Redacted = r.redaction != nil, r.redaction != nil
	return comparison, redactAll(r.redaction, comparison, log)
}
