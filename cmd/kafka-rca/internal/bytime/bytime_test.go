package bytime

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"kafka-rca/rules"
)

func TestRecordsComeInOrderAndFewAreHeld(t *testing.T) {
	const memory = 10_000
	var want []rules.Record
	for i := range 1000 {
		lines := []rules.ContextLine{{Line: i, Text: fmt.Sprint("record ", i)}}
		want = append(want, rules.Record{File: "server.log", Order: int64(i / 3), Lines: lines})
	}
	sorter := Sorter{Memory: memory}
	defer sorter.Close()
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(want)) {
		if err := sorter.Add(want[i]); err != nil {
			t.Fatal(err)
		}
		if len(sorter.held) > memory/100 {
			t.Fatalf("%d records are held in memory", len(sorter.held))
		}
	}
	for range 2 {
		var got []rules.Record
		err := sorter.Each(func(r rules.Record) error {
			got = append(got, r)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}
