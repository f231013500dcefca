package redact

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/klauspost/compress/flate"
	"github.com/klauspost/compress/zip"

	"kafka-rca/rules"
)

// Outcome says what became of a bundle. It gives real names, and is for the sender alone.
type Outcome struct {
	Files    int
	Problems []Problem
	Ordinary []string // known names that are also Kafka's words, and were left where they read as such
	Suspects []string // words that look like names, and were left
}

// Problem is an input that was left out, in whole or in part.
type Problem struct{ File, Reason string }

// packLevel is deflate's fastest but one. Logs repeat themselves enough to shrink tenfold at it.
const packLevel = 2

// Bundle writes a zip of the inputs, with their secrets masked and their names replaced. Every
// line keeps its number. It ranges over inputs twice: to learn the names, and to replace them.
func (r *Redactor) Bundle(w io.Writer, inputs iter.Seq[rules.Input]) (*Outcome, error) {
	r.suspects = newSuspects()
	if err := r.Learn(inputs); err != nil {
		return nil, err
	}
	r.settle()
	r.giveAllTokens()
	outcome := &Outcome{Suspects: r.suspects.left(r)}
	r.suspects = nil

	p := &packer{Redactor: r, archive: zip.NewWriter(w), outcome: outcome, taken: map[string]bool{}, left: map[string]bool{}}
	compressor, _ := flate.NewWriter(nil, packLevel) // The level is valid.
	p.archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		compressor.Reset(w)
		return compressor, nil
	})
	p.steps = newSequence(workerCount())
	for input := range inputs {
		p.add(input)
		if p.steps.failed() {
			break
		}
	}
	if err := p.steps.wait(); err != nil {
		return nil, err
	}
	for _, text := range slices.Sorted(maps.Keys(p.left)) {
		if hasLetter(text) {
			outcome.Ordinary = append(outcome.Ordinary, text)
		}
	}
	return outcome, errors.Join(p.archive.SetComment(bundleMark), p.archive.Close())
}

// bundleMark is the comment of a redacted zip.
const bundleMark = "Redacted by kafka-rca."

// IsBundle reports whether a file is a zip that [Redactor.Bundle] wrote.
func IsBundle(name string) bool {
	archive, err := zip.OpenReader(name)
	if err != nil {
		return false
	}
	defer func() { _ = archive.Close() }() // It was only read.
	return archive.Comment == bundleMark
}

// giveAllTokens numbers the names in their own order, so that the workers' timing cannot.
func (r *Redactor) giveAllTokens() {
	for _, spelling := range r.known.sorted {
		for _, n := range r.known.bySpelling[spelling] {
			if n.text == spelling {
				r.standIn(n)
			}
		}
	}
}

// packer writes the zip. Only the last half of each step touches archive, member and left.
type packer struct {
	*Redactor
	steps   *sequence
	outcome *Outcome
	taken   map[string]bool
	archive *zip.Writer
	member  io.Writer
	left    map[string]bool
}

func (p *packer) add(input rules.Input) {
	err := input.Err
	if input.Body != nil {
		err = p.copy(input)
		_ = input.Body.Close() // It was only read.
	}
	if err != nil {
		p.outcome.Problems = append(p.outcome.Problems, Problem{input.Name, err.Error()})
	}
}

func (p *packer) copy(input rules.Input) error {
	text, err := newTextReader(input.Body)
	if err != nil {
		return err
	}
	p.open(input.Name)
	for err == nil && !p.steps.failed() {
		var b block
		b, err = text.next()
		p.write(b)
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return fmt.Errorf("only its start was copied: %w", err)
	case text.cut > 0:
		return fmt.Errorf("%d line(s) longer than %d MiB lost their end", text.cut, maxLineBytes>>20)
	}
	return nil
}

// firstZipDay is the date of every member. The real ones are not known, and the same input gives the same zip.
var firstZipDay = time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)

func (p *packer) open(original string) {
	wanted := (&replacer{Redactor: p.Redactor, inBundle: true}).memberName(rules.MaskSecrets(original))
	name := wanted
	for count := 2; p.taken[name]; count++ { // as for server.log beside server.log.gz
		name = fmt.Sprintf("%s(%d)%s", strings.TrimSuffix(wanted, path.Ext(wanted)), count, path.Ext(wanted))
	}
	p.taken[name] = true
	p.outcome.Files++
	p.steps.add(func() {}, func() (err error) {
		p.member, err = p.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: firstZipDay})
		return err
	})
}

func (p *packer) write(b block) {
	r := &replacer{Redactor: p.Redactor, inBundle: true, left: map[string]bool{}}
	var redacted []byte
	p.steps.add(func() {
		redacted = r.lines(make([]byte, 0, len(b.text)+len(b.text)/8), b.masked())
	}, func() error {
		maps.Copy(p.left, r.left)
		_, err := p.member.Write(redacted)
		return err
	})
}
