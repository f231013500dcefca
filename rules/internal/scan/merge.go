package scan

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"kafka-rca/parse"
)

const (
	maxListedFiles = 500 // of those read, and as many again of those with a problem
	maxPlaces      = 1024
)

// merger joins the files' folds, and settles which node wrote what.
type merger struct {
	options  Options
	result   Facts
	listed   map[bool]int // files so far, by whether they had a problem
	tracks   store
	dumps    dumpStore
	activity map[activityOf]*Activity
	places   map[string]place // of writers that gave no id, by Writer.Place
	inFolder map[string]int   // the node that logs in a folder; severalNodes if more than one
	inPath   map[int]int      // the id that a log gave, by the number in its path
	nodes    map[int]bool
	zones    map[string]bool // for Facts.Zones
}

type activityOf struct {
	writer Writer
	detail parse.Detail
}

const severalNodes = NoNode - 1

func newMerger(options Options) *merger {
	return &merger{
		options: options, listed: map[bool]int{}, activity: map[activityOf]*Activity{},
		places: map[string]place{}, inFolder: map[string]int{}, inPath: map[int]int{}, nodes: map[int]bool{},
		zones: map[string]bool{},
	}
}

func (m *merger) add(f *fileFold) {
	m.addFile(f)
	for _, s := range f.streams {
		if f.zone != nil && s.zone.location == f.zone && f.totals.Clocks.Converted {
			m.zones[f.zone.String()] = true
		}
		keys := slices.SortedFunc(maps.Keys(s.activity), func(a, b activityKey) int {
			return cmp.Or(cmp.Compare(a.node, b.node), cmp.Compare(a.detail, b.detail))
		})
		for _, key := range keys {
			m.addActivity(&Activity{Writer: m.writer(f, Writer{Node: key.node, Place: s.name}), Detail: key.detail, Series: *s.activity[key]})
		}
	}
	for _, track := range f.tracks.all() {
		track.Writer = m.writer(f, track.Writer)
		m.tracks.merge(track)
	}
	for _, dump := range f.dumps.kept.all() {
		if isTable(dump.Dump) && m.dumps.rows >= 2*m.options.MaxRows {
			m.tracks.noteCap("table rows in all files (--max-rows raises the limit)")
			continue
		}
		dump.Writer = m.writer(f, dump.Writer)
		m.dumps.add(dump)
	}
	m.dumps.dropped = m.dumps.dropped || f.dumps.kept.dropped
	for _, what := range f.tracks.caps {
		m.tracks.noteCap(what)
	}
}

func (m *merger) addFile(f *fileFold) {
	if m.options.OnFile != nil {
		m.options.OnFile(f.file)
	}
	if problem := f.file.Problem != ""; m.listed[problem] < maxListedFiles {
		m.listed[problem]++
		m.result.Files = append(m.result.Files, f.file)
	}
	t, seen := &m.result.Totals, f.totals.Clocks
	if t.Outside += f.totals.Outside; f.file.Skipped {
		t.Skipped++
		return
	}
	t.Files, t.Bytes, t.Records, t.Dumps = t.Files+1, t.Bytes+f.file.Bytes, t.Records+f.file.Records, t.Dumps+f.file.Dumps
	t.Kafka = t.Kafka || f.totals.Kafka
	t.Clocks = Clocks{
		Zoned: t.Clocks.Zoned || seen.Zoned, Zoneless: t.Clocks.Zoneless || seen.Zoneless, Converted: t.Clocks.Converted || seen.Converted,
		NoYear: t.Clocks.NoYear || seen.NoYear, NoDate: t.Clocks.NoDate || seen.NoDate,
	}
	m.result.FirstRecord = cmp.Or(m.result.FirstRecord, f.first)
}

// writer turns a stream's provisional writer into the one that the whole file shows.
func (m *merger) writer(f *fileFold, w Writer) Writer {
	s := f.byName[w.Place]
	if s.place == nil {
		where := placeOf(f.file.Name, s.name)
		s.place, s.inPath = &where, NodeInPath(where.path)
	}
	if w.Node == NoNode && !w.Client {
		w.Node, w.Client = s.firstNode, s.firstNode == NoNode && s.client
	}
	if w.Node != NoNode {
		if len(m.inFolder) < maxPlaces && len(m.nodes) < maxPlaces && len(m.inPath) < maxPlaces {
			m.nodes[w.Node] = true
			noteNode(m.inFolder, s.place.folder, w.Node)
			noteNode(m.inFolder, path.Dir(f.file.Name), w.Node)
			noteNode(m.inPath, s.inPath, w.Node)
		}
		return Writer{Node: w.Node}
	}
	if w.Place = s.place.folder; s.inPath != NoNode && !w.Client {
		w.Place = fmt.Sprintf("%s#%d", w.Place, s.inPath)
	}
	if _, known := m.places[w.Place]; !known && len(m.places) >= maxPlaces {
		m.tracks.noteCap("folders whose logs give no broker id")
		w.Place = ""
	} else if !known {
		m.places[w.Place] = *s.place
	}
	return w
}

