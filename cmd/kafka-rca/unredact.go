package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/outfile"
	"kafka-rca/cmd/kafka-rca/internal/redact"
)

type unredactCommand struct {
	Path      string `arg:"" optional:"" default:"-" name:"file" predictor:"path" help:"A report or a reply; standard input by default."`
	RedactMap string `required:"" placeholder:"FILE" predictor:"path" help:"The map that was saved when redacting."`
	Output    string `short:"o" placeholder:"FILE" predictor:"path" help:"Write to a file."`
}

func (unredactCommand) Help() string {
	return "Examples:\n\n  kafka-rca unredact reply.txt --redact-map key.json\n" +
		"  kafka-rca unredact report.html --redact-map key.json -o ours.html"
}

// maxReply is far more than a report or a mail, and keeps a bundle that was named by mistake out of memory.
const maxReply = 256 << 20

func (c *unredactCommand) Run(log hclog.Logger) error {
	if c.Output == "-" {
		c.Output = ""
	}
	if _, err := os.Stat(c.RedactMap); err != nil {
		return fmt.Errorf("--redact-map: %w", err)
	}
	if _, err := checkOutput(c.Output, []string{c.Path, c.RedactMap}, isReport); err != nil {
		return err
	}
	tokens, err := loadMap(c.RedactMap)
	if err != nil {
		return err
	}
	text, err := c.read()
	if err != nil {
		return err
	}
	restored := tokens.Restore(text)
	if len(restored.Unknown) > 0 {
		log.Warn("not in the map, and left as they are", "tokens", strings.Join(restored.Unknown, ", "))
	}
	if len(restored.Unsafe) > 0 {
		names := printable(strings.Join(restored.Unsafe, ", "))
		log.Warn("quote these names before running a command that has them", "names", names)
	}
	if c.Output != "" {
		return outfile.Bytes(c.Output, 0o666, []byte(restored.Text))
	}
	_, err = os.Stdout.WriteString(restored.Text)
	return err
}

func (c *unredactCommand) read() (string, error) {
	source := os.Stdin
	if c.Path != "-" {
		file, err := os.Open(c.Path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }() // It was only read.
		source = file
	}
	text, err := io.ReadAll(io.LimitReader(redact.Decode(source), maxReply+1))
	switch {
	case err != nil:
		return "", err
	case len(text) > maxReply:
		return "", fmt.Errorf("%q is larger than %d MiB; split it first", c.Path, maxReply>>20)
	case strings.Contains(string(text[:min(len(text), 512)]), "\x00"):
		return "", fmt.Errorf("%q is not text; save it as text, or unpack it first", c.Path)
	}
	return string(text), nil
}
