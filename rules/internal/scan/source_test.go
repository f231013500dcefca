package scan

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPiecesComeDueInOrderHoweverTheyAreHandedIn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		s := &source{early: map[int]piece{}}
		want := make([]*batch, 1+random.IntN(8))
		var got []*batch
		for _, position := range random.Perm(len(want)) {
			want[position] = &batch{}
			for due := range s.handIn(position, piece{batch: want[position]}) {
				got = append(got, due.batch)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
