package scan

import (
	"cmp"
	"slices"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/match"
)

const (
	maxTracks = 512 // subjects of one signal
	// One signal's tracks share bucketBudget buckets, each getting between the two bounds.
	bucketBudget, minBuckets, maxBuckets = 2048, 8, 128
	maxValues                            = 64 // of one track
)

// store holds tracks, with a separate cap for each signal.
type store struct {
	tracks  map[TrackKey]*Track
	shelves map[shelfKey]*shelf
	order   []*shelf
	caps    []string
	recent  *Track // a flood repeats itself, and comparing a key is cheaper than hashing it
}

type shelfKey struct {
	signal *match.Signal
	level  parse.Level
}

// shelf is the tracks of one signal, in the order in which they came.
type shelf struct{ tracks []*Track }

func (s *shelf) bucketLimit() int {
	return min(max(bucketBudget/len(s.tracks), minBuckets), maxBuckets)
}

// get returns the track for key and name, and how many buckets it may have.
func (s *store) get(key TrackKey, name []byte) (*Track, int) {
	track := s.recent
	if track != nil && track.Name == string(name) {
		key.Name = track.Name
	}
	if track == nil || track.Name != string(name) || track.TrackKey != key {
		key.Name = string(name)
		if track = s.tracks[key]; track == nil {
			track = &Track{TrackKey: key}
			s.put(track)
		}
		s.recent = track
	}
	return track, track.shelf.bucketLimit()
}

func (s *store) put(track *Track) {
	if s.tracks == nil {
		s.tracks, s.shelves = map[TrackKey]*Track{}, map[shelfKey]*shelf{}
	}
	key := shelfKey{track.Signal, track.Level}
	if track.shelf = s.shelves[key]; track.shelf == nil {
		track.shelf = &shelf{}
		s.shelves[key], s.order = track.shelf, append(s.order, track.shelf)
	}
	if len(track.shelf.tracks) >= maxTracks {
		s.evict(track.shelf)
	}
	s.tracks[track.TrackKey], track.shelf.tracks = track, append(track.shelf.tracks, track)
}

// evict halves a full shelf. It keeps the busiest tracks, where a storm would be, and the
// latest ones, which are nearest to the moment when someone saved the log.
func (s *store) evict(full *shelf) {
	const keep = maxTracks / 4
	tracks := full.tracks
	slices.SortStableFunc(tracks, func(a, b *Track) int { return cmp.Compare(b.count, a.count) })
	slices.SortStableFunc(tracks[keep:], func(a, b *Track) int { return cmp.Compare(b.Series.Last(), a.Series.Last()) })
	for _, track := range tracks[2*keep:] {
		delete(s.tracks, track.TrackKey)
	}
	if signal := tracks[0].Signal; signal != nil {
		s.noteCap("subjects of " + signal.Condition.ID)
	} else {
		s.noteCap("kinds of unknown message")
	}
	full.tracks, s.recent = slices.Delete(tracks, 2*keep, len(tracks)), nil
}

func (s *store) noteCap(what string) {
	if !slices.Contains(s.caps, what) {
		s.caps = append(s.caps, what)
	}
}

func (s *store) all() []*Track {
	var tracks []*Track
	for _, shelf := range s.order {
		tracks = append(tracks, shelf.tracks...)
	}
	return tracks
}

// merge adds a track from another file. Two files of one broker that cover the same time hold
// the same records, as kafkaServer.out repeats server.log. Two clients' files do only if a line is the same.
func (s *store) merge(track *Track) {
	into := s.tracks[track.TrackKey]
	if into == nil {
		s.put(track)
		return
	}
	into.Series.Merge(&track.Series, track.Writer.Node != NoNode || shareLine(into, track), into.shelf.bucketLimit())
	into.count = into.Series.Count()
	into.addValues(track.Values)
}

func shareLine(a, b *Track) bool {
	for _, x := range a.Series.Buckets {
		for _, y := range b.Series.Buckets {
			if x.First == y.First && x.Sample.Head.Text == y.Sample.Head.Text {
				return true
			}
		}
	}
	return false
}

func (t *Track) addValues(values []match.Value) {
	for _, v := range values {
		if len(t.Values) < maxValues && !slices.Contains(t.Values, v) {
			t.Values = append(t.Values, v)
		}
	}
}
