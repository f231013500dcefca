package main

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"
	"github.com/hashicorp/go-hclog"

	"kafka-rca/cmd/kafka-rca/internal/redact"
	"kafka-rca/cmd/kafka-rca/internal/render"
	"kafka-rca/rules"
)

// redactFlags are for a command that redacts its output when asked to.
type redactFlags struct {
	Redact bool `group:"Redaction" help:"Replace hosts, IPs, principals, client ids, topics, groups and home folders with tokens such as host-1. Secrets are always masked."`
	nameFlags
}

// nameFlags say how names are replaced.
type nameFlags struct {
	RedactMap string   `group:"Redaction" placeholder:"FILE" predictor:"path" help:"Save what each token stands for. An existing map is extended, so tokens stay the same across runs. Implies redaction."`
	Hide      []string `group:"Redaction" placeholder:"WORD" help:"Also hide these words, in any case and inside longer words. Repeatable. Implies redaction."`
	MaxNames  int      `group:"Limits" default:"250000" help:"Names that redaction learns from the input."`
}

// Validate is called by kong. It keeps the output from being written over the map.
func (f nameFlags) Validate(command *kong.Context) error {
	for _, flag := range command.Flags() {
		output, _ := command.FlagValue(flag).(string)
		if flag.Name == "output" && f.RedactMap != "" && isSamePlace(output, f.RedactMap) {
			return errors.New("-o and --redact-map name the same file; choose another name for one of them")
		}
	}
	return nil
}

// isSamePlace reports whether two paths name one file, which need not exist yet.
func isSamePlace(a, b string) bool {
	same := func(a, b string) bool {
		infoA, errA := os.Stat(a)
		infoB, errB := os.Stat(b)
		return errA == nil && errB == nil && os.SameFile(infoA, infoB)
	}
	return same(a, b) || filepath.Base(a) == filepath.Base(b) && same(filepath.Dir(a), filepath.Dir(b))
}

// redaction is a Redactor with the file that its map is saved to.
// Write nothing that it has redacted before save has succeeded, or tokens would go out that no map explains.
type redaction struct {
	*redact.Redactor
	tokens  *redact.Map
	mapFile string // "" for none
}

// startIfAsked returns nil when no flag asks for redaction.
func (f redactFlags) startIfAsked() (*redaction, error) {
	if !f.Redact && f.RedactMap == "" && len(f.Hide) == 0 {
		return nil, nil
	}
	return f.start()
}

func (f nameFlags) start() (*redaction, error) {
	if f.MaxNames < 1 {
		return nil, errors.New("--max-names must be 1 or more")
	}
	r := &redaction{tokens: &redact.Map{}, mapFile: f.RedactMap}
	var err error
	if f.RedactMap != "" {
		r.tokens, err = loadMap(f.RedactMap)
		if err != nil {
			return nil, err
		}
	}
	r.Redactor, err = redact.New(r.tokens, redact.Options{Hide: f.Hide, MaxNames: f.MaxNames})
	return r, err
}

func loadMap(path string) (*redact.Map, error) {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return nil, fmt.Errorf("--redact-map: the folder %q does not exist", filepath.Dir(path))
	}
	tokens, err := redact.LoadMap(path)
	if err != nil {
		return nil, fmt.Errorf("--redact-map: %w", err)
	}
	return tokens, nil
}

// watch learns the names in inputs while they are read. A nil r does nothing.
func (r *redaction) watch(inputs iter.Seq[rules.Input]) iter.Seq[rules.Input] {
	if r == nil {
		return inputs
	}
	return r.Watch(inputs)
}

// apply redacts a report of the watched inputs, and saves the map. A nil r does nothing.
func (r *redaction) apply(report *rules.Report, log hclog.Logger) error {
	if r == nil {
		return nil
	}
	r.Report(report)
	return r.finish(log)
}

// redactAll is like apply, for any result.
func redactAll[T any](r *redaction, result *T, log hclog.Logger) error {
	if r == nil {
		return nil
	}
	r.Struct(result)
	return r.finish(log)
}

// records returns the same records, redacted. A nil r leaves them as they are.
func (r *redaction) records(each render.EachRecord, log hclog.Logger) (render.EachRecord, error) {
	if r == nil {
		return each, nil
	}
	redacted := func(visit func(rules.Record) error) error {
		return each(func(record rules.Record) error { return visit(r.Record(record)) })
	}
	if r.mapFile != "" { // Tokens are given out as they are used, and the map must have them all before any is written.
		if err := redacted(func(rules.Record) error { return nil }); err != nil {
			return nil, err
		}
	}
	return redacted, r.finish(log)
}

func (r *redaction) finish(log hclog.Logger) error {
	if err := r.Err(); err != nil {
		log.Warn("the later names were learned from the report alone", "reason", err)
	}
	return r.save()
}

func (r *redaction) save() error {
	if r.mapFile == "" {
		return nil
	}
	if err := r.tokens.Save(r.mapFile); err != nil {
		return fmt.Errorf("--redact-map: cannot save %q: %w", r.mapFile, err)
	}
	return nil
}
