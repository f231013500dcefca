// Package redact replaces the names in a report with tokens such as host-1 and topic-2.
//
// It makes two passes over every string. The first learns names, from the report's own fields
// and from the forms in which Kafka prints them. The second replaces each name wherever it
// stands. A name that no field or form gives is not found; docs/redaction.md lists the limits.
package redact

import (
	"slices"

	"kafka-rca/rules"
)

// kind is what a name is, and the first word of its token.
type kind string

const (
	ip          kind = "ip"
	host        kind = "host"
	topic       kind = "topic"
	group       kind = "group"
	member      kind = "member"
	transaction kind = "txn"
	client      kind = "client"
	principal   kind = "principal"
	home        kind = "home"
	folder      kind = "folder"
	file        kind = "file"
)

// kinds is in order of preference, for a name of several kinds where the text does not say which is meant.
var kinds = []kind{ip, host, topic, group, member, transaction, client, principal, home, folder, file}

// name is something to hide. A topic and a group may share a text, and get a token each.
type name struct {
	kind kind
	text string
}

type redactor struct {
	tokens    *Map
	words     vocabulary
	known     *index
	sightings map[passage][]sighting // a line is often quoted several times
}

// Report replaces the names in report, and adds the new ones to tokens.
func Report(report *rules.Report, tokens *Map) error {
	words, err := catalogueWords()
	if err != nil {
		return err
	}
	r := &redactor{tokens: tokens, words: words, known: newIndex(), sightings: map[passage][]sighting{}}
	for n := range tokens.byName {
		r.known.add(n)
	}
	fields := fieldsOf(report)
	r.learn(fields)
	for _, f := range fields {
		if f.role == pathRole {
			r.learnPath(*f.value)
		}
	}
	for _, f := range fields {
		*f.value = r.replace(f.passage)
	}
	report.Input.Redacted = true
	return nil
}

func (r *redactor) learn(fields []field) {
	var cut []name
	for _, f := range fields {
		if _, done := r.sightings[f.passage]; done {
			continue
		}
		r.sightings[f.passage] = r.sight(f.passage)
		for _, s := range r.sightings[f.passage] {
			switch {
			case s.doubtful:
			case isCutAt(f.text, s.start+len(s.text)):
				cut = append(cut, s.name)
			default:
				r.known.add(s.name)
			}
		}
	}
	// The start of a known name shares its token. Any other fragment is a name of its own.
	for _, n := range slices.DeleteFunc(cut, func(n name) bool { return r.known.completion(n.text) != "" }) {
		r.known.add(n)
	}
}
