package scan

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/series"
	"kafka-rca/rules/internal/spec"
)

// stream is one process's part of a file: all of it, unless a wrapper interleaves several.
type stream struct {
	name      string
	node      int // of the latest record that gave an id
	firstNode int
	client    bool // some record came from a client
	last      Time
	zone      zoneCache
	place     *place // set when the file is merged
	inPath    int
	activity  map[activityKey]*series.Series[struct{}]
	current   *series.Series[struct{}] // activity[currentOf], which saves a lookup for each record
	currentOf activityKey
}

type activityKey struct {
	node   int
	detail parse.Detail
}

const (
	maxStreams = 256
	maxNodes   = 256 // in one stream
	// activityBuckets keeps a gap of a few seconds visible in a log of an hour.
	activityBuckets = 1024
)

// fileFold owns the state of one file. Its chunks are added in order.
type fileFold struct {
	options *Options
	file    File
	zone    *time.Location // Input.Zone
	totals  Totals
	streams []*stream
	byName  map[string]*stream
	tracks  store
	dumps   dumpFold
	context contextKeeper
	first   *Quote
	cut     int
}

func newFileFold(name string, options *Options) *fileFold {
	f := &fileFold{options: options, file: File{Name: name}, byName: map[string]*stream{}}
	f.dumps.reader = parse.NewDumpReader(options.MaxRows, f.addDump)
	return f
}

func (f *fileFold) stream(name []byte) *stream {
	if s := f.byName[string(name)]; s != nil {
		return s
	}
	if len(f.streams) == maxStreams {
		f.tracks.noteCap("containers or hosts in one file")
		return f.streams[maxStreams-1]
	}
	s := &stream{name: string(name), node: NoNode, firstNode: NoNode, activity: map[activityKey]*series.Series[struct{}]{}}
	f.byName[s.name], f.streams = s, append(f.streams, s)
	return s
}

func (f *fileFold) add(b *batch) {
	f.file.Bytes += int64(b.chunk.Size())
	f.cut += b.chunk.Cut
	f.totals.Kafka = f.totals.Kafka || b.kafka
	f.context.open(b.chunk.Lines)
	var s *stream
	hits, line := b.hits, 0
	for i := range b.chunk.Records {
		r, n := &b.chunk.Records[i], b.notes[i]
		if s == nil || s.name != string(r.Stream) {
			s = f.stream(r.Stream)
		}
		s.follow(n)
		at := f.timeOf(r, s, b, i)
		if f.options.Clock.outside(at) {
			f.totals.Outside++
		} else {
			f.count(r, s, at, n.hits > 0, line)
			for _, h := range hits[:n.hits] {
				f.addHit(r, s, n, h, at, line)
			}
		}
		if r.MayHoldDump() {
			f.dumps.record, f.dumps.line = r, line
			f.dumps.reader.Add(r)
			f.dumps.record = nil
		}
		hits, line = hits[n.hits:], line+len(r.Lines)
	}
	f.context.close()
}

// follow notes who writes the stream. A record with no id belongs to the last broker that gave one.
func (s *stream) follow(n note) {
	switch n.writer {
	case parse.Broker:
		if s.node = int(n.node); s.firstNode == NoNode {
			s.firstNode = s.node
		}
	case parse.Client:
		s.client = true
	}
}

func (f *fileFold) count(r *parse.Record, s *stream, at Time, matched bool, line int) {
	if !matched && !isEntry(r) {
		return
	}
	if f.file.Records++; f.first == nil {
		f.first = f.quote(r, 0, 0, line)
	}
	if r.Stamp.Detail == parse.NoTime || r.Level == parse.NoLevel && r.MayHoldDump() {
		return // A GC or kernel line does not show that the broker was running.
	}
	if key := (activityKey{s.node, at.Detail}); s.current == nil || key != s.currentOf {
		if s.activity[key] == nil {
			if len(s.activity) >= maxNodes {
				return
			}
			s.activity[key] = &series.Series[struct{}]{}
		}
		s.current, s.currentOf = s.activity[key], key
	}
	s.current.Add(at.Millis, r.Level >= parse.Warn, activityBuckets)
}

func (f *fileFold) addHit(r *parse.Record, s *stream, n note, h hit, at Time, line int) {
	// Until the file ends, Place holds the stream's name; merger.writer settles it.
	key := TrackKey{Signal: h.Signal, Writer: Writer{Node: s.node, Place: s.name}, Peer: h.peer, Detail: at.Detail}
	if n.writer == parse.Client {
		key.Writer.Node, key.Writer.Client = NoNode, true
	}
	if h.Signal == nil {
		key.Level = alarmLevel(r)
	}
	if at.Detail == parse.NoTime {
		key.File = f.file.Name
	}
	track, limit := f.tracks.get(key, h.name)
	track.count++
	sample := track.Series.Add(at.Millis, false, limit)
	if sample != nil {
		*sample = f.quote(r, int(h.Line), int(h.At), line)
		// A start or a stop is a message of its own. Under another record, it was pasted without its stamp.
		(*sample).Borrowed = (*sample).Borrowed || h.Line > 0 && h.Signal.Condition.Kind == spec.State
	}
	if h.Signal != nil && (sample != nil || track.count <= maxValues) {
		values := h.Signal.Values(r)
		if track.addValues(values); sample != nil {
			(*sample).Values = values
		}
	}
}

// finish ends the file. err is io.EOF if all of it was read.
func (f *fileFold) finish(err error) {
	var problems []string
	if !errors.Is(err, io.EOF) {
		if problems = append(problems, err.Error()); f.context.lastLine() > 0 {
			problems[0] += fmt.Sprintf("; nothing after line %d was read", f.context.lastLine())
		}
	}
	dropped := f.dumps.reader.Close()
	f.file.Skipped = f.file.Records == 0 && f.file.Dumps == 0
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
		problems = append(problems, fmt.Sprintf("%d table rows past the limit of %d were dropped; --max-rows raises it", dropped, f.options.MaxRows))
	}
	f.file.Problem = strings.Join(problems, "; ")
}
