// Package series records when something happened, in bounded memory. Times go into buckets
// whose width doubles whenever there are too many, so that a few events stay exact and a
// billion keep their shape. The result does not depend on the order of the events.
package series

import (
	"cmp"
	"slices"
)

// Bucket is the events of one stretch of time.
type Bucket[T any] struct {
	First, Last int64
	Count       int64
	Marked      int64 // how many of them the caller marked
	Sample      T     // of the first event
}

// Series is a list of buckets in time order. The zero value is empty.
type Series[T any] struct {
	Buckets []Bucket[T]
	shift   uint8 // buckets are 1<<shift wide
}

// Add counts an event. If it is now the first of its bucket, Add returns that bucket's sample
// for the caller to fill; otherwise nil, so that a flood builds no samples.
func (s *Series[T]) Add(at int64, marked bool, limit int) *T {
	i, ok := s.find(at)
	for !ok && len(s.Buckets) >= limit {
		s.coarsen(s.shift + 1)
		i, ok = s.find(at)
	}
	if !ok {
		s.Buckets = slices.Insert(s.Buckets, i, Bucket[T]{First: at, Last: at})
	}
	b := &s.Buckets[i]
	b.Count++
	if b.Last = max(b.Last, at); marked {
		b.Marked++
	}
	if ok && at >= b.First {
		return nil
	}
	b.First = at
	return &b.Sample
}

func (s *Series[T]) find(at int64) (int, bool) {
	slot := at >> s.shift
	if last := len(s.Buckets) - 1; last >= 0 && s.Buckets[last].First>>s.shift <= slot { // Logs run forwards.
		if s.Buckets[last].First>>s.shift == slot {
			return last, true
		}
		return last + 1, false
	}
	return slices.BinarySearchFunc(s.Buckets, slot, func(b Bucket[T], slot int64) int { return cmp.Compare(b.First>>s.shift, slot) })
}

func (s *Series[T]) coarsen(shift uint8) {
	if shift <= s.shift {
		return
	}
	s.shift = shift
	kept := s.Buckets[:0]
	for _, b := range s.Buckets {
		if last := len(kept) - 1; last >= 0 && kept[last].First>>shift == b.First>>shift {
			kept[last].absorb(b, false)
		} else {
			kept = append(kept, b)
		}
	}
	clear(s.Buckets[len(kept):])
	s.Buckets = kept
}

// absorb adds other's events. If they may be copies, the events of a shared stretch count once.
func (b *Bucket[T]) absorb(other Bucket[T], copies bool) {
	if copies && other.First <= b.Last && b.First <= other.Last {
		b.Count, b.Marked = max(b.Count, other.Count), max(b.Marked, other.Marked)
	} else {
		b.Count, b.Marked = b.Count+other.Count, b.Marked+other.Marked
	}
	if other.First < b.First {
		b.First, b.Sample = other.First, other.Sample
	}
	b.Last = max(b.Last, other.Last)
}

// Merge moves other's events into s. With copies, both come from one process's log, so events
// in a stretch that both cover are the same events. The count is then exact unless a wide
// bucket is only partly covered by both, where it is a lower bound.
func (s *Series[T]) Merge(other *Series[T], copies bool, limit int) {
	s.coarsen(other.shift)
	other.coarsen(s.shift)
	for _, b := range other.Buckets {
		if i, ok := s.find(b.First); ok {
			s.Buckets[i].absorb(b, copies)
		} else {
			s.Buckets = slices.Insert(s.Buckets, i, b)
		}
	}
	for len(s.Buckets) > limit {
		s.coarsen(s.shift + 1)
	}
}

// Count returns the number of events.
func (s *Series[T]) Count() (n int64) {
	for i := range s.Buckets {
		n += s.Buckets[i].Count
	}
	return n
}

// First returns the time of the first event. The series must not be empty.
func (s *Series[T]) First() int64 { return s.Buckets[0].First }

// Last returns the time of the last event. The series must not be empty.
func (s *Series[T]) Last() int64 { return s.Buckets[len(s.Buckets)-1].Last }
