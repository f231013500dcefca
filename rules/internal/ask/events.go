package ask

import (
	"bytes"
	"cmp"
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"go.yaml.in/yaml/v3"

	"kafka-rca/rules/internal/history"
)

// Event is one entry of a subject's timeline.
type Event struct {
	ID      string
	Text    string
	Subject history.Subject
	history.Span
	Count   int64
	Quote   *history.Quote
	Kind    *Kind // nil unless it comes from events.yaml
	IsStart bool  // a process completed its start

	writer history.Subject
	same   string // see events.yaml
	rank   int
	alike  string // events that share this, and follow closely, are counted as one
}

// Kind is an entry of events.yaml.
type Kind struct {
	ID, Of, Counts string
	Last, Resumes  bool
	Lines          []*wording
}

type wording struct {
	Has, Unless, Match, Says, Same string
	Listed                         bool
	pattern                        *regexp.Regexp
}

//go:embed events.yaml
var eventTable []byte

var kinds = sync.OnceValue(func() (all []*Kind) {
	if err := yaml.Unmarshal(eventTable, &all); err != nil {
		panic(err) // It is embedded, and tested.
	}
	for _, kind := range all {
		for _, line := range kind.Lines {
			line.pattern = regexp.MustCompile(line.Match)
		}
	}
	return all
})

// eventIn tells what a message says of a subject that it names. It fills in all but the time and the quote.
func eventIn(message []byte, subject history.Subject, writer string) (Event, bool) {
	message = withoutLogger(message)
	for _, kind := range kinds() {
		if kind.Of != "any" && (kind.Of == "group") != (subject.Kind == history.Group) {
			continue
		}
		for rank, line := range kind.Lines {
			if values := line.read(message, subject.Name); values != nil {
				fill := strings.NewReplacer(append(values, "{subject}", subject.Name, "{writer}", writer)...).Replace
				text := fill(line.Says)
				return Event{ID: kind.ID, Kind: kind, Subject: subject, Text: text, alike: text, same: fill(line.Same), rank: rank}, true
			}
		}
	}
	return Event{}, false
}

// read returns each placeholder and its value, or nil if the message is another.
func (w *wording) read(message []byte, subject string) []string {
	if !bytes.Contains(message, []byte(w.Has)) || w.Unless != "" && bytes.Contains(message, []byte(w.Unless)) {
		return nil
	}
	if w.Listed {
		message = listedValue(message, subject)
	}
	match := w.pattern.FindSubmatch(message)
	if match == nil {
		return nil
	}
	values := []string{}
	for i, name := range w.pattern.SubexpNames()[1:] {
		values = append(values, "{"+name+"}", history.CopyLine(0, match[i+1], 0).Text)
	}
	return values
}

// listedValue returns what follows "name -> " in a printed Scala map, or nil.
func listedValue(list []byte, name string) []byte {
	for {
		before, after, found := bytes.Cut(list, []byte(name+" -> "))
		if !found || len(before) == 0 || !isNameByte(before[len(before)-1]) {
			return after
		}
		list = after
	}
}

// withoutLogger drops the "(kafka.log.Log)" at the end of the stock layout.
func withoutLogger(message []byte) []byte {
	message = bytes.TrimSpace(message)
	space := bytes.LastIndexByte(message, ' ')
	last := message[space+1:]
	if space > 0 && last[0] == '(' && last[len(last)-1] == ')' && bytes.IndexByte(last, '.') > 0 {
		return message[:space]
	}
	return message
}

// Compare orders events by time, and then by their place in the files.
func (e Event) Compare(other Event) int {
	if !e.From.Known() && !other.From.Known() {
		return e.Quote.Compare(other.Quote)
	}
	return cmp.Or(e.From.Compare(other.From), e.Quote.Compare(other.Quote))
}

const (
	// sameWithin is how late a node may learn of what the others logged at once.
	sameWithin = 10 * time.Minute
	// alikeWithin is the longest silence inside a run of like events.
	alikeWithin = time.Minute
)

// condense makes one event of the lines that tell the same thing. The events must be in order.
func condense(events []Event) (kept []Event) {
	type key struct {
		id, text        string
		subject, writer history.Subject
	}
	latest := map[key]int{}
	for _, e := range events {
		k, within := key{e.ID, e.alike, e.Subject, e.writer}, alikeWithin
		if e.same != "" {
			k, within = key{id: e.ID, text: e.same, subject: e.Subject}, sameWithin
		}
		i, seen := latest[k]
		switch {
		case !seen || e.From.Detail != kept[i].To.Detail || e.From.Sub(kept[i].To) > within:
			latest[k], kept = len(kept), append(kept, e)
		case e.same != "" && e.rank < kept[i].rank:
			kept[i] = e
		case e.same != "", e.From == kept[i].To && e.Quote.File != kept[i].Quote.File: // The last is a copy.
		case e.Kind != nil && e.From != kept[i].To && i < len(kept)-1: // Something lies between, as when an ISR flaps.
			latest[k], kept = len(kept), append(kept, e)
		default:
			kept[i].To, kept[i].Count = e.To, kept[i].Count+1
		}
	}
	slices.SortStableFunc(kept, Event.Compare)
	return kept
}
