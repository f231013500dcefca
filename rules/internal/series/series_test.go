package series

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const gap = 10

// of marks the even times, and keeps each piece's first time as its sample.
func of(times []int64) *Series[int64] {
	var s Series[int64]
	for _, at := range times {
		if !s.Extend(at, gap, at%2 == 0) {
			s.Open(at, at%2 == 0, at)
		}
	}
	return &s
}

func randomTimes(random *rand.Rand, n int) []int64 {
	times := make([]int64, n)
	for i := 1; i < n; i++ {
		times[i] = times[i-1] + 1 + random.Int64N(1<<random.IntN(14))
	}
	return times
}

func TestAPiecesEndsCountAndSilenceStayTrueAsItShrinks(t *testing.T) {
	random := rand.New(rand.NewPCG(2026, 1))
	for range 50 {
		times := randomTimes(random, 2+random.IntN(500))
		s := of(times)
		for range random.IntN(5) {
			s.Shrink()
		}
		rest := times
		for _, p := range s.Pieces() {
			own := rest[:p.Count]
			rest = rest[p.Count:]
			want := Piece[int64]{First: own[0], Last: own[len(own)-1], Count: p.Count, Sample: own[0]}
			for i, at := range own {
				want.Widest, want.Marked = max(want.Widest, at-own[max(i-1, 0)]), want.Marked+1-at%2
			}
			if diff := cmp.Diff(want, p); diff != "" {
				t.Fatalf("piece (-want +got):\n%s", diff)
			}
		}
		if len(rest) > 0 {
			t.Fatalf("%d events are in no piece", len(rest))
		}
	}
}

func TestShrinkingKeepsTheLongestSilenceAndTheNewestEvents(t *testing.T) {
	var times []int64
	for i := range int64(1000) {
		times = append(times, 100*i+min(i/300, 1)*5000)
	}
	s := of(times)
	s.Shrink()
	pieces := s.Pieces()
	keepsSilence := slices.ContainsFunc(pieces, func(p Piece[int64]) bool { return p.First == times[300] })
	if len(pieces) != 500 || !keepsSilence || pieces[len(pieces)-250].Count != 1 {
		t.Errorf("got %d pieces, with the silence: %t; want 500, the last 250 of them single", len(pieces), keepsSilence)
	}
}

func TestNewestFirstGivesTheSamePieces(t *testing.T) {
	times := []int64{0, 4, 8, 100, 104, 900}
	reversed := slices.Clone(times)
	slices.Reverse(reversed)
	sameButSample := func(a, b Piece[int64]) bool { return a.First == b.First && a.Last == b.Last && a.Count == b.Count }
	if got, want := of(reversed).Pieces(), of(times).Pieces(); !slices.EqualFunc(got, want, sameButSample) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRotatedPartsAndACopyCountEachEventOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(2026, 2))
	for range 50 {
		times := randomTimes(random, 2+random.IntN(300))
		cut, whole := 1+random.IntN(len(times)-1), total(of(times).Pieces())
		s := of(times[cut:])
		s.Merge(of(times[:cut]), true)
		copies := s.Merge(of(times), true)
		if got := total(s.Pieces()); got.Count != whole.Count || copies != whole.Marked {
			t.Fatalf("got %d events and %d marked copies, want %d and %d", got.Count, copies, whole.Count, whole.Marked)
		}
	}
}
