package ask

import (
	"slices"
	"sort"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/scan"
)

// burstIndex leads from a record back to the bursts that counted it.
type burstIndex map[scan.Hit][]*track

// track is one writer's bursts of one signal, in order.
type track struct {
	trackKey
	bursts history.Bursts
	reach  []int64 // the latest end so far
}

type trackKey struct {
	writer history.Subject
	detail parse.Detail
	file   string      // set when there are no times
	level  parse.Level // of an unknown record
}

func newBurstIndex(h *history.History) burstIndex {
	index := burstIndex{}
	for _, b := range h.All() {
		hit := scan.Hit{Signal: b.Signal, Peer: b.Peer, Key: b.Key}
		key := keyOf(hit, b.Writer, b.From, b.Quote.File, b.Quote.Level)
		i := slices.IndexFunc(index[hit], func(t *track) bool { return t.trackKey == key })
		if i < 0 {
			i, index[hit] = len(index[hit]), append(index[hit], &track{trackKey: key})
		}
		t, reach := index[hit][i], b.To.Millis
		if len(t.reach) > 0 {
			reach = max(reach, t.reach[len(t.reach)-1])
		}
		t.bursts, t.reach = append(t.bursts, b), append(t.reach, reach)
	}
	return index
}

func keyOf(hit scan.Hit, writer history.Subject, at history.Time, file string, level parse.Level) trackKey {
	key := trackKey{writer: writer, detail: at.Detail}
	if !at.Known() {
		key.file = file
	}
	if hit.Signal == nil {
		key.level = level
	}
	return key
}

// find returns the bursts in which a hit of a record is: none if a cap dropped it, and several if the line names
// several brokers.
func (x burstIndex) find(r *scan.Seen, hit scan.Hit) history.Bursts {
	key := keyOf(hit, r.Writer, r.Time, r.File, r.Alarm)
	var others history.Bursts
	for _, t := range x[hit] {
		own := t.trackKey
		own.writer = key.writer
		if own != key {
			continue
		}
		found := t.at(r)
		// A later line may have shown who wrote this one, and its burst then has that writer.
		isQuoted := len(found) > 0 && quotes(found[0], r)
		switch {
		case isQuoted:
			return found
		case len(found) > 0 && (t.writer == key.writer || others == nil):
			others = found
		}
	}
	return others
}

func (t *track) at(r *scan.Seen) (found history.Bursts) {
	at := r.Time.Millis
	for _, b := range t.bursts[sort.Search(len(t.reach), func(i int) bool { return t.reach[i] >= at }):] {
		if b.From.Millis > at {
			break
		}
		if b.To.Millis >= at {
			found = append(found, b)
		}
	}
	if quoted := found.Where(func(b *history.Burst) bool { return quotes(b, r) }); len(quoted) > 0 {
		return quoted
	}
	return found
}

func quotes(b *history.Burst, r *scan.Seen) bool { return b.Quote.Record() == idOf(r) }

func idOf(r *scan.Seen) history.RecordID {
	return history.RecordID{File: r.File, Line: r.Lines[0].Number}
}

// all returns the bursts of every hit of a record.
func (x burstIndex) all(r *scan.Seen) (all history.Bursts) {
	for _, hit := range r.Hits {
		all = append(all, x.find(r, hit)...)
	}
	return all
}
