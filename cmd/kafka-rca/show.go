package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/bytime"
	"kafka-rca/cmd/kafka-rca/internal/render"
	"kafka-rca/rules"
)

type showCommand struct {
	Incident  *int   `xor:"kind" placeholder:"N" help:"The records of an incident, by its place in the report for the same paths and flags."`
	SetAside  bool   `xor:"kind" help:"The warnings and errors that were set aside, with the reason."`
	Unknown   bool   `xor:"kind" help:"The warnings and errors that no rule accounts for."`
	Condition string `placeholder:"ID" predictor:"rule" help:"Only the records that show this rule, such as one step of an incident."`
	Context   int    `short:"C" placeholder:"N" help:"Add N records before and after each, from its own file."`
	destinationFlags
	questionFlags
	inputFlags
}

func (showCommand) Help() string {
	return "Without a flag that selects, it prints every log record.\n\nExamples:\n\n  kafka-rca show bundle.zip --incident 1 -C 3\n" +
		"  kafka-rca show logs/ --partition orders-3\n  kafka-rca show logs/ --node 2 --around 10:40 | less\n  kafka-rca show logs/ --unknown"
}

// maxContext bounds the records that each open file holds back.
const maxContext = 10_000

func (c *showCommand) selection() (rules.Selection, error) {
	selection := rules.Selection{
		Question: c.question(), SetAside: c.SetAside, Unknown: c.Unknown, Condition: strings.ToLower(c.Condition), Context: c.Context,
	}
	if c.Context < 0 || c.Context > maxContext {
		return selection, fmt.Errorf("-C must be between 0 and %d", maxContext)
	}
	if c.Incident == nil {
		return selection, nil
	}
	selection.Incident = *c.Incident
	if selection.Incident < 1 {
		return selection, errors.New("--incident counts from 1")
	}
	return selection, nil
}

func (c *showCommand) Run(log hclog.Logger) error {
	selection, err := c.selection()
	if err != nil {
		return err
	}
	existing, err := c.check(c.Paths)
	if err != nil {
		return err
	}
	var unread unreadFiles
	r, inputs, err := c.start(log, existing, true)
	if err != nil {
		return err
	}
	r.options.OnFile = unread.note(r.options.OnFile)
	var sorter bytime.Sorter
	defer sorter.Close()
	found := false
	err = r.set.Records(context.Background(), inputs, r.options, selection, func(record rules.Record) error {
		found = true
		return sorter.Add(record)
	})
	r.close()
	if err != nil {
		return err
	}
	each, err := r.redaction.records(sorter.Each, log)
	if err != nil {
		return err
	}
	unread.warn()
	if !found {
		fmt.Fprintln(os.Stderr, "kafka-rca: no record fits")
	}
	return c.write(
		func(w io.Writer, terminal render.Terminal) error { return render.Records(w, each, terminal) },
		func(w io.Writer) error { return render.RecordsJSON(w, each) })
}

// unreadFiles counts the files that were cut short. A list of records has no footer in which to say so.
type unreadFiles int

func (u *unreadFiles) note(next func(rules.File)) func(rules.File) {
	return func(file rules.File) {
		if file.Problem != "" && (!file.Skipped || strings.Contains(file.Problem, "--max-")) {
			*u++
		}
		if next != nil {
			next(file)
		}
	}
}

func (u unreadFiles) warn() {
	if u > 0 {
		fmt.Fprintf(os.Stderr, "kafka-rca: %d file(s) could not be read whole; --verbose lists them\n", u)
	}
}
