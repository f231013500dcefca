package bundle

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadAheadKeepsEveryByteAndTheError(t *testing.T) {
	broken := errors.New("broken")
	for _, size := range []int{10, aheadAfter, aheadAfter + blockBytes, aheadAfter + 2*blocksAhead*blockBytes + 7} {
		want := noise(size)
		s := (&stream{Reader: iotest.HalfReader(io.MultiReader(strings.NewReader(want), failed{broken}))}).decompressAhead()
		if got, err := io.ReadAll(s); string(got) != want || !errors.Is(err, broken) {
			t.Errorf("of %d bytes: got %d and %v", size, len(got), err)
		}
		check(s.Close())
	}
}

func TestReadAheadStopsWhenClosed(t *testing.T) {
	source := strings.NewReader(strings.Repeat("a", aheadAfter+4*blocksAhead*blockBytes))
	s := (&stream{Reader: source}).decompressAhead()
	must(io.CopyN(io.Discard, s, aheadAfter+blockBytes))
	check(s.Close())
	if source.Len() == 0 { // The race detector also sees a goroutine that is still reading.
		t.Error("the source was read to its end after Close")
	}
}
