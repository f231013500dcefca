package scan

import (
	"cmp"
	"slices"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/series"
)

const (
	// After a silence of burstGap, the first keptAlone occurrences are each a burst, and the first
	// keptQuoted have a quote each. The later ones are a flood, and share bursts.
	burstGap              = 30 * time.Second
	keptAlone, keptQuoted = 64, 16

	// Each signal has a budget of its own: subjects, bursts, and quotes with the lines around them.
	maxTracks, maxBursts, maxContexts = 512, 16 << 10, 512
)

// trackKey is what the occurrences of one track share.
type trackKey struct {
	signal *match.Signal // nil for a record that no rule knows
	level  parse.Level   // of an unknown record
	writer writer
	peer   int
	name   string // the subject's name or the key, or an unknown record's template
	scale  scale
	file   string // set when there are no times, as line numbers order one file only
}

// track is the occurrences of one signal on one subject.
type track struct {
	trackKey
	series series.Series[*sample]
	count  int64
	last   int64
	recent int // occurrences since the last silence
	budget *budget
}

// budget is the tracks of one signal, in the order in which they came, and what they hold.
type budget struct {
	tracks     []*track
	bursts     int
	contexts   []*sample
	overflowed bool // it has had more than maxTracks
}

type budgetKey struct {
	signal *match.Signal
	level  parse.Level
}

// store holds tracks.
type store struct {
	tracks          map[trackKey]*track
	budgets         map[budgetKey]*budget
	order           []*budget
	caps            []Cap
	copies, dropped int64     // problems that were copies, or in an evicted track
	recent          [4]*track // a flood repeats a few lines, and comparing a key is cheaper than hashing it
	pinned          func(name string) bool
}

func (t *track) add(at int64, isProblem bool, quote func() *sample) {
	t.count, t.last = t.count+1, max(t.last, at)
	gap := burstGap.Milliseconds()
	latest := t.series.Latest()
	if latest == nil || latest.Distance(at) > gap || t.marksRuns() {
		t.recent = 0
	}
	t.recent++
	switch {
	case t.recent > keptAlone && t.series.Extend(at, gap, isProblem):
		return
	case t.recent > t.quotesWanted() && t.recent <= keptAlone:
		t.series.Open(at, isProblem, latest.Sample)
	default:
		q := quote()
		t.series.Open(at, isProblem, q)
		if q.After != nil {
			t.budget.contexts = append(t.budget.contexts, q)
		}
	}
	t.budget.bursts++
	t.budget.enforce()
}

// quotesWanted is how many occurrences after a silence get a quote of their own. No check reads
// the values of a message that no rule knows, so one will do once it is chronic.
func (t *track) quotesWanted() int {
	const chronic = 1000
	if t.signal == nil && t.count > chronic {
		return 1
	}
	return keptQuoted
}

// marksRuns reports whether each occurrence counts, however fast a process is restarted.
func (t *track) marksRuns() bool { return t.signal != nil && t.signal.Condition.Does != "" }

func (b *budget) enforce() {
	if len(b.contexts) > maxContexts {
		slices.SortStableFunc(b.contexts, func(x, y *sample) int { return cmp.Compare(y.at, x.at) })
		for _, old := range b.contexts[maxContexts/2:] {
			old.dropContext()
		}
		b.contexts = slices.Delete(b.contexts, maxContexts/2, len(b.contexts))
	}
	for b.bursts > maxBursts {
		share := maxBursts / 2 / len(b.tracks)
		b.bursts = 0
		for _, t := range b.tracks {
			if t.series.Len() > share {
				t.series.Shrink()
			}
			b.bursts += t.series.Len()
		}
	}
}

// get returns the track for key and name.
func (s *store) get(key *trackKey, name []byte) *track {
	for _, t := range &s.recent {
		if t == nil || t.signal != key.signal || t.name != string(name) {
			continue
		}
		key.name = t.name
		if t.trackKey == *key {
			return t
		}
	}
	key.name = string(name)
	copy(s.recent[1:], s.recent[:])
	s.recent[0] = s.find(*key)
	return s.recent[0]
}

