// Package series records when something happened, in bounded memory. Events that come close together
// share a piece, whose ends, count and longest silence are facts. When there are too many pieces,
// the older ones that lie closest together are joined, and their Widest tells by how much.
package series

import (
	"cmp"
	"slices"
	"sort"
)

// Piece is the events of one stretch of time, in milliseconds.
type Piece[T any] struct {
	First, Last int64
	Widest      int64 // the longest silence between two of them
	Count       int64
	Marked      int64 // how many of them the caller marked
	Sample      T     // of the event that opened the piece
}

// Series is a list of pieces. The zero value is empty.
type Series[T any] struct {
	pieces []Piece[T]
	untidy bool // the pieces may be out of order, or overlap
}

// maxLength keeps a flood's shape visible, and bounds the error where two files partly repeat each other.
const maxLength = 5 * 60 * 1000

// Len returns the number of pieces.
func (s *Series[T]) Len() int { return len(s.pieces) }

// Latest returns the piece that was opened last, or nil.
func (s *Series[T]) Latest() *Piece[T] {
	if len(s.pieces) == 0 {
		return nil
	}
	return &s.pieces[len(s.pieces)-1]
}

// Distance returns how far a time lies outside the piece. Some exports list the newest event first.
func (p *Piece[T]) Distance(at int64) int64 { return max(at-p.Last, p.First-at, 0) }

// Extend adds an event to the latest piece if it lies within gap of it, and reports whether it did.
func (s *Series[T]) Extend(at, gap int64, marked bool) bool {
	p := s.Latest()
	if p == nil || p.Distance(at) > gap || max(p.Last, at)-min(p.First, at) > maxLength {
		return false
	}
	s.untidy = s.untidy || at < p.First
	p.Widest = max(p.Widest, p.Distance(at))
	p.First, p.Last = min(p.First, at), max(p.Last, at)
	p.Count++
	if marked {
		p.Marked++
	}
	return true
}

// Open adds an event as a piece of its own.
func (s *Series[T]) Open(at int64, marked bool, sample T) {
	piece := Piece[T]{First: at, Last: at, Count: 1, Sample: sample}
	if marked {
		piece.Marked = 1
	}
	if latest := s.Latest(); latest != nil && at <= latest.Last {
		s.untidy = true
	}
	s.pieces = append(s.pieces, piece)
}

// Pieces returns the pieces in time order. None overlaps another, but several events can share a moment.
func (s *Series[T]) Pieces() []Piece[T] {
	if !s.untidy {
		return s.pieces
	}
	slices.SortStableFunc(s.pieces, func(a, b Piece[T]) int { return cmp.Compare(a.First, b.First) })
	s.joinWhere(func(i int, kept *Piece[T]) bool { return s.pieces[i].First < kept.Last })
	s.untidy = false
	return s.pieces
}

// joinWhere joins each piece to the one before it if the test says so.
func (s *Series[T]) joinWhere(test func(i int, kept *Piece[T]) bool) {
	kept := s.pieces[:1]
	for i := 1; i < len(s.pieces); i++ {
		if last := &kept[len(kept)-1]; test(i, last) {
			last.join(s.pieces[i])
		} else {
			kept = append(kept, s.pieces[i])
		}
	}
	clear(s.pieces[len(kept):])
	s.pieces = kept
}

// join adds a piece that does not begin earlier.
func (p *Piece[T]) join(other Piece[T]) {
	p.Widest = max(p.Widest, other.Widest, other.First-p.Last)
	p.Last = max(p.Last, other.Last)
	p.Count, p.Marked = p.Count+other.Count, p.Marked+other.Marked
}

// Shrink joins pieces until about half of them are left. It spares the newest quarter, which is
// nearest to the moment when someone saved the log, and the longest silences among the rest.
func (s *Series[T]) Shrink() {
	pieces := s.Pieces()
	older := len(pieces) * 3 / 4
	if older < 2 {
		return
	}
	const lengthWeight = 512 // Among equal gaps, short pieces are joined first.
	costs := make([]int64, older)
	for i := 1; i < older; i++ {
		costs[i] = pieces[i].First - pieces[i-1].Last + (pieces[i].Last-pieces[i-1].First)/lengthWeight
	}
	joins := older * 2 / 3
	sorted := slices.Clone(costs[1:])
	slices.Sort(sorted)
	dearest := sorted[joins-1]
	ties := joins - sort.Search(len(sorted), func(i int) bool { return sorted[i] >= dearest })
	s.joinWhere(func(i int, _ *Piece[T]) bool {
		if i >= older || costs[i] != dearest {
			return i < older && costs[i] < dearest
		}
		ties--
		return ties >= 0
	})
}
