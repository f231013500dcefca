package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"kafka-rca/cmd/kafka-rca/internal/redact"
	"kafka-rca/rules"
)

type redactFlags struct {
	Redact    bool   `group:"Redaction" help:"Replace hosts, IPs, principals, client ids, topics, groups and home folders with tokens such as host-1. Secrets are always masked."`
	RedactMap string `group:"Redaction" placeholder:"FILE" predictor:"path" help:"Save what each token stands for. An existing map is extended, so tokens stay the same across runs. Implies --redact."`
}

// Validate is called by kong. It keeps the report from being written over the map.
func (f redactFlags) Validate(command *kong.Context) error {
	for _, flag := range command.Flags() {
		if output, _ := command.FlagValue(flag).(string); flag.Name == "output" && f.RedactMap != "" && isSamePlace(output, f.RedactMap) {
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

// apply redacts the report if that was asked for. After an error the report must not be written.
func (f redactFlags) apply(report *rules.Report) error {
	if f.RedactMap == "" {
		if !f.Redact {
			return nil
		}
		return redact.Report(report, &redact.Map{})
	}
	tokens, err := redact.LoadMap(f.RedactMap)
	if err != nil {
		return fmt.Errorf("--redact-map: %w", err)
	}
	if err := redact.Report(report, tokens); err != nil {
		return err
	}
	if err := tokens.Save(f.RedactMap); err != nil {
		return fmt.Errorf("--redact-map: cannot save %q: %w", f.RedactMap, err)
	}
	return nil
}
