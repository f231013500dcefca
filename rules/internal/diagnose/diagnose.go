// Package diagnose wires the stages together: load the catalogue, scan the input into a history, run
// the checks, and assemble the incidents.
package diagnose

import (
	"context"
	"iter"
	"slices"

	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/checks"
	"kafka-rca/rules/internal/drift"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/narrate"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/spec"
)

// Engine is a catalogue that is ready for use. It is safe for concurrent use.
type Engine struct {
	Catalog  *spec.Catalog
	index    *match.Index
	settings map[string]bool
}

// Diagnosis is all that is known of one input.
type Diagnosis struct {
	*scan.Facts
	*incident.Result
	Undeclared []string // see check.Result
	Workers    int      // the cores that further work on it may use
}

// Load reads the rules, and refuses them if a check names what they lack.
func Load(folders ...spec.Folder) (*Engine, error) {
	vocabulary := narrate.Vocabulary()
	vocabulary.Raised = check.Raised(checks.All)
	catalog, err := spec.Load(vocabulary, folders...)
	if err != nil {
		return nil, err
	}
	if err := check.Validate(checks.All, catalog); err != nil {
		return nil, err
	}
	return &Engine{Catalog: catalog, index: match.Compile(catalog), settings: wantedSettings(catalog)}, nil
}

// wantedSettings returns the config keys to keep. All others are only in [history.Whole].
func wantedSettings(catalog *spec.Catalog) map[string]bool {
	keys := slices.Concat(narrate.Settings, drift.Keys)
	for _, c := range checks.All {
		keys = append(keys, c.Settings...)
	}
	for _, c := range catalog.Conditions {
		keys = append(keys, c.Settings...)
	}
	wanted := map[string]bool{}
	for _, key := range keys {
		wanted[key] = true
	}
	return wanted
}

// Run diagnoses the inputs. It fails only when ctx ends.
func (e *Engine) Run(ctx context.Context, inputs iter.Seq[scan.Input], options scan.Options) (*Diagnosis, error) {
	options.Settings = e.settings
	facts, err := scan.Run(ctx, e.index, inputs, options)
	if err != nil {
		return nil, err
	}
	found := check.Run(checks.All, e.Catalog, facts.History, check.Limits{Answers: options.MaxGroups, Workers: options.Workers})
	result := incident.From(e.Catalog, facts.History, found)
	if len(result.Incidents) == 0 {
		e.doubt(facts, found, result)
	}
	return &Diagnosis{Facts: facts, Result: result, Undeclared: found.Undeclared, Workers: options.Workers}, nil
}

// Replay shows the records of a diagnosed input once more. See [scan.Replay].
func (e *Engine) Replay(
	ctx context.Context, inputs iter.Seq[scan.Input], options scan.Options, first *Diagnosis, open func() scan.Reader,
) error {
	return scan.Replay(ctx, e.index, inputs, options, first.Facts, open)
}
