package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/bundle"
	"kafka-rca/cmd/kafka-rca/internal/outfile"
	"kafka-rca/cmd/kafka-rca/internal/redact"
	"kafka-rca/rules"
)

type redactCommand struct {
	Paths  []string `arg:"" name:"path" predictor:"path" help:"Files, folders or archives; - is standard input."`
	Output string   `short:"o" required:"" placeholder:"OUT.zip" predictor:"path" help:"The zip to write."`
	nameFlags
	bundleFlags

	earlier os.FileInfo // the zip that is being replaced; may be nil
	stdin   *os.File    // a copy of standard input; may be nil
}

func (redactCommand) Help() string {
	return "Examples:\n\n  kafka-rca redact bundle.tar -o send.zip --redact-map key.json\n" +
		"  kafka-rca redact logs/ -o send.zip --redact-map key.json --hide acme,shopfront"
}

// Blocks of text die young, so collecting less often saves time. The limit has the garbage
// collector work harder before the promised 256 MiB is reached.
const gcPercent, softMemoryLimit = 400, 200 << 20

func (c *redactCommand) Run(log hclog.Logger) error {
	err := c.checkCall()
	if err != nil {
		return err
	}
	c.earlier, err = checkOutput(c.Output, c.Paths, redact.IsBundle)
	if err != nil {
		return err
	}
	r, err := c.start()
	if err != nil {
		return err
	}
	if c.MaxNames <= redact.DefaultMaxNames {
		debug.SetGCPercent(gcPercent)
		debug.SetMemoryLimit(min(softMemoryLimit, debug.SetMemoryLimit(-1)))
	}
	if slices.Contains(c.Paths, "-") {
		remove, err := c.copyStdin()
		if err != nil {
			return fmt.Errorf("standard input is read twice, and needs a temporary file: %w", err)
		}
		defer remove()
	}
	var outcome *redact.Outcome
	err = outfile.Write(c.Output, 0o666, func(file *os.File) (err error) {
		outcome, err = c.write(file, r, log)
		return err
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(stdout(), c.summary(outcome, r.tokens.Len(), log.IsDebug()))
	return err
}

func (c *redactCommand) checkCall() error {
	if c.Output == "-" || c.Output == "" {
		return errors.New("-o: name a file, as standard output lists what was left")
	}
	for _, path := range c.Paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return fmt.Errorf("%q can be read only once; pipe it in and name - in its place", path)
		}
	}
	return errors.Join(c.checkLimits(), checkPaths(c.Paths))
}

func (c *redactCommand) copyStdin() (remove func(), err error) {
	c.stdin, err = os.CreateTemp("", "kafka-rca-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(c.stdin.Name()) // It is then gone however the run ends. Windows allows that only after Close.
	remove = func() {
		_ = c.stdin.Close()
		_ = os.Remove(c.stdin.Name())
	}
	if _, err := io.Copy(c.stdin, io.LimitReader(os.Stdin, int64(c.MaxBytes)+1)); err != nil {
		remove()
		return nil, err
	}
	return remove, nil
}

func (c *redactCommand) write(file *os.File, r *redaction, log hclog.Logger) (*redact.Outcome, error) {
	partial, err := file.Stat()
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewWriterSize(file, 256<<10)
	outcome, err := r.Bundle(buffered, c.inputs(partial, log))
	if err != nil {
		return nil, err
	}
	if outcome.Files == 0 {
		message := "the input holds no text\n" + problemList(outcome.Problems, listedProblems)
		return nil, errors.New(strings.TrimSuffix(message, "\n"))
	}
	if err := buffered.Flush(); err != nil {
		return nil, err
	}
	return outcome, r.save()
}

// inputs can be ranged over more than once. It leaves out the zip that is being written, and the one before it.
func (c *redactCommand) inputs(partial os.FileInfo, log hclog.Logger) iter.Seq[rules.Input] {
	return func(yield func(rules.Input) bool) {
		if c.stdin != nil {
			_, _ = c.stdin.Seek(0, io.SeekStart) // A plain file always can.
		}
		all := &bundle.Bundle{Paths: c.Paths, Stdin: c.stdin, Ignore: partial, Limits: c.limits()}
		defer showProgress(all, log)()
		for input := range withoutReports(all.Inputs()) {
			if c.isInEarlierZip(input.Name) && input.Body != nil {
				_ = input.Body.Close() // It was not even read.
			} else if !yield(input) {
				return
			}
		}
	}
}

func (c *redactCommand) isInEarlierZip(name string) bool {
	base := filepath.Base(c.Output)
	before, _, found := strings.Cut(name, base+"/")
	if c.earlier == nil || !found {
		return false
	}
	info, err := os.Stat(before + base)
	return err == nil && os.SameFile(info, c.earlier)
}
