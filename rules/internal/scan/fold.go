package scan

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
	"kafka-rca/rules/internal/match"
	"kafka-rca/rules/internal/series"
	"kafka-rca/rules/internal/spec"
)

const (
	maxStreams   = 256
	maxProcesses = 256 // in one stream, and in all
	// activityGap is the longest silence that is not kept, and maxActivity how many longer ones are.
	activityGap, maxActivity = 2 * time.Second, 16 << 10
)

// fileFold owns the state of one file. Its chunks are added in order.
type fileFold struct {
	options  *Options
	zone     *time.Location // Input.Zone
	file     File
	totals   Totals
	streams  []*stream
	byName   map[string]*stream
	tracks   store
	dumps    dumpFold
	context  contextKeeper
	calendar calendar
	first    *history.Quote
	remarks  remarkFold
	cut      int
	tap      *tap // nil but on a second pass

	signals []*match.Signal // scratch space
	counted []hit
}

// entry is a record on its way through the fold.
type entry struct {
	*parse.Record
	note
	stream *stream
	writer writer
	at     moment
	line   int // its place in the chunk's lines
}

func newFileFold(name string, options *Options) *fileFold {
	f := &fileFold{options: options, file: File{Name: name}, byName: map[string]*stream{}}
	f.tracks.pinned = options.Pinned
	f.dumps.reader = parse.NewDumpReader(options.MaxRows, f.addDump)
	f.dumps.reader.SetMinPause(minPause)
	return f
}

func (f *fileFold) stream(name []byte) *stream {
	const compared = 4 // A few names are compared sooner than one is hashed.
	for _, s := range f.streams[:min(len(f.streams), compared)] {
		if s.name == string(name) {
			return s
		}
	}
	if s := f.byName[string(name)]; s != nil {
		return s
	}
	if len(f.streams) == maxStreams {
		f.tracks.noteCap(Cap{Kind: StreamsCap})
		return f.streams[maxStreams-1]
	}
	s := newStream(string(name))
	f.byName[s.name], f.streams = s, append(f.streams, s)
	return s
}

func (f *fileFold) add(b *batch) {
	f.file.Bytes += int64(b.chunk.Size())
	f.cut += b.chunk.Cut
	f.context.open(b.chunk.Lines)
	var e entry
	f.dumps.entry = &e
	hits := b.hits
	for i := 0; i < len(b.chunk.Records); i++ {
		e.Record, e.note = &b.chunk.Records[i], b.notes[i]
		if e.stream == nil || e.stream.name != string(e.Stream) {
			e.stream = f.stream(e.Stream)
		}
		e.stream.findWriter(&e)
		e.at = f.timeOf(&e, b, i)
		if f.options.Clock.outside(e.at) {
			f.totals.Outside++
		} else if f.tap != nil {
			f.tap.add(f, &e, hits[:e.hits], b)
		} else {
			f.addRecord(&e, hits[:e.hits], b)
		}
		f.offerToDumps(&e)
		hits = hits[e.hits:]
		if i+1 < len(b.notes) && b.notes[i+1].goesOn {
			i += f.skim(&e, b, i+1)
		}
		e.line += len(e.Lines)
	}
	f.dumps.entry = nil
	f.context.close()
}

func (f *fileFold) offerToDumps(e *entry) {
	if e.MayHoldDump() {
		f.dumps.reader.Add(e.Record)
	}
}

func (f *fileFold) addRecord(e *entry, hits []hit, b *batch) {
	if len(hits) > 0 {
		hits = f.standing(e, hits, b)
	}
	if e.node != noNode {
		e.stream.named(e.at.millis, len(e.stream.unnamed) > 0 && introduces(e, hits))
	}
	if len(hits) == 0 {
		f.noteRemark(e)
	}
	if len(hits) == 0 && !isEntry(e.Record) {
		return
	}
	f.file.Records++
	if f.first == nil {
		f.first = &f.quote(e, match.Hit{}).Quote
	}
	f.addActivity(e)
	// A record counts as a problem once, with the fault that it shows if there is one.
	first := 0
	if len(hits) > 1 {
		first = max(0, slices.IndexFunc(hits, showsFault))
	}
	for i := range hits {
		f.addHit(e, &hits[i], i == first && e.level >= parse.Warn)
	}
}

// showsFault leaves out a known bug, which the version may yet rule out.
func showsFault(h hit) bool {
	return h.Signal != nil && h.Signal.Condition.IsFault() && h.Signal.Bug == nil
}

// introduces reports whether a record is a config dump, or marks a process's life.
func introduces(e *entry, hits []hit) bool {
	return e.MayHoldDump() || slices.ContainsFunc(hits, func(h hit) bool { return deedOf(h) != "" })
}

func deedOf(h hit) spec.Deed {
	if h.Signal == nil {
		return ""
	}
	return h.Signal.Condition.Does
}

