package rules

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// exampleLines returns every line of the catalogue's examples.
func exampleLines(t testing.TB) (lines []string) {
	for _, c := range checkedCatalogue(t).Conditions {
		for _, example := range c.Examples {
			lines = append(lines, strings.Split(strings.TrimSuffix(example.Input, "\n"), "\n")...)
		}
	}
	return lines
}

// checkContract analyses the texts as files, and checks what a report promises whatever the input.
func checkContract(t *testing.T, set *Set, texts ...string) {
	var inputs []Input
	for i, text := range texts {
		inputs = append(inputs, Input{Name: string(rune('a'+i)) + "/log", Body: io.NopCloser(strings.NewReader(text))})
	}
	report, err := set.Analyze(t.Context(), slices.Values(inputs), Options{Workers: 1, ChunkBytes: 4096})
	if errors.Is(err, ErrNoContent) {
		return
	} else if err != nil {
		t.Fatal(err)
	}
	healthy := report.Verdict.Cause == "none" || report.Verdict.Cause == "group-caught-up"
	if healthy != (len(report.Incidents) == 0) || report.Verdict.Summary == "" {
		t.Errorf("%q: the verdict %+v goes with %d incidents", texts, report.Verdict, len(report.Incidents))
	}
	for _, incident := range report.Incidents {
		if slices.ContainsFunc(append(incident.Chain, incident.Root), func(s Step) bool { return len(s.Evidence) == 0 }) || len(incident.Evidence) == 0 {
			t.Errorf("%q: %s lacks evidence", texts, incident.Cause)
		}
	}
}

// The checks meet in ways that no one incident shows, so lines of all the examples are dealt at random.
func TestAnyMixOfKnownLinesGivesASoundReport(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	lines, random := exampleLines(t), rand.New(rand.NewPCG(5, 6))
	ids := func() *strings.Replacer {
		digit := func() string { return string(rune('1' + random.IntN(3))) }
		return strings.NewReplacer("=1", "="+digit(), "=3", "="+digit(), "04:11:0", "04:1"+digit()+":"+digit())
	}
	for range 400 {
		texts := make([]string, 1+random.IntN(3))
		for i := range texts {
			for range 1 + random.IntN(12) {
				from := random.IntN(len(lines))
				texts[i] += ids().Replace(strings.Join(lines[from:min(len(lines), from+1+random.IntN(5))], "\n")) + "\n"
			}
		}
		checkContract(t, set, texts...)
	}
}

func FuzzAnalyze(f *testing.F) {
	set, err := Load()
	if err != nil {
		f.Fatal(err)
	}
	for lines := range slices.Chunk(exampleLines(f), 12) {
		f.Add(strings.Join(lines, "\n"))
	}
	f.Fuzz(func(t *testing.T, text string) { checkContract(t, set, text) })
}
