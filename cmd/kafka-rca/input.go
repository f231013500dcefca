package main

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/bundle"
	"kafka-rca/rules"
)

// inputFlags say what to read and how.
type inputFlags struct {
	Paths []string `arg:"" name:"path" predictor:"path" help:"Files, folders or archives; - is standard input."`
	readFlags
	windowFlags
}

// readFlags say how to read.
type readFlags struct {
	ruleFlags
	redactFlags

	Zones []string `name:"tz" group:"Time" sep:"none" placeholder:"[SCOPE=]ZONE" help:"Zone of stamps that have none, such as Europe/Berlin or +02:00. SCOPE is a broker id or part of a path. Repeatable."`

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

// start opens the paths, and sets the time window. With again, the inputs can be ranged over more than once.
func (f *inputFlags) start(log hclog.Logger, output os.FileInfo, again bool) (*reading, iter.Seq[rules.Input], error) {
	window, err := f.parse()
	if err != nil {
		return nil, nil, err
	}
	r, err := f.begin(log, f.Paths, output)
	if err != nil {
		return nil, nil, err
	}
	inputs, err := r.open(f.Paths, again || window.NeedsInput())
	if err == nil {
		err = window.apply(r, inputs)
	}
	if err != nil {
		r.close()
		return nil, nil, err
	}
	return r, inputs, nil
}

func (f *readFlags) options(log hclog.Logger) (rules.Options, error) {
	options := rules.Options{Workers: f.Workers, MaxLineBytes: int(min(f.MaxLine, 1<<30)), MaxRows: f.MaxRows}
	if f.MaxRows < 1 || f.Workers < 0 || f.Workers > 1024 {
		return options, errors.New("--max-rows must be 1 or more, and --workers between 1 and 1024")
	}
	for _, text := range f.Zones {
		zone, err := parseZone(text)
		if err != nil {
			return options, err
		}
		options.Zones = append(options.Zones, zone)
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
