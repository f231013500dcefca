package redact

import (
	"encoding/json"
	"html"
	"slices"
	"strings"
)

// lookalike is the label of a word in the input that holds something like a token, as "my-topic-1"
// does. That token is never given out, as it could not be told from the word later.
const lookalike kind = "lookalike"

var (
	anyKind = func() string {
		var words []string
		for _, k := range kinds {
			words = append(words, string(k))
		}
		return strings.Join(words, "|")
	}()
	// A reply may start a sentence with "Topic-1".
	tokenPattern = pattern(`(?i:` + anyKind + `)-\d+`)
)

func lookalikesIn(shape string) (marks []mark) {
	for word := range compoundWords(shape) {
		if !strings.Contains(word.in(shape), "-0") {
			continue
		}
		if found := tokenPattern().FindAllStringIndex(word.in(shape), -1); found != nil {
			marks = append(marks, markOf(lookalike, int(word.start), found[len(found)-1][1]))
		}
	}
	return marks
}

// Restored is a text with its names put back.
type Restored struct {
	Text    string
	Unknown []string // what looks like a token, and is not in the map
	Unsafe  []string // the names put back that a shell would not take as one word
}

var shellWord = pattern(`^[\w@%+=:,./-]+$`)

// Restore replaces each token in text with its name. In JSON and HTML, a name is escaped.
func (m *Map) Restore(text string) Restored {
	names := map[string]string{}
	for n, token := range m.byName {
		names[token] = n.text
	}
	escape := escaperFor(text)
	var result Restored
	var out strings.Builder
	copied := 0
	for _, at := range tokenPattern().FindAllStringIndex(text, -1) {
		start, end := at[0], at[1]
		if start < copied || !isBoundary(text, start) && !followsEscape(text, start) || !isBoundary(text, end) {
			continue
		}
		original, known := names[strings.ToLower(text[start:end])]
		if !known {
			if start == 0 || text[start-1] != '-' {
				result.Unknown = append(result.Unknown, text[start:end])
			}
			continue
		}
		if label := podLabel(original); strings.HasPrefix(text[end:], label) && isBoundary(text, end+len(label)) {
			end += len(label)
		}
		if !shellWord().MatchString(original) {
			result.Unsafe = append(result.Unsafe, original)
		}
		out.WriteString(text[copied:start])
		out.WriteString(escape(original))
		copied = end
	}
	result.Text = out.String() + text[copied:]
	if len(result.Unknown) == 0 { // A JSON report is then no longer redacted.
		result.Text = strings.Replace(result.Text, "\n    \"redacted\": true", "\n    \"redacted\": false", 1)
	}
	result.Unknown, result.Unsafe = distinct(result.Unknown), distinct(result.Unsafe)
	return result
}

func distinct(list []string) []string {
	slices.Sort(list)
	return slices.Compact(list)
}

func escaperFor(text string) func(string) string {
	start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)]))
	switch {
	case json.Valid([]byte(text)):
		return func(name string) string {
			quoted, _ := json.Marshal(name) // A string always can be.
			return string(quoted[1 : len(quoted)-1])
		}
	case strings.HasPrefix(start, "<!doctype html"), strings.HasPrefix(start, "<html"):
		return html.EscapeString
	}
	return func(name string) string { return name }
}