func noteNode[K comparable](nodes map[K]int, key K, node int) {
	if other, ok := nodes[key]; ok && other != node {
		node = severalNodes
	}
	nodes[key] = node
}

// resolve names a writer whose own lines gave no id: by the logs beside it, by its path, or
// as the only broker that there is.
func (m *merger) resolve(w Writer) Writer {
	if w.Node != NoNode || w.Client {
		return w
	}
	where := m.places[w.Place]
	number := NodeInPath(where.path)
	if node, ok := m.inPath[number]; ok && number != NoNode && node != severalNodes {
		return Writer{Node: node}
	}
	if node, ok := m.inFolder[where.folder]; ok && node != severalNodes && number == NoNode {
		return Writer{Node: node}
	}
	if number != NoNode {
		if note := fmt.Sprintf("%s gives no broker id, so %d was taken from its path.", where.path, number); !slices.Contains(m.result.Assumed, note) {
			m.result.Assumed = append(m.result.Assumed, note)
		}
		return Writer{Node: number}
	}
	if len(m.nodes) == 1 {
		return Writer{Node: slices.Collect(maps.Keys(m.nodes))[0]}
	}
	return w
}

func (m *merger) addActivity(a *Activity) {
	key := activityOf{a.Writer, a.Detail}
	if into := m.activity[key]; into != nil {
		into.Series.Merge(&a.Series, true, activityBuckets)
	} else if len(m.activity) < maxNodes {
		m.activity[key] = a
	} else {
		m.tracks.noteCap("processes on the timeline")
	}
}

func compareWriters(a, b Writer) int {
	rank := func(client bool) int {
		if client {
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(rank(a.Client), rank(b.Client)), cmp.Compare(a.Node, b.Node), strings.Compare(a.Place, b.Place))
}

func (m *merger) sortedActivity() []*Activity {
	return slices.SortedFunc(maps.Values(m.activity), func(a, b *Activity) int {
		return cmp.Or(compareWriters(a.Writer, b.Writer), cmp.Compare(a.Detail, b.Detail))
	})
}

// facts sorts everything by content, so that the order of the inputs does not matter.
func (m *merger) facts() *Facts {
	facts, unresolved := &m.result, m.sortedActivity()
	clear(m.activity)
	for _, a := range unresolved {
		a.Writer = m.resolve(a.Writer)
		m.addActivity(a)
	}
	facts.Activity = m.sortedActivity()

	var resolved store
	for _, track := range m.tracks.all() {
		track.Writer = m.resolve(track.Writer)
		resolved.merge(track)
	}
	facts.Tracks = resolved.all()
	slices.SortStableFunc(facts.Tracks, func(a, b *Track) int {
		x, y := a.Series.Buckets[0], b.Series.Buckets[0]
		return cmp.Or(cmp.Compare(b.Detail, a.Detail), cmp.Compare(x.First, y.First), compareWriters(a.Writer, b.Writer),
			strings.Compare(x.Sample.File, y.Sample.File), cmp.Compare(x.Sample.Match.Number, y.Sample.Match.Number))
	})

	for _, d := range m.dumps.all() {
		if !isTable(d.Dump) {
			d.Writer = m.resolve(d.Writer)
		}
		source := d.Where()
		location := cmp.Or(m.options.Clock.location(d.File, source.Stream, d.Writer.Node), d.zone)
		d.Time = dumpTime(source.Stamp, location, facts.Totals.Clocks)
		if isConfig(d.Dump) || !m.options.Clock.outside(d.Time) {
			facts.Dumps = append(facts.Dumps, *d)
		}
	}
	slices.SortStableFunc(facts.Dumps, func(a, b Dump) int {
		return cmp.Or(strings.Compare(a.File, b.File), cmp.Compare(a.Where().Line, b.Where().Line))
	})
	if m.dumps.dropped {
		m.tracks.noteCap("config dumps, GC pauses or df rows")
	}
	facts.Caps = slices.Sorted(slices.Values(m.tracks.caps))
	facts.Zones = slices.Sorted(maps.Keys(m.zones))
	slices.Sort(facts.Assumed)
	return facts
}
