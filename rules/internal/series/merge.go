package series

import (
	"slices"
	"sort"
)

// Merge moves other's events into s. With copies, both come from one process's log, so events in a
// stretch that both cover are the same events. The count there is exact if one covers the other, and
// else a lower bound. Merge returns how many marked events it took for copies.
func (s *Series[T]) Merge(other *Series[T], copies bool) (markedCopies int64) {
	own, others := s.Pieces(), other.Pieces()
	if len(others) == 0 {
		return 0
	}
	low := sort.Search(len(own), func(i int) bool { return own[i].Last >= others[0].First })
	high := sort.Search(len(own), func(i int) bool { return own[i].First > others[len(others)-1].Last })
	if !copies {
		s.pieces, s.untidy = slices.Insert(own, high, others...), low < high
		return 0
	}
	merged, markedCopies := mergeCopies(own[low:high], others)
	s.pieces = slices.Replace(own, low, high, merged...)
	return markedCopies
}

func mergeCopies[T any](a, b []Piece[T]) (merged []Piece[T], markedCopies int64) {
	for len(a) > 0 && len(b) > 0 {
		if b[0].First < a[0].First {
			a, b = b, a
		}
		if a[0].Last < b[0].First {
			merged, a = append(merged, a[0]), a[1:]
			continue
		}
		inA, inB := overlapping(a, b)
		fuller, lesser := a[:inA], b[:inB]
		if total(lesser).Count > total(fuller).Count {
			fuller, lesser = lesser, fuller
		}
		markedCopies += total(lesser).Marked
		if both := cover(a[:inA], b[:inB]); both.First < both.Last {
			both.Count, both.Marked = total(fuller).Count, total(fuller).Marked
			merged = append(merged, both)
		} else { // Events of one moment keep their samples.
			merged = append(merged, fuller...)
		}
		a, b = a[inA:], b[inB:]
	}
	return slices.Concat(merged, a, b), markedCopies
}

// overlapping returns how many pieces of each list hang together with their first ones, which overlap.
func overlapping[T any](a, b []Piece[T]) (inA, inB int) {
	inA, inB = 1, 1
	for {
		switch {
		case inA < len(a) && a[inA].First <= b[inB-1].Last:
			inA++
		case inB < len(b) && b[inB].First <= a[inA-1].Last:
			inB++
		default:
			return inA, inB
		}
	}
}

func total[T any](pieces []Piece[T]) Piece[T] {
	sum := pieces[0]
	for _, p := range pieces[1:] {
		sum.join(p)
	}
	return sum
}

// cover returns a piece that reaches over two lists which leave no gap between them. a begins first.
func cover[T any](a, b []Piece[T]) Piece[T] {
	both := a[0]
	for _, p := range slices.Concat(a, b) {
		both.Last, both.Widest = max(both.Last, p.Last), max(both.Widest, p.Widest)
	}
	return both
}
