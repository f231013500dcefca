package main

import (
	"errors"
	"iter"
	"os"

	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/bundle"
	"kafka-rca/rules"
)

// reading is the rules, the options and the open bundles of one command.
type reading struct {
	set       *rules.Set
	options   rules.Options
	redaction *redaction // nil if none was asked for

	log          hclog.Logger
	limits       bundle.Limits
	output       os.FileInfo // the command's own file, which is left out of a folder that holds it
	bundles      []*bundle.Bundle
	stopProgress func()
}

// begin checks the flags and the paths, and loads the rules. The caller must call close.
func (f *readFlags) begin(log hclog.Logger, paths []string, output os.FileInfo) (*reading, error) {
	options, err := f.options(log)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(f.checkLimits(), checkPaths(paths)); err != nil {
		return nil, err
	}
	r := &reading{options: options, log: log, limits: f.limits(), output: output, stopProgress: func() {}}
	r.redaction, err = f.startIfAsked()
	if err != nil {
		return nil, err
	}
	r.set, err = f.load()
	return r, err
}

// open returns the streams in paths. With again, they can be ranged over any number of times.
func (r *reading) open(paths []string, again bool) (iter.Seq[rules.Input], error) {
	input := &bundle.Bundle{Paths: paths, Stdin: os.Stdin, Ignore: r.output, Limits: r.limits}
	r.bundles = append(r.bundles, input)
	if again {
		if err := input.Keep(); err != nil {
			return nil, err
		}
	}
	isFirstPass := true
	return func(yield func(rules.Input) bool) {
		r.stopProgress()
		r.stopProgress = showProgress(input, r.log)
		inputs := asCollected(withoutReports(input.Inputs()))
		if isFirstPass {
			inputs, isFirstPass = r.redaction.watch(inputs), false
		}
		inputs(yield)
	}, nil
}

// close takes the progress bar away, so it must come before any output. A second call does nothing.
func (r *reading) close() {
	r.stopProgress()
	for _, input := range r.bundles {
		input.Close()
	}
	r.stopProgress, r.bundles = func() {}, nil
}
