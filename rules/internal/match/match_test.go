package match

import (
	"bytes"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/spec"
)

func catalogue(t testing.TB) *Index {
	t.Helper()
	catalog, err := spec.Load(spec.Vocabulary{}, spec.Folder{Files: os.DirFS("../../catalog"), BuiltIn: true, Trusted: true})
	if err != nil {
		t.Fatal(err)
	}
	return Compile(catalog)
}

func records(t testing.TB, text string) []parse.Record {
	t.Helper()
	var chunk parse.Chunk
	if err := parse.NewChunker(strings.NewReader(text), parse.Options{}).Next(&chunk); err != nil {
		t.Fatal(err)
	}
	chunk.Parse()
	return chunk.Records
}

func TestTheFilterFindsWhatASearchFinds(t *testing.T) {
	m, random := catalogue(t).NewMatcher(), rand.New(rand.NewPCG(1, 2))
	f := m.index.filter
	for _, literal := range f.literals {
		other := f.literals[random.IntN(len(f.literals))]
		text := []byte(strings.Repeat("x", random.IntN(3*answerWindows*stride)) + other[:len(other)-1] + literal + strings.Repeat(" ", random.IntN(3)))
		var want []found
		for i, l := range f.literals {
			for from := 0; bytes.Contains(text[from:], []byte(l)); from++ {
				from += bytes.Index(text[from:], []byte(l))
				want = append(want, found{int32(i), int32(from)})
			}
		}
		slices.SortFunc(want, compareFound)
		// The literals around it, in the chunk, are not the text's.
		chunk := slices.Concat([]byte(other), text, []byte(other))
		m.chunk.fill(&f.bloom, chunk)
		for where, text := range map[string][]byte{"alone": text, "in a chunk": chunk[len(other):][:len(text)]} {
			if m.find(text); !slices.Equal(m.found, want) {
				t.Errorf("in %q, %s: got %v, want %v", text, where, m.found, want)
			}
		}
	}
}

func TestAnAnchorAgreesWithItsRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	parts := []string{"id=", "id", "12", "7", " ", " in", "]", "é", "x", "="}
	for _, pattern := range []string{`id=(?P<v>\d+)`, `id=(?P<v>\d+) `, `id=(?P<v>.+?) in`, `id=(?P<v>[^\]]+)\]`, `id=(?P<v>\S+)`, `id=(?P<v>.+) in`, `id=(?P<v>\d{2,3}) `,
		`id=(?:12)?(?P<v>\d+) `, `id(?:=)?(?P<v>\S+)`} {
		simple, compiled := planFor(pattern).anchor, regexp.MustCompile(pattern)
		if simple == nil {
			t.Fatalf("%s is no anchor", pattern)
		}
		for range 2000 {
			var text, want []byte
			for range random.IntN(10) {
				text = append(text, parts[random.IntN(len(parts))]...)
			}
			if m := compiled.FindSubmatch(text); m != nil {
				want = m[1]
			}
			if got := simple.find(text); !bytes.Equal(got, want) {
				t.Fatalf("%s in %q: got %q, want %q", pattern, text, got, want)
			}
		}
	}
}

func TestMatch(t *testing.T) {
	matcher := catalogue(t).NewMatcher()
	for _, tc := range []struct{ name, text, want string }{
		{"a line wrapped at a space", "ERROR The write failed with No space\nleft on device", "disk-full"},
		{"a line wrapped inside a word", "ERROR The write failed with No space le\nft on device", "disk-full"},
		{"a frame is no message", "ERROR Failed\n\tat org.apache.kafka.common.errors.RecordTooLargeException.of(X.java:1)", ""},
		{"a trace joined into one line keeps its frames", "java.io.IOException: Invalid argument at sun.nio.ch.FileChannelImpl.map(FileChannelImpl.java:9)", "filesystem-unsupported"},
		{"part of a name", "INFO Created log for partition RecordTooLargeException-0", ""},
		{"a fallback gives way", "ConfigException: No resolvable bootstrap urls given", "dns-failure"},
	} {
		var signals []*Signal
		for _, h := range matcher.Match(&records(t, tc.text)[0]) {
			signals = append(signals, h.Signal)
		}
		var got []string
		for _, signal := range signals {
			if Stands(signal, signals, spec.UnknownRole) {
				got = append(got, signal.Condition.ID)
			}
		}
		if strings.Join(got, " ") != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	const line = "[2026-03-02 04:00:00,000] INFO [LocalLog partition=clicks-3, dir=/data] Rolled new log segment at offset 81234 in 2 ms. (kafka.log.LocalLog)\n"
	matcher, all := catalogue(b).NewMatcher(), records(b, strings.Repeat(line, 1000))
	b.SetBytes(int64(len(all) * len(line)))
	for b.Loop() {
		for i := range all {
			matcher.Match(&all[i])
		}
	}
}
