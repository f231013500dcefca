package render

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
)

// randomJSON returns a compact value whose strings are full of JSON's own punctuation.
func randomJSON(random *rand.Rand, depth int) string {
	text := func() string {
		parts := []string{`\\`, `\"`, `\n`, "{", "}", "[", "]", ",", ":", " ", "é", "a"}
		var out strings.Builder
		for range random.IntN(6) {
			out.WriteString(parts[random.IntN(len(parts))])
		}
		return `"` + out.String() + `"`
	}
	kind := random.IntN(4)
	if depth == 0 || kind == 0 {
		return []string{text(), text(), "null", "true", "-1.5e+3"}[random.IntN(5)]
	}
	items := make([]string, random.IntN(4))
	for i := range items {
		items[i] = randomJSON(random, depth-1)
		if kind > 1 {
			items[i] = text() + ":" + items[i]
		}
	}
	if kind > 1 {
		return "{" + strings.Join(items, ",") + "}"
	}
	return "[" + strings.Join(items, ",") + "]"
}

func TestIndentingEqualsTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		compact := []byte(randomJSON(random, 4))
		var want bytes.Buffer
		if err := json.Indent(&want, compact, "    ", "  "); err != nil {
			t.Fatal(err)
		}
		if got := appendIndented(nil, compact, "    "); !bytes.Equal(got, want.Bytes()) {
			t.Fatalf("%s\ngot:\n%s\nwant:\n%s", compact, got, &want)
		}
	}
}
