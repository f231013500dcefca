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
	all := []*Words{NewWords("Sink.put("), NewWords("Source.poll("), NewWords("java:12")}
	for range 500 {
		text := "java.lang.IllegalStateException: closed\n"
		for range random.IntN(3) {
			text += frames[random.IntN(len(frames))]
		}
		record := &records(t, text)[0]
		matcher.Match(record)
		for _, words := range all {
			if want := strings.Contains(text, words.all[0]); matcher.inFrames(record, words) != want {
				t.Fatalf("%q in %q: want %t", words.all, text, want)
			}
		}
	}
}
