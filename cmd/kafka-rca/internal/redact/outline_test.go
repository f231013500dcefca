package redact

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A form whose words formStems does not find would fail on every outline.
func TestAnOutlineHasTheMarksOfItsShape(t *testing.T) {
	words := newRedactor(t, &Map{}).words
	texts := []string{plantedForms}
	for _, story := range stories {
		texts = append(texts, story)
	}
	samples := os.DirFS(samplesFolder)
	logs, _ := fs.Glob(samples, "*/*.*")
	for _, name := range logs {
		text, err := fs.ReadFile(samples, name)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	seen := map[string]bool{}
	for line := range strings.Lines(strings.Join(texts, "\n")) {
		shape := string(shapeOf(nil, withoutLineEnd(line)))
		if seen[shape] {
			continue
		}
		seen[shape] = true
		var o outline
		words.outlineOf(shape, &o)
		if diff := cmp.Diff(marked(shape, words.layoutIn(shape)), marked(shape, o.expand(words.layoutIn(string(o.text))))); diff != "" {
			t.Errorf("%.300s\n%s", shape, diff)
		}
	}
}

func marked(shape string, l *layout) (texts []string) {
	for _, m := range l.marks {
		texts = append(texts, string(m.kind)+" "+m.in(shape))
	}
	for _, s := range l.kept {
		texts = append(texts, "kept "+s.in(shape))
	}
	return texts
}

func TestShapes(t *testing.T) {
	for line, want := range map[string]string{
		"/0123456789: é9 decade 7":                      "/0000000000: é0 decade 0",
		"at 0x1f2e3d4c5b, b1 and cafe123":               "at 0x0000000000, b0 and cafe000",
		"till-0a1b2c3d-beef-4abc-8def-0123456789ab-fed": "till-" + uuidShape + "-fed",
	} {
		if got := string(shapeOf(nil, line)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
