package scan

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/series"
	"kafka-rca/rules/internal/spec"
)

// coarse is the silence inside a joined burst from which a report says that times were lost.
const coarse = time.Minute

// facts settles writers and times, now that all files are known. The result is sorted by content,
// so that the order of the inputs does not matter.
func (m *merger) facts() *Facts {
	facts := &m.result
	clocks := &facts.Totals.Clocks
	inOneZone := !clocks.Zoneless || !clocks.Zoned && !clocks.Converted
	m.calendar.lendsYear = m.calendar.end != 0 && inOneZone
	clocks.YearGiven = m.calendar.lendsYear && m.calendar.yearless != 0
	clocks.NoYear = clocks.NoYear && !clocks.YearGiven
	clocks.RepeatedHour = len(m.calendar.repeated) > 0

	resolved := store{pinned: m.options.Pinned}
	logs := m.logs()
	dumps := m.placeDumps()
	resolved.absorb(&m.tracks, m.names.resolve)
	facts.History = history.New(m.bursts(&resolved), logs, dumps)

	facts.Totals.Copies, facts.Totals.Dropped = resolved.copies, resolved.dropped
	facts.Caps = slices.SortedFunc(slices.Values(resolved.caps), func(a, b Cap) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Rule, b.Rule))
	})
	facts.Assumed = slices.SortedFunc(slices.Values(m.names.assumed), func(a, b Assumption) int {
		return cmp.Compare(a.Path, b.Path)
	})
	facts.Zones = slices.Sorted(maps.Keys(m.zones))
	return facts
}

func (m *merger) bursts(tracks *store) (all history.Bursts) {
	for _, t := range tracks.all() {
		for _, piece := range t.series.Pieces() {
			b := m.burstOf(t, piece)
			// A stamp without a year could not be held against the window as it was read.
			if t.scale.detail == parse.NoYear && m.options.Clock.outside(m.calendar.dated(moment{piece.First, t.scale})) {
				m.result.Totals.Outside += b.Count
				m.result.Totals.Problems -= b.Problems
				continue
			}
			if b.Widest > coarse || b.Count > 1 && t.marksRuns() && b.Widest > 0 {
				tracks.noteCap(Cap{Kind: TimesCap, Rule: t.rule()})
			}
			all = append(all, b)
		}
	}
	return all
}

func (m *merger) burstOf(t *track, piece series.Piece[*sample]) *history.Burst {
	w := t.writer
	if w.role == spec.Server && piece.Sample.node != noNode {
		w = writer{role: spec.Server, node: piece.Sample.node}
	}
	b := &history.Burst{
		Writer: w.subject(), Key: t.name, Span: m.calendar.span(piece.First, piece.Last, t.scale),
		Count: piece.Count, Problems: piece.Marked, Quote: &piece.Sample.Quote,
	}
	if !b.Quote.Borrowed {
		b.Quote.Time = m.calendar.place(moment{piece.Sample.at, t.scale})
	}
	if b.From.Known() {
		b.Widest = time.Duration(piece.Widest) * time.Millisecond
	}
	if t.signal != nil {
		b.Signal = t.signal.Signal
	}
	if t.peer != match.NoPeer {
		b.Peer = strconv.Itoa(t.peer)
	}
	return b
}

// logs joins the activity of each process, whatever scales its files had.
func (m *merger) logs() (all []*history.Log) {
	unresolved := m.activity
	m.activity = map[activityKey]*series.Series[struct{}]{}
	m.addActivity(unresolved, m.names.resolve)
	for _, key := range slices.SortedFunc(maps.Keys(m.activity), compareActivity) {
		writer, detail := key.writer.subject(), m.calendar.dated(moment{0, key.scale}).detail
		i := slices.IndexFunc(all, func(log *history.Log) bool { return log.Writer == writer && log.Detail == detail })
		if i < 0 {
			i, all = len(all), append(all, &history.Log{Writer: writer, Detail: detail})
		}
		for _, piece := range m.activity[key].Pieces() {
			widest := time.Duration(piece.Widest) * time.Millisecond
			if widest > coarse {
				m.tracks.noteCap(Cap{Kind: ActivityCap})
			}
			span := m.calendar.span(piece.First, piece.Last, key.scale)
			all[i].Activity = append(all[i].Activity, history.Activity{
				Span: span, Records: piece.Count, Problems: piece.Marked, Widest: widest,
			})
		}
	}
	for _, log := range all {
		log.Activity = inOrder(log.Activity)
	}
	return all
}

// inOrder sorts stretches, and joins those that overlap.
func inOrder(stretches []history.Activity) []history.Activity {
	slices.SortStableFunc(stretches, func(a, b history.Activity) int { return a.From.Compare(b.From) })
	kept := stretches[:1]
	for _, a := range stretches[1:] {
		last := &kept[len(kept)-1]
		if !a.From.Before(last.To) {
			kept = append(kept, a)
			continue
		}
		last.Span, last.Widest = last.Join(a.Span), max(last.Widest, a.Widest)
		last.Records, last.Problems = last.Records+a.Records, last.Problems+a.Problems
	}
	return kept
}

func (m *merger) placeDumps() (all []*history.Dump) {
	if m.dumps.dropped {
		m.tracks.noteCap(Cap{Kind: DumpsCap})
	}
	clock := &m.options.Clock
	found := m.dumps.all()
	m.dumps = dumpStore{} // The facts keep the merger alive, and would keep the dumps that are left out.
	all = make([]*history.Dump, 0, len(found))
	for _, d := range found {
		w := d.writer
		if w.role == spec.Foreign {
			continue
		}
		if isOfHost(d.Dump.Dump) {
			w = m.names.resolveHost(w)
		}
		source := d.Where()
		location := cmp.Or(clock.location(d.File, source.Stream, w.node), d.zone)
		at := m.calendar.dated(dumpMoment(source.Stamp, location, m.result.Totals.Clocks))
		if !isConfig(d.Dump.Dump) && m.isOutside(at) {
			m.result.Totals.DumpsOutside++
			continue
		}
		d.Writer, d.Time = w.subject(), m.calendar.place(at)
		all = append(all, d.Dump)
	}
	if !slices.IsSortedFunc(all, (*history.Dump).Compare) {
		slices.SortStableFunc(all, (*history.Dump).Compare)
	}
	return all
}

// isOutside holds a dump against the window. An undated one speaks for the end of the input.
func (m *merger) isOutside(at moment) bool {
	if at.detail != parse.FullDate && m.calendar.end != 0 {
		until := m.options.Clock.Until
		return !until.IsZero() && until.UnixMilli() < m.calendar.end
	}
	return m.options.Clock.outside(at)
}
