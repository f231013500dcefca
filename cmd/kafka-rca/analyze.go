package main

import (
	"bytes"
	"cmp"
	"context"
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

// groupsToShowFrom spares the work of wording groups that only the JSON report lists.
const groupsToShowFrom = 1000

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
	if c.format() != "json" {
		r.options.MaxGroups = groupsToShowFrom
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
	terminal := terminalOf(os.Stdout)
	if c.Output != "" {
		terminal = render.Terminal{Width: defaultWidth}
	}
	text := render.Text
	if c.Full {
		text = render.FullText
	}
	var out bytes.Buffer
	var err error
	switch c.format() {
	case "json":
		err = render.JSON(&out, report)
	case "markdown":
		err = render.Markdown(&out, report)
	case "html":
		err = render.HTML(&out, report)
	default:
		err = text(&out, report, terminal)
	}
	if err != nil {
		return err
	}
	if c.Output != "" {
		return outfile.Bytes(c.Output, 0o666, out.Bytes())
	}
	_, err = out.WriteTo(stdout())
	return err
}
