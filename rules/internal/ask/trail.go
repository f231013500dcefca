package ask

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/check"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/incident"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/scan"
)

// MaxEvents is how many of a subject's lines a timeline is made from. Past it, the latest stay.
const MaxEvents = 20_000

// Inquiry is a question put to one diagnosis. Its [Inquiry.Follow] must have seen the records before anything
// about a group, a topic or a partition is asked.
type Inquiry struct {
	*Question
	History *history.History
	Result  *incident.Result

	Records int64        // those that fit the whole question
	Span    history.Span // of those
	Dropped int          // events past MaxEvents

	nameOf func(history.Subject) string
	bursts burstIndex
	rows   rows

	mu     sync.Mutex
	events []Event
	trails []*trail // one for each of Named
	known  directory
}

// trail is where the records name one subject.
type trail struct {
	history.Subject
	found  atomic.Bool
	first  history.Time // of its earliest log entry
	bursts map[*history.Burst]bool
	hosts  map[history.Subject]bool // the servers that logged about it
}

// Open starts an inquiry. nameOf words a record's writer.
func Open(q *Question, h *history.History, result *incident.Result, nameOf func(history.Subject) string) *Inquiry {
	n := &Inquiry{Question: q, History: h, Result: result, nameOf: nameOf, bursts: newBurstIndex(h), rows: newRows(h)}
	n.known = directory{}
	for _, s := range q.Named {
		n.trails = append(n.trails, &trail{Subject: s, bursts: map[*history.Burst]bool{}, hosts: map[history.Subject]bool{}})
	}
	return n
}

// Follow returns the reader for one file.
func (n *Inquiry) Follow() scan.Reader {
	return func(r *scan.Seen) {
		var subjects []history.Subject
		for _, t := range n.trails {
			subject, named := n.names(r, t.Subject)
			if named {
				subjects = append(subjects, subject)
				n.mark(t, r)
			} else if !t.found.Load() {
				namesOn(r.Lines[0].Text, n.learn)
			}
		}
		if len(subjects) == len(n.trails) && n.fitsNodeAndTime(r) {
			n.add(r, subjects)
		}
	}
}

func (n *Inquiry) learn(s history.Subject) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.known.add(s)
}

// names reports whether a record is about a subject, and returns that or its partition.
func (n *Inquiry) names(r *scan.Seen, asked history.Subject) (history.Subject, bool) {
	if r.MayHoldDump() {
		if row, isRow := n.rows[idOf(r)]; isRow {
			return asked, row.names(asked)
		}
	}
	if r.Writer.Kind == history.Foreign {
		return asked, false
	}
	return mentionIn(r, asked)
}

// TimeOf gives a row the time of its command.
func (n *Inquiry) TimeOf(r *scan.Seen) history.Time {
	if r.MayHoldDump() {
		if row, isRow := n.rows[idOf(r)]; isRow && row.time.Known() {
			return row.time
		}
	}
	return r.Time
}

// fitsNodeAndTime accepts what a node wrote, and what others' faults say of it.
func (n *Inquiry) fitsNodeAndTime(r *scan.Seen) bool {
	if !n.Window.Admits(history.At(n.TimeOf(r))) {
		return false
	}
	if !n.HasNode() || r.Writer == n.Node && (r.IsEntry || len(r.Hits) > 0) {
		return true
	}
	return slices.ContainsFunc(n.bursts.all(r), func(b *history.Burst) bool { return b.About == n.Node })
}

func (n *Inquiry) mark(t *trail, r *scan.Seen) {
	t.found.Store(true)
	bursts := n.bursts.all(r)
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, b := range bursts {
		t.bursts[b] = true
	}
	if r.IsEntry && r.Time.Detail == n.History.Span.From.Detail && (!t.first.Known() || r.Time.Before(t.first)) {
		t.first = r.Time
	}
	if r.Writer.IsNode() && r.IsEntry {
		t.hosts[r.Writer] = true
	}
}

func (n *Inquiry) add(r *scan.Seen, subjects []history.Subject) {
	event, isEvent := n.eventOf(r, subjects)
	n.mu.Lock()
	defer n.mu.Unlock()
	n.Records++
	if at := n.TimeOf(r); at.Known() {
		n.Span = n.Span.Join(history.At(at))
	}
	if isEvent {
		n.events = append(n.events, event)
	}
	if len(n.events) >= 2*MaxEvents {
		n.keepLatest()
	}
}

func (n *Inquiry) keepLatest() {
	slices.SortFunc(n.events, Event.Compare)
	over := max(0, len(n.events)-MaxEvents)
	n.events, n.Dropped = slices.Delete(n.events, 0, over), n.Dropped+over
}

func (n *Inquiry) eventOf(r *scan.Seen, subjects []history.Subject) (event Event, ok bool) {
	for _, subject := range subjects {
		if !ok && r.IsEntry {
			event, ok = eventIn(r.Message(), subject, n.nameOf(r.Writer))
		}
	}
	if !ok {
		event, ok = n.warningIn(r, subjects[0])
	}
	if ok {
		line := history.CopyLine(r.Lines[0].Number, r.Lines[0].Text, 0)
		event.Quote = &history.Quote{File: r.File, Head: line, Match: line, Level: r.Alarm, Time: r.Time}
		event.Span, event.Count, event.writer = history.At(r.Time), 1, r.Writer
	}
	return event, ok
}

// Warning is the id of a subject's warning that no incident tells.
const Warning = "warning"

// warningIn makes an event of a warning that is unknown, or passed at once.
func (n *Inquiry) warningIn(r *scan.Seen, subject history.Subject) (Event, bool) {
	if r.Alarm < parse.Warn || len(r.Hits) == 0 {
		return Event{}, false
	}
	for _, b := range n.bursts.find(r, r.Hits[0]) {
		if fate := n.Result.Account.Fates[b]; fate.Incident != nil || fate.Reason != 0 && fate.Reason != check.PassedAtOnce {
			return Event{}, false
		}
	}
	text := history.CopyLine(0, withoutLogger(r.Message()), 0).Text
	return Event{ID: Warning, Text: text, Subject: subject, alike: string(match.AppendTemplate(nil, r.Record))}, true
}

// Close ends the second pass. It fails if the input lacks a name.
func (n *Inquiry) Close() error {
	n.keepLatest()
	n.events = condense(n.events)
	for _, t := range n.trails {
		if t.found.Load() {
			continue
		}
		for _, b := range n.History.All() {
			n.known.add(history.Subject{Kind: b.About.Kind, Name: b.About.Name})
		}
		for row := range maps.Values(n.rows) {
			for _, s := range row.subjects {
				n.known.add(s)
			}
		}
		if !n.known[t.Subject] {
			return n.known.absence(t.Subject)
		}
	}
	return nil
}

// Events returns what the records say of the named subjects, in order.
func (n *Inquiry) Events() []Event { return n.events }

// Writer returns who logged the event.
func (e Event) Writer() history.Subject { return e.writer }
