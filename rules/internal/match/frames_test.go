package match

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAnEarlierTraceNeverAnswersForALaterOne(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	frames := []string{"\tat a.Sink.put(Sink.java:1)\n", "\tat a.Sink.put(Sink.java:12)\n", "\tat a.Source.poll(Source.java:2)\n"}
	matcher := catalogue(t).NewMatcher()
	all := map[string]*Words{}
	for _, word := range []string{"Sink.put(", "Source.poll(", "java:12"} {
		all[word] = NewWords(word)
	}
	for range 500 {
		text := "java.lang.IllegalStateException: closed\n"
		for range random.IntN(3) {
			text += frames[random.IntN(len(frames))]
		}
		record := &records(t, text)[0]
		matcher.Match(record)
		for word, words := range all {
			if want := strings.Contains(text, word); matcher.inFrames(record, words) != want {
				t.Fatalf("%q in %q: want %t", word, text, want)
			}
		}
	}
}