func (s *store) find(key trackKey) *track {
	if t := s.tracks[key]; t != nil {
		return t
	}
	if s.tracks == nil {
		s.tracks, s.budgets = map[trackKey]*track{}, map[budgetKey]*budget{}
	}
	b := s.budgets[budgetKey{key.signal, key.level}]
	if b == nil {
		b = &budget{}
		s.budgets[budgetKey{key.signal, key.level}], s.order = b, append(s.order, b)
	}
	if len(b.tracks) >= maxTracks {
		s.evict(b)
	}
	t := &track{trackKey: key, budget: b}
	s.tracks[key], b.tracks = t, append(b.tracks, t)
	return t
}

// evict halves the tracks of a full budget. It keeps the busiest, where a storm would be, and the
// latest, which are nearest to the moment when someone saved the log.
func (s *store) evict(full *budget) {
	const keep = maxTracks / 4
	tracks := full.tracks
	full.overflowed = true
	slices.SortStableFunc(tracks, func(a, b *track) int { return cmp.Compare(b.count, a.count) })
	slices.SortStableFunc(tracks[keep:], func(a, b *track) int { return cmp.Compare(b.last, a.last) })
	if s.pinned != nil {
		isPinned := func(t *track) bool { return s.pinned(t.name) }
		copy(tracks, slices.Concat(history.Filter(tracks, isPinned), slices.DeleteFunc(slices.Clone(tracks), isPinned)))
	}
	for _, t := range tracks[2*keep:] {
		delete(s.tracks, t.trackKey)
		full.bursts -= t.series.Len()
		for _, piece := range t.series.Pieces() {
			s.dropped += piece.Marked
		}
	}
	s.noteCap(Cap{Kind: SubjectsCap, Rule: tracks[0].rule()})
	full.tracks = slices.Delete(tracks, 2*keep, len(tracks))
	clear(s.recent[:])
}

func (t *track) rule() string {
	if t.signal == nil {
		return ""
	}
	return t.signal.Condition.ID
}

func (s *store) noteCap(c Cap) {
	if !slices.Contains(s.caps, c) {
		s.caps = append(s.caps, c)
	}
}

func (s *store) all() []*track {
	var tracks []*track
	for _, b := range s.order {
		tracks = append(tracks, b.tracks...)
	}
	return tracks
}

// absorb takes over another store's tracks, and lets settle say who wrote each.
func (s *store) absorb(other *store, settle func(writer) writer) {
	for _, b := range other.order {
		for _, t := range b.tracks {
			t.writer = settle(t.writer)
			s.merge(t)
		}
		own := s.budgets[budgetKey{b.tracks[0].signal, b.tracks[0].level}]
		own.contexts = append(own.contexts, b.contexts...)
		own.enforce()
	}
	for _, c := range other.caps {
		s.noteCap(c)
	}
	s.copies, s.dropped = s.copies+other.copies, s.dropped+other.dropped
}

// merge adds a track from another file. Two files of one broker that cover the same time hold
// the same records, as kafkaServer.out repeats server.log. Two clients' files do only if a line is the same.
func (s *store) merge(t *track) {
	into := s.find(t.trackKey)
	before := into.series.Len()
	s.copies += into.series.Merge(&t.series, t.writer.node != noNode || shareLine(into, t))
	into.budget.bursts += into.series.Len() - before
	into.count, into.last = into.count+t.count, max(into.last, t.last)
}

func shareLine(a, b *track) bool {
	own := a.series.Pieces()
	return slices.ContainsFunc(b.series.Pieces(), func(p series.Piece[*sample]) bool {
		i, found := slices.BinarySearchFunc(own, p.First, func(q series.Piece[*sample], at int64) int {
			return cmp.Compare(q.First, at)
		})
		return found && own[i].Sample.Head.Text == p.Sample.Head.Text
	})
}
