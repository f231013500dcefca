// Package history is what happened, as far as the input shows it: who logged what and when, each
// process's runs and silences, and the command output. It is asked by subject and time, and knows
// no cause.
package history

import (
	"cmp"
	"slices"
	"sort"

	"kafka-rca/rules/internal/spec"
)

// History does not change once it is made.
type History struct {
	Span     Span   // of the most detailed times
	Logs     []*Log // servers first
	Settings *Settings
	Dumps    Dumps

	all         Bursts
	byCondition map[string]*index
	byDeed      map[spec.Deed]*index
	byWriter    map[Subject]Bursts
	logs        map[logKey]*Log
}

// New puts together what a scan found. It says whom each burst is about, and traces the runs.
func New(bursts Bursts, logs []*Log, dumps []*Dump) *History {
	h := &History{
		Logs: logs, Dumps: newDumps(dumps),
		byCondition: map[string]*index{}, byDeed: map[spec.Deed]*index{}, logs: map[logKey]*Log{},
		byWriter: map[Subject]Bursts{},
	}
	for _, b := range Merge(bursts) {
		h.all = append(h.all, withSubjects(b)...)
	}
	for _, b := range h.all {
		if b.Writer.Kind == Foreign {
			continue // Another program's troubles are counted, and never asked for.
		}
		id := string(Unknown)
		if b.Signal != nil {
			id = b.Signal.Condition.ID
		}
		addTo(h.byCondition, id, b)
		h.byWriter[b.Writer] = append(h.byWriter[b.Writer], b)
		if b.Does() != "" {
			addTo(h.byDeed, b.Does(), b)
		}
	}
	for _, log := range logs {
		h.logs[logKey{log.Writer, log.Detail}] = log
		h.Span = h.Span.Join(log.Span())
	}
	for _, dump := range dumps {
		h.Span = h.Span.Join(At(dump.Time))
	}
	h.Settings = newSettings(h.Dumps)
	h.traceRuns()
	return h
}

// withSubjects says whom a burst is about. A line that names several brokers becomes a burst for each.
func withSubjects(b *Burst) Bursts {
	subject := spec.OfNode
	if b.Signal != nil {
		subject = b.Signal.Condition.Subject
	}
	switch {
	case subject == spec.OfNode && (b.Writer.Kind == Kernel || b.Writer.Kind == System):
		b.About = Subject{Kind: Server, Name: b.Writer.Name, Place: b.Writer.Place} // It speaks of its host's broker.
	case subject == spec.OfNode:
		b.About = b.Writer
	case subject.IsNamed():
		b.About = Subject{Kind: Kind(subject), Name: b.Key}
	case subject == spec.OfPeer && b.Peer == "" && len(IDs(b.Key)) > 0 && onlyIDs(b.Key):
		return forEachNode(b, IDs(b.Key))
	case subject == spec.OfPeer:
		b.About = Subject{Kind: Server, Name: b.Peer}
	}
	return Bursts{b}
}

func onlyIDs(text string) bool {
	return !slices.ContainsFunc([]byte(text), func(c byte) bool { return c != ',' && (c < '0' || c > '9') })
}

func forEachNode(b *Burst, ids []int) (all Bursts) {
	for i, id := range ids {
		own := *b
		own.About = Node(id)
		if i > 0 {
			own.Problems = 0
		}
		all = append(all, &own)
	}
	return all
}

// All returns every burst, for an account of where each went.
func (h *History) All() Bursts { return h.all }

// Bursts returns the bursts of a condition or signal that are about a subject and may lie in a span.
func (h *History) Bursts(of Ref, about Subject, in Span) Bursts {
	id, fact := of.Split()
	return h.byCondition[id].find(in, func(b *Burst) bool {
		return b.About.Fits(about) && (fact == "" || b.Signal.Gives(fact))
	})
}

// Doing is like Bursts, for every condition that does one thing to its subject.
func (h *History) Doing(deed spec.Deed, about Subject, in Span) Bursts {
	return h.byDeed[deed].find(in, func(b *Burst) bool { return b.About.Fits(about) })
}

// Next returns the first burst of a condition or signal, from a time on, for which keep holds. It may be nil.
func (h *History) Next(of Ref, from Time, keep func(*Burst) bool) *Burst {
	id, _ := of.Split()
	return h.byCondition[id].first(Since(from), func(b *Burst) bool { return b.Is(of) && keep(b) })
}

// Return finds the first sign after t that a subject runs: its own completed start, or the cluster
// taking it back. It may be nil.
func (h *History) Return(of Subject, t Time) *Burst {
	isReturn := func(b *Burst) bool { return b.About == of && b.From.After(t) }
	started := h.byDeed[spec.CompletesStart].first(Since(t), isReturn)
	readmitted := h.byDeed[spec.Readmits].first(Since(t), isReturn)
	if started == nil || readmitted != nil && started.From.Sub(readmitted.From) > maxStart {
		return cmp.Or(readmitted, started)
	}
	return started
}

// index finds the bursts in a span without a pass over all of them.
type index struct {
	bursts Bursts
	reach  []Time // the latest end among the bursts so far whose times have this detail
}

func addTo[K comparable](indexes map[K]*index, key K, b *Burst) {
	x := indexes[key]
	if x == nil {
		x = &index{}
		indexes[key] = x
	}
	reach := b.To
	if last := len(x.reach) - 1; last >= 0 && x.reach[last].After(reach) {
		reach = x.reach[last]
	}
	x.bursts, x.reach = append(x.bursts, b), append(x.reach, reach)
}

// candidates returns the bursts that may lie in a span: those whose times can be compared with it
// and fit, and then the two sets of those whose times cannot.
func (x *index) candidates(in Span) [3]Bursts {
	if x == nil {
		return [3]Bursts{}
	}
	if !in.From.Known() {
		return [3]Bursts{x.bursts}
	}
	n, detail := len(x.bursts), in.From.Detail
	first := sort.Search(n, func(i int) bool { return x.bursts[i].From.Detail <= detail })
	end := sort.Search(n, func(i int) bool { return x.bursts[i].From.Detail < detail })
	low := first + sort.Search(end-first, func(i int) bool { return !x.reach[first+i].Before(in.From) })
	high := low + sort.Search(end-low, func(i int) bool { return x.bursts[low+i].From.After(in.To) })
	return [3]Bursts{x.bursts[:first], x.bursts[low:high], x.bursts[end:]}
}

func (x *index) find(in Span, keep func(*Burst) bool) (found Bursts) {
	for _, list := range x.candidates(in) {
		for _, b := range list {
			if b.Overlaps(in) && keep(b) {
				found = append(found, b)
			}
		}
	}
	return found
}

func (x *index) first(in Span, keep func(*Burst) bool) *Burst {
	for _, list := range x.candidates(in) {
		for _, b := range list {
			if b.Overlaps(in) && keep(b) {
				return b
			}
		}
	}
	return nil
}
