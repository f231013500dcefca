package scan

import (
	"cmp"
	"maps"
	"slices"

	"kafka-rca/rules/internal/series"
	"kafka-rca/rules/internal/spec"
)

// maxListedFiles is how many files that were read are listed, and as many again of those with a problem.
const maxListedFiles = 500

// merger joins the files' folds, in input order.
type merger struct {
	options  Options
	result   Facts
	listed   map[bool]int // files so far, by whether they had a problem
	zones    map[string]bool
	tracks   store
	dumps    dumpStore
	activity map[activityKey]*series.Series[struct{}]
	calendar calendar
	names    *namer
}

func newMerger(options Options) *merger {
	m := &merger{
		options: options, listed: map[bool]int{}, zones: map[string]bool{},
		activity: map[activityKey]*series.Series[struct{}]{},
	}
	m.names = newNamer(m.tracks.noteCap)
	m.tracks.pinned = options.Pinned
	m.result.hindsight = &hindsight{names: m.names, calendar: &m.calendar}
	return m
}

func (m *merger) add(f *fileFold) {
	m.addFile(f)
	m.calendar.add(f.calendar)
	settled := map[writer]writer{}
	if m.options.Replayable {
		m.result.hindsight.files = append(m.result.hindsight.files, settled)
	}
	settle := func(w writer) writer {
		if _, done := settled[w]; !done {
			settled[w] = m.names.locate(f.byName[w.place], w, f.file.Name)
		}
		return settled[w]
	}
	for _, s := range f.streams {
		if f.zone != nil && s.clock.zone.location == f.zone && f.totals.Clocks.Converted {
			m.zones[f.zone.String()] = true
		}
		m.addActivity(s.activity, settle)
	}
	m.tracks.absorb(&f.tracks, settle)
	for _, dump := range f.dumps.kept.all() {
		if isTable(dump.Dump.Dump) && m.dumps.rows >= 2*m.options.MaxRows {
			m.tracks.noteCap(Cap{Kind: RowsCap})
			continue
		}
		dump.writer = settle(dump.writer)
		m.dumps.add(dump)
	}
	m.dumps.dropped = m.dumps.dropped || f.dumps.kept.dropped
}

func (m *merger) addFile(f *fileFold) {
	if m.options.OnFile != nil {
		m.options.OnFile(f.file)
	}
	if problem := f.file.Problem != ""; m.listed[problem] < maxListedFiles {
		m.listed[problem]++
		m.result.Files = append(m.result.Files, f.file)
	}
	t := &m.result.Totals
	t.Outside += f.totals.Outside
	if f.file.Skipped {
		t.Skipped++
		return
	}
	t.Files++
	t.Bytes += f.file.Bytes
	t.Records += f.file.Records
	t.Dumps += f.file.Dumps
	t.Problems += f.totals.Problems
	t.Clocks = t.Clocks.with(f.totals.Clocks)
	t.Kafka = t.Kafka || f.totals.Kafka
	for _, s := range f.streams {
		if s.speaksOfKafka && s.settle(writer{}, f.file.Name).role != spec.Foreign {
			t.Kafka, m.names.sawKafka = true, true
		}
	}
	m.result.FirstRecord = cmp.Or(m.result.FirstRecord, f.first)
	if remark := f.remark(); remark.Form > m.result.Remark.Form {
		m.result.Remark = remark
	}
}

func (m *merger) addActivity(all map[activityKey]*series.Series[struct{}], settle func(writer) writer) {
	for _, key := range slices.SortedFunc(maps.Keys(all), compareActivity) {
		settled := activityKey{settle(key.writer), key.scale}
		if role := settled.writer.role; role == spec.Foreign || role == spec.Kernel || role == spec.System {
			continue
		}
		into := m.activity[settled]
		if into == nil && len(m.activity) >= maxProcesses {
			m.tracks.noteCap(Cap{Kind: ProcessesCap})
			continue
		}
		if into == nil {
			into = &series.Series[struct{}]{}
			m.activity[settled] = into
		}
		into.Merge(all[key], true)
		for into.Len() > activityLimit(len(m.activity)) {
			into.Shrink()
		}
	}
}

func compareActivity(a, b activityKey) int {
	rank := func(s scale) int {
		if s.secondPass {
			return 2*int(s.detail) + 1
		}
		return 2 * int(s.detail)
	}
	return cmp.Or(
		cmp.Compare(a.writer.role, b.writer.role),
		cmp.Compare(a.writer.node, b.writer.node),
		cmp.Compare(a.writer.place, b.writer.place),
		cmp.Compare(rank(a.scale), rank(b.scale)),
	)
}
