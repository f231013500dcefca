package series

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const limit = 16

// of keeps each bucket's first time as its sample.
func of(times []int64) *Series[int64] {
	var s Series[int64]
	for _, at := range times {
		if sample := s.Add(at, at%2 == 0, limit); sample != nil {
			*sample = at
		}
	}
	return &s
}

func randomTimes(random *rand.Rand) []int64 {
	times := make([]int64, 1+random.IntN(200))
	for i := range times {
		times[i] = random.Int64N(1 << (1 + random.IntN(40)))
	}
	return times
}

func TestOrderNeverChangesTheBuckets(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		times := randomTimes(random)
		got, want := of(times), of(slices.Sorted(slices.Values(times)))
		if diff := cmp.Diff(want.Buckets, got.Buckets); diff != "" {
			t.Fatalf("%v (-sorted +shuffled):\n%s", times, diff)
		}
		if got.Count() != int64(len(times)) || got.First() != slices.Min(times) || got.Last() != slices.Max(times) || len(got.Buckets) > limit {
			t.Fatalf("%v gave %+v", times, got.Buckets)
		}
	}
}

func TestMergingPartsGivesTheWholeAndACopyAddsNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		times := randomTimes(random)
		cut := random.IntN(len(times))
		got := of(times[:cut])
		got.Merge(of(times[cut:]), false, limit)
		got.Merge(of(times[:cut]), true, limit)
		if diff := cmp.Diff(of(times).Buckets, got.Buckets); diff != "" {
			t.Fatalf("%v cut at %d (-whole +merged):\n%s", times, cut, diff)
		}
	}
}
