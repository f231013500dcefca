package main

import (
	"fmt"

	"kafka-rca/cmd/kafka-rca/internal/redact"
	"kafka-rca/rules"
)

type redactFlags struct {
	Redact    bool   `group:"Redaction" help:"Replace hosts, IPs, principals, client ids, topics, groups and home folders with tokens such as host-1. Secrets are always masked."`
	RedactMap string `group:"Redaction" placeholder:"FILE" predictor:"path" help:"Save what each token stands for. An existing map is extended, so tokens stay the same across runs. Implies --redact."`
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
