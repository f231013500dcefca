package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"
	"time"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/bundle"
	"kafka-rca/rules"
)

// inputFlags say what to read and how. analyze and timeline share them.
type inputFlags struct {
	Paths []string `arg:"" name:"path" predictor:"path" help:"Files, folders or archives; - is standard input."`
	ruleFlags
	redactFlags

	Zones []string `name:"tz" group:"Time" sep:"none" placeholder:"[SCOPE=]ZONE" help:"Zone of stamps that have none, such as Europe/Berlin or +02:00. SCOPE is a broker id or part of a path. Repeatable."`
	Since string   `group:"Time" placeholder:"TIME" help:"Leave out records before this time, such as '2026-01-31 10:00'."`
	Until string   `group:"Time" placeholder:"TIME" help:"Leave out records after this time."`

	bundleFlags
	MaxLine byteSize `group:"Limits" default:"64MiB" help:"Length of a line; the rest of a longer one is dropped."`
	MaxRows int      `group:"Limits" default:"500000" help:"Table rows in one file."`
	Workers int      `group:"Limits" placeholder:"N" help:"Cores to use; all by default."`
}

// bundleFlags bound what opening the paths can cost.
type bundleFlags struct {
	MaxDepth int      `group:"Limits" default:"10" help:"Archives and compression layers inside each other."`
	MaxBytes byteSize `group:"Limits" default:"500GiB" help:"Bytes in all, after decompression."`
	MaxFiles int      `group:"Limits" default:"500000" help:"Files in all."`
}

func (f bundleFlags) limits() bundle.Limits {
	return bundle.Limits{Depth: f.MaxDepth, Bytes: int64(f.MaxBytes), Files: f.MaxFiles}
}

func (f bundleFlags) checkLimits() error {
	if min(f.MaxDepth, f.MaxFiles) < 1 {
		return errors.New("--max-depth and --max-files must be 1 or more")
	}
	return nil
}

func checkPaths(paths []string) error {
	for _, path := range paths {
		if _, err := os.Lstat(path); path != "-" && errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("%q is no file, folder or command; see `kafka-rca --help`", path)
		}
	}
	return nil
}

// read analyses the paths. output is the report's own file, which is left out of a folder that holds it.
func (f *inputFlags) read(log hclog.Logger, output os.FileInfo) (*rules.Report, error) {
	options, err := f.options(log)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(f.checkLimits(), checkPaths(f.Paths)); err != nil {
		return nil, err
	}
	redaction, err := f.startIfAsked()
	if err != nil {
		return nil, err
	}
	// Loading allocates a few megabytes that die at once. Collecting them would cost a fifth of a short run.
	previous := debug.SetGCPercent(-1)
	set, err := f.load()
	if debug.SetGCPercent(previous); err != nil {
		return nil, err
	}
	input := &bundle.Bundle{Paths: f.Paths, Stdin: os.Stdin, Ignore: output, Limits: f.limits()}
	stop := showProgress(input, log)
	report, err := set.Analyze(context.Background(), redaction.watch(asCollected(withoutReports(input.Inputs()))), options)
	if stop(); err != nil {
		return nil, err
	}
	return report, redaction.apply(report, log)
}

func (f *inputFlags) options(log hclog.Logger) (rules.Options, error) {
	options := rules.Options{Workers: f.Workers, MaxLineBytes: int(min(f.MaxLine, 1<<30)), MaxRows: f.MaxRows}
	if f.MaxRows < 1 || f.Workers < 0 || f.Workers > 1024 {
		return options, errors.New("--max-rows must be 1 or more, and --workers between 1 and 1024")
	}
	general := time.UTC
	for _, text := range f.Zones {
		zone, err := parseZone(text)
		if err != nil {
			return options, err
		}
		if options.Zones = append(options.Zones, zone); zone.Scope == "" {
			general = zone.Location
		}
	}
	var sinceErr, untilErr error
	options.Since, _, sinceErr = parseTime("--since", f.Since, general)
	_, options.Until, untilErr = parseTime("--until", f.Until, general)
	if err := errors.Join(sinceErr, untilErr); err != nil {
		return options, err
	}
	if !options.Until.IsZero() && options.Until.Before(options.Since) {
		return options, errors.New("--until is before --since")
	}
	if log.IsDebug() {
		options.OnFile = func(file rules.File) { logFile(log, file) }
	}
	return options, nil
}

func logFile(log hclog.Logger, file rules.File) {
	switch {
	case file.Skipped:
		log.Info("skipped", "file", file.Name, "reason", file.Problem)
	case file.Problem != "":
		log.Warn("partly read", "file", file.Name, "records", file.Records, "dumps", file.Dumps, "reason", file.Problem)
	default:
		log.Info("read", "file", file.Name, "records", file.Records, "dumps", file.Dumps, "bytes", file.Bytes)
	}
}
