// Package redact replaces names with tokens such as host-1 and topic-2, and puts them back.
//
// A Redactor first learns names: from the forms in which Kafka prints them (forms.go), from the
// tables that parse reads, and from the fields of a struct. It then replaces each name wherever it
// stands, in a struct, in text or in a whole bundle. docs/redaction.md lists what it cannot find.
package redact

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"kafka-rca/rules"
)

// kind is what a name is, and the first word of its token.
type kind string

const (
	ip          kind = "ip"
	host        kind = "host"
	topic       kind = "topic"
	group       kind = "group"
	connector   kind = "connector"
	member      kind = "member"
	transaction kind = "txn"
	client      kind = "client"
	principal   kind = "principal"
	home        kind = "home"
	other       kind = "name" // a namespace, or a word that the user gave
	folder      kind = "folder"
	file        kind = "file"
)

// kinds is in order of preference, for a name of several kinds where the text does not say which is meant.
var kinds = []kind{ip, host, topic, group, connector, member, transaction, client, principal, home, other, folder, file}

// name is something to hide. A topic and a group may share a text, and get a token each.
type name struct {
	kind kind
	text string
}

// Options adjust a Redactor. The zero value is ready for use.
type Options struct {
	Hide     []string // more words to hide, in any case, and also inside longer words
	MaxNames int      // how many names may be learned from inputs; DefaultMaxNames if 0
}

// DefaultMaxNames keeps the names, their tokens and the saved map within about 120 MiB.
const DefaultMaxNames = 250_000

// Redactor replaces the names that it has learned. Give it the inputs first, through
// [Redactor.Learn] or [Redactor.Watch], and read them to their end before replacing anything.
type Redactor struct {
	options            Options
	tokens             *Map
	words              *vocabulary
	byShape, byOutline layoutCache
	workers            errgroup.Group

	mu      sync.Mutex
	learned lessons // not yet in known

	known     *index
	podLabels map[string]string // by the name of a pod or a container
	reserved  map[string]bool   // what looks like a token and stood in the input, in lower case
	suspects  *suspects         // nil unless a bundle is being redacted
}

// maxWorkers bounds memory, as each holds a few blocks of text.
const maxWorkers = 8

func workerCount() int { return min(runtime.GOMAXPROCS(0), maxWorkers) }

// New returns a Redactor that keeps the tokens in the map, and adds new ones to it.
func New(tokens *Map, options Options) (*Redactor, error) {
	words, err := catalogueWords()
	if err != nil {
		return nil, err
	}
	if options.MaxNames == 0 {
		options.MaxNames = DefaultMaxNames
	}
	r := &Redactor{
		tokens: tokens, words: words, known: newIndex(), podLabels: map[string]string{}, reserved: map[string]bool{},
	}
	r.options.MaxNames = options.MaxNames
	for _, word := range options.Hide {
		word = strings.TrimSpace(word)
		if len(word) < minFragment {
			return nil, fmt.Errorf("%q is too short to hide, as it would be found in many other words", word)
		}
		r.options.Hide = append(r.options.Hide, foldCase(word))
	}
	r.workers.SetLimit(workerCount())
	for n := range tokens.byName {
		r.known.add(n)
	}
	return r, nil
}

// Report redacts a report, and marks it as redacted.
func (r *Redactor) Report(report *rules.Report) {
	r.Struct(report)
	report.Input.Redacted = true
}

// Struct replaces the names in every string that can be reached from a pointer. It first learns
// from those strings; fields.go says which fields are names themselves, and which hold none.
func (r *Redactor) Struct(pointer any) {
	var found lessons
	rewrite(pointer, func(p passage) string {
		r.learnPassage(p, &found)
		return p.text
	})
	r.keep(&found, unlimited)
	r.settle()
	rewrite(pointer, (&replacer{Redactor: r}).passage)
}

// Text masks the secrets in any number of whole lines, and replaces the names learned so far.
func (r *Redactor) Text(text string) string {
	r.settle()
	return string((&replacer{Redactor: r}).lines(nil, rules.MaskSecrets(text)))
}

// Record returns a redacted copy of a record of the inputs.
func (r *Redactor) Record(record rules.Record) rules.Record {
	record.File, record.Lines = r.Path(record.File), slices.Clone(record.Lines)
	for i, line := range record.Lines {
		record.Lines[i].Text = r.Text(line.Text)
	}
	return record
}

// Path replaces the names in the path of an input.
func (r *Redactor) Path(path string) string {
	r.settle()
	return (&replacer{Redactor: r}).passage(passage{text: rules.MaskSecrets(path), role: pathRole})
}

func (r *Redactor) tokenFor(n name) string {
	return r.tokens.tokenFor(n, func(token string) bool { return r.known.has(token) || r.reserved[token] })
}
