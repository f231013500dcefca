package rules

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/diagnose"
	"kafka-rca/rules/internal/phrase"
	"kafka-rca/rules/internal/scan"
	"kafka-rca/rules/internal/scrub"
)

// ErrNoContent is wrapped by the error for an input with no log record, exception or known command output.
var ErrNoContent = errors.New("no Kafka log or tool output found")

// Input is one named stream of text.
type Input struct {
	Name string // a path with forward slashes; files in one folder are taken to come from one host
	// Body is closed by Analyze, which may take further inputs before it has finished this one.
	Body io.ReadCloser
	Err  error // set in place of Body for a file that could not be opened, so that the report lists it
	// Zone is the zone of this input's stamps that have none. It may be nil, and Options.Zones outranks it.
	Zone *time.Location
}

// Options adjust an analysis. The zero value is ready for use.
type Options struct {
	Workers      int // default: one for each core. It never changes the report.
	ChunkBytes   int // default 256 KiB. It never changes the report.
	MaxLineBytes int // the rest of a longer line is dropped; default 64 MiB
	MaxRows      int // table rows in one file; default 500,000
	MaxGroups    int // groups that Analyze lists, the gravest first; default all. Every group is judged.
	Zones        []Zone
	Since, Until time.Time  // records outside are left out; a zero time is no bound
	OnFile       func(File) // called as each input is finished, in input order, on any goroutine
}

// Zone gives the time zone of stamps that have none.
type Zone struct {
	Scope    string // a broker id, a part of a path, or a glob; "" for every input
	Location *time.Location
}

const defaultMaxRows = 500_000

// Analyze reads all inputs and diagnoses them. An input that cannot be read costs only itself,
// and is named in the report. The error is the context's, or wraps [ErrNoContent].
func (s *Set) Analyze(ctx context.Context, inputs iter.Seq[Input], options Options) (*Report, error) {
	scanning := scanOptions(options)
	scanning.MaxGroups = max(options.MaxGroups, 0)
	diagnosis, err := s.diagnose(ctx, inputs, scanning)
	if err != nil {
		return nil, err
	}
	return newReport(diagnosis, scanning.Clock), nil
}

func (s *Set) diagnose(ctx context.Context, inputs iter.Seq[Input], scanning scan.Options) (*diagnose.Diagnosis, error) {
	diagnosis, err := s.engine.Run(ctx, scanInputs(inputs), scanning)
	if err != nil {
		return nil, err
	}
	if diagnosis.Totals.Files == 0 {
		return nil, noContent(diagnosis.Facts)
	}
	return diagnosis, nil
}

func scanOptions(options Options) scan.Options {
	zones := each(options.Zones, func(z Zone) scan.Zone { return scan.Zone(z) })
	scanning := scan.Options{
		Workers: cmp.Or(max(options.Workers, 0), runtime.GOMAXPROCS(0)),
		Parse:   parse.Options{ChunkBytes: max(options.ChunkBytes, 0), MaxLineBytes: max(options.MaxLineBytes, 0)},
		MaxRows: cmp.Or(max(options.MaxRows, 0), defaultMaxRows),
		Clock:   scan.Clock{Since: options.Since, Until: options.Until, Zones: zones},
	}
	if options.OnFile != nil {
		scanning.OnFile = func(f scan.File) { options.OnFile(*masked(new(newFile(f)))) }
	}
	return scanning
}

func scanInputs(inputs iter.Seq[Input]) iter.Seq[scan.Input] {
	return func(yield func(scan.Input) bool) {
		for input := range inputs {
			input.Name = scrub.Controls(input.Name)
			if !yield(scan.Input(input)) {
				return
			}
		}
	}
}

func noContent(facts *scan.Facts) error {
	if facts.Totals.Outside > 0 {
		return fmt.Errorf("%w in the time window: all %s lie outside it", ErrNoContent, phrase.Count(facts.Totals.Outside, "record"))
	}
	const named = 3
	var reasons strings.Builder
	for _, f := range facts.Files[:min(len(facts.Files), named)] {
		fmt.Fprintf(&reasons, "\n  %s: %s", scrub.Text(f.Name), scrub.Text(f.Problem))
	}
	return fmt.Errorf("%w in %s; expected a broker or client log, a stack trace, or the output of a tool such as kafka-consumer-groups --describe%s",
		ErrNoContent, phrase.Count(facts.Totals.Skipped, "file"), reasons.String())
}
