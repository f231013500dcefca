package match

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestWordsAgreeWithAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	letters := func(count int) string {
		var text strings.Builder
		for range count {
			text.WriteByte("ab"[random.IntN(2)])
		}
		return text.String()
	}
	for range 3000 {
		list := make([]string, random.IntN(11))
		for i := range list {
			list[i] = letters(2 + random.IntN(24))
		}
		text := strings.Repeat("c", random.IntN(2*shortestTripleText)) + letters(random.IntN(12))
		if len(list) > 0 && random.IntN(2) == 0 {
			text += list[0] + letters(random.IntN(3))
		}
		words := NewWords(list...)
		if len(text) >= shortestTripleText && hasVectors && triplesVector(&words.triples, []byte(text)) != words.triples.in([]byte(text)) {
			t.Fatalf("%q in %q: the vector code differs from its portable twin", list, text)
		}
		want := slices.ContainsFunc(list, func(word string) bool { return strings.Contains(text, word) })
		if len(list) == 1 && newNeedle(list[0]).index([]byte(text)) != strings.Index(text, list[0]) {
			t.Fatalf("%q in %q: not the first place", list, text)
		}
		if words.In([]byte(text)) != want {
			t.Fatalf("%q in %q: want %t", list, text, want)
		}
	}
}

func TestFoldedWordsIgnoreCase(t *testing.T) {
	words := NewFoldedWords("zookeeper", "server.log")
	for text, want := range map[string]bool{"Started Apache ZooKeeper": true, "xSERVER.LOG": true, "server\x0elog": false, "a zoo keeper": false} {
		padding := strings.Repeat(" ", shortestTripleText)
		if words.In([]byte(text)) != want || words.In([]byte(text+padding)) != want {
			t.Errorf("in %q: want %t", text, want)
		}
	}
}
