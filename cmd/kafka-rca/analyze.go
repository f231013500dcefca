package main

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/outfile"
	"kafka-rca/cmd/kafka-rca/internal/render"
	"kafka-rca/rules"
)

type analyzeCommand struct {
	Format string `short:"f" enum:",text,json,markdown,html" default:"" placeholder:"FORMAT" help:"text, json, markdown or html. By default the name after -o decides, or else text."`
	Output string `short:"o" placeholder:"FILE" predictor:"path" help:"Write the report to a file."`
	FailOn string `enum:",degraded,client-failing,unavailable,node-down,data-loss" default:"" placeholder:"IMPACT" help:"Exit 1 if an incident is this grave or graver: degraded, client-failing, unavailable, node-down or data-loss."`
	Full   bool   `help:"Print every incident, step and quote as text, where the default is about 50 lines."`
	questionFlags
	inputFlags
}

func (analyzeCommand) Help() string {
	return "Examples:\n\n  kafka-rca broker-*/ groups.txt\n  kafka-rca logs/ --group billing --around 10:40\n" +
		"  kafka-rca bundle.tar.gz --since '2026-01-31 10:00' --tz Europe/Berlin --tz 3=UTC\n  kafka-rca logs/ --redact --redact-map key.json -o ticket.md"
}

// These many of the gravest groups are held in memory, and against the other evidence. The formats
// for people show a few of them. JSON lists all the others too, one by one.
const groupsToShowFrom, groupsHeldForJSON = 1000, 5000

var formatByExtension = map[string]string{".json": "json", ".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html"}

func (c *analyzeCommand) Run(log hclog.Logger) error {
	if c.Output == "-" {
		c.Output = ""
	}
	existing, err := checkOutput(c.Output, c.Paths, isReport)
	if err != nil {
		return err
	}
	report, err := c.read(log, existing)
	if err != nil {
		return err
	}
	if err := c.write(report); err != nil {
		return err
	}
	for _, incident := range report.Incidents {
		if c.FailOn != "" && incident.Impact.AtLeast(rules.Impact(c.FailOn)) {
			return errFailed
		}
	}
	return nil
}

// read analyses the paths. output is the report's own file, which is left out of a folder that holds it.
func (c *analyzeCommand) read(log hclog.Logger, output os.FileInfo) (report *rules.Report, err error) {
	r, inputs, err := c.start(log, output, c.readsTwice())
	if err != nil {
		return nil, err
	}
	switch {
	case c.format() != "json":
		r.options.MaxGroups = groupsToShowFrom
	case r.redaction == nil: // Redaction needs the whole report before it writes any.
		r.options.MaxGroups = groupsHeldForJSON
	}
	if c.question() == (rules.Question{}) {
		report, err = r.set.Analyze(context.Background(), inputs, r.options)
	} else {
		report, err = r.set.Ask(context.Background(), inputs, r.options, c.question())
	}
	r.close()
	if err != nil {
		return nil, err
	}
	return report, r.redaction.apply(report, log)
}

func (c *analyzeCommand) format() string {
	return cmp.Or(c.Format, formatByExtension[strings.ToLower(filepath.Ext(c.Output))])
}

func (c *analyzeCommand) write(report *rules.Report) error {
	if c.Output == "" {
		return c.render(stdout(), report, terminalOf(os.Stdout))
	}
	return outfile.Write(c.Output, 0o666, func(file *os.File) error {
		return c.render(file, report, render.Terminal{Width: defaultWidth})
	})
}

func (c *analyzeCommand) render(w io.Writer, report *rules.Report, terminal render.Terminal) (err error) {
	var out bytes.Buffer // An error leaves no half of a page behind.
	switch {
	case c.format() == "json":
		return render.JSON(w, report)
	case c.format() == "markdown":
		err = render.Markdown(&out, report)
	case c.format() == "html":
		err = render.HTML(&out, report)
	case c.Full:
		err = render.FullText(&out, report, terminal)
	default:
		err = render.Text(&out, report, terminal)
	}
	if err != nil {
		return err
	}
	_, err = out.WriteTo(w)
	return err
}
