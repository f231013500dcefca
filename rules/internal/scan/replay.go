package scan

import (
	"context"
	"iter"
	"slices"
	"strconv"
	"sync"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/spec"
)

// Reader takes the records of one file in order. Those of different files run side by side.
type Reader func(*Seen)

// Seen is a record on a second pass, with what the first pass settled. It is valid during the call only.
type Seen struct {
	*parse.Record
	File    string
	Writer  history.Subject
	Time    history.Time // that of the record before it, if it has none
	Alarm   parse.Level  // its level, or Error for an exception without one
	IsEntry bool         // a log entry or an exception, and no other text
	Hits    []Hit        // the one under which it counts as a problem comes first
}

// Hit says which bursts a record may be in.
type Hit struct {
	Signal    *spec.Signal // nil for a warning that no rule knows
	Peer, Key string       // as in [history.Burst]
}

// hindsight is what a scan knows only at its end: who wrote each part of each file, and which year it was.
type hindsight struct {
	mu       sync.Mutex // for names, which notes what it assumes
	names    *namer
	calendar *calendar
	files    []map[writer]writer // from a fold's writer to the one that its whole file shows
}

// Replay reads the same inputs again, and shows each record inside the time window to its file's Reader.
// first must come from a Run with Options.Replayable.
func Replay(
	ctx context.Context, index *match.Index, inputs iter.Seq[Input], options Options, first *Facts, open func() Reader,
) error {
	options.OnFile, options.Replayable = nil, false
	options.newTap = func(file int) *tap {
		t := &tap{hindsight: first.hindsight, read: open(), writers: map[writer]history.Subject{}}
		if file < len(t.files) { // The folder may have grown since.
			t.settled = t.files[file]
		}
		return t
	}
	_, err := Run(ctx, index, inputs, options)
	return err
}

// tap hands the records of one file to a Reader.
type tap struct {
	*hindsight
	read    Reader
	settled map[writer]writer
	writers map[writer]history.Subject
	seen    Seen
}

func (t *tap) add(f *fileFold, e *entry, hits []hit, b *batch) {
	if e.at.detail == parse.NoYear && f.options.Clock.outside(t.calendar.dated(e.at)) {
		return
	}
	t.seen = Seen{
		Record: e.Record, File: f.file.Name, Writer: t.subjectOf(e.writer), Time: t.calendar.place(e.at),
		Alarm: e.level, IsEntry: isEntry(e.Record), Hits: t.seen.Hits[:0],
	}
	if len(hits) > 0 {
		t.addHits(f.standing(e, hits, b))
	}
	t.read(&t.seen)
}

func (t *tap) addHits(hits []hit) {
	for _, h := range hits {
		own := Hit{Key: string(h.name)}
		if h.Signal != nil {
			own.Signal = h.Signal.Signal
		}
		if h.peer != match.NoPeer {
			own.Peer = strconv.Itoa(h.peer)
		}
		t.seen.Hits = append(t.seen.Hits, own)
	}
	all := t.seen.Hits
	if i := slices.IndexFunc(all, func(h Hit) bool { return h.Signal != nil && h.Signal.Condition.IsFault() }); i > 0 {
		all[0], all[i] = all[i], all[0]
	}
}

func (t *tap) subjectOf(w writer) history.Subject {
	subject, known := t.writers[w]
	if known {
		return subject
	}
	subject = history.Subject{Kind: history.Process}
	if settled, ok := t.settled[w]; ok {
		t.mu.Lock()
		subject = t.names.resolve(settled).subject()
		t.mu.Unlock()
	}
	t.writers[w] = subject
	return subject
}

// Excludes reports whether a time is known to lie outside the window.
func (c *Clock) Excludes(t history.Time) bool {
	return c.outside(moment{millis: t.Wall().UnixMilli(), scale: scale{detail: t.Detail}})
}