// standing returns the hits that count for the record's writer. A warning that none is left for is unknown.
func (f *fileFold) standing(e *entry, hits []hit, b *batch) []hit {
	if hits[0].Signal == nil {
		return hits
	}
	fits := func(s *match.Signal) bool {
		// What is harmless only for a while is never so at FATAL.
		return s.Fits(e.writer.role) && (e.level != parse.Fatal || s.Condition.HarmlessFor == 0)
	}
	showsKafka := e.writer.role != spec.Foreign && e.stream.tag == ""
	if len(hits) == 1 && fits(hits[0].Signal) {
		f.totals.Kafka = f.totals.Kafka || showsKafka
		return hits
	}
	f.signals, f.counted = f.signals[:0], f.counted[:0]
	for _, h := range hits {
		f.signals = append(f.signals, h.Signal)
	}
	for _, h := range hits {
		if !fits(h.Signal) {
			continue
		}
		f.totals.Kafka = f.totals.Kafka || showsKafka
		if match.Stands(h.Signal, f.signals, e.writer.role) {
			f.counted = append(f.counted, h)
		}
	}
	if len(f.counted) == 0 && e.level >= parse.Warn {
		f.counted = append(f.counted, b.unknown(e.Record))
	}
	return f.counted
}

func (f *fileFold) addActivity(e *entry) {
	if e.Stamp.Detail == parse.NoTime || e.Level == parse.NoLevel && e.MayHoldDump() {
		return // A GC or kernel line does not show that the broker was running.
	}
	s := e.stream
	if key := (activityKey{e.writer, e.at.scale}); s.current == nil || key != s.currentOf {
		if s.activity[key] == nil {
			if len(s.activity) >= maxProcesses {
				f.tracks.noteCap(Cap{Kind: ProcessesCap})
				s.current = nil
				return
			}
			s.activity[key] = &series.Series[struct{}]{}
		}
		s.current, s.currentOf = s.activity[key], key
	}
	isProblem := e.Level >= parse.Warn
	if !s.current.Extend(e.at.millis, activityGap.Milliseconds(), isProblem) {
		s.current.Open(e.at.millis, isProblem, struct{}{})
		if s.current.Len() > activityLimit(len(s.activity)*len(f.streams)) {
			s.current.Shrink()
		}
	}
}

// activityLimit shares the memory for activity among the processes.
func activityLimit(processes int) int {
	const withFullShare, least = 16, 512
	return max(maxActivity*withFullShare/max(processes, withFullShare), least)
}

func (f *fileFold) addHit(e *entry, h *hit, isProblem bool) {
	key := trackKey{signal: h.Signal, writer: e.writer, peer: h.peer, scale: e.at.scale}
	if h.Signal == nil {
		key.level = e.level
	} else if e.writer.role == spec.UnknownRole && len(h.Signal.Roles) == 1 { // Only one program writes this.
		key.writer.role = h.Signal.Roles[0]
	}
	if e.at.detail == parse.NoTime {
		key.file = f.file.Name
	}
	if isProblem {
		f.totals.Problems++
	}
	t := f.tracks.get(&key, h.name)
	t.add(e.at.millis, isProblem, func() *sample { return f.sampleOf(e, h, t) })
}

func (f *fileFold) sampleOf(e *entry, h *hit, t *track) *sample {
	var q *sample
	if t.budget.overflowed && e.level < parse.Warn { // Nearly all of these are evicted soon.
		q = f.quoteAlone(e, h.Hit)
	} else {
		q = f.quote(e, h.Hit)
	}
	if h.Signal != nil {
		q.Values = h.Signal.Values(e.Record)
		// A start or a stop is a message of its own. Under another record, it was pasted without its stamp.
		q.Borrowed = q.Borrowed || h.Line > 0 && h.Signal.Condition.Kind == spec.State
	}
	isServers := e.writer.role == spec.Server || e.writer.role == spec.UnknownRole
	if e.node == noNode && isServers && e.at.detail != parse.NoTime {
		e.stream.awaitName(q, e.at.millis, deedOf(*h) == spec.BeginsRun)
	}
	return q
}

// finish ends the file. err is io.EOF if all of it was read.
func (f *fileFold) finish(err error) {
	var problems []string
	if !errors.Is(err, io.EOF) {
		problems = append(problems, err.Error())
		if last := f.context.lastLine(); last > 0 {
			problems[0] += fmt.Sprintf("; nothing after line %d was read", last)
		}
	}
	dropped := f.closeDumps()
	f.file.Skipped = f.file.Records == 0 && f.file.Dumps == 0 && f.remark().Quote == nil
	switch {
	case !f.file.Skipped || len(problems) > 0:
	case f.totals.Outside > 0:
		problems = append(problems, "every record is outside the time window")
	case f.file.Bytes == 0:
		problems = append(problems, "empty")
	default:
		problems = append(problems, "no log record and no known command output")
	}
	if f.cut > 0 {
		problems = append(problems, fmt.Sprintf("%d over-long line(s) cut; --max-line raises the limit", f.cut))
	}
	if dropped > 0 {
		const format = "%d table rows past the limit of %d were dropped; --max-rows raises it"
		problems = append(problems, fmt.Sprintf(format, dropped, f.options.MaxRows))
	}
	problems = append(problems, inexactProblems(f.dumps.reader.Inexact())...)
	f.file.Problem = strings.Join(problems, "; ")
}
