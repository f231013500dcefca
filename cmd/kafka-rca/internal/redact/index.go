package redact

import (
	"maps"
	"slices"
	"strings"
)

// index finds known names in text.
type index struct {
	bySpelling map[string][]name // in the order of kinds
	lengths    []int             // of the spellings, ascending
	sorted     []string          // the spellings; nil when out of date
}

func newIndex() *index { return &index{bySpelling: map[string][]name{}} }

func (x *index) add(n name) {
	// A command shows a name shell-quoted, and a sentence shows it without backquotes.
	for _, spelling := range []string{n.text, strings.ReplaceAll(n.text, "'", `'\''`), strings.ReplaceAll(n.text, "`", "'")} {
		names := x.bySpelling[spelling]
		if slices.Contains(names, n) {
			continue
		}
		names = append(names, n)
		slices.SortFunc(names, func(a, b name) int { return slices.Index(kinds, a.kind) - slices.Index(kinds, b.kind) })
		x.bySpelling[spelling], x.sorted = names, nil
		if at, found := slices.BinarySearch(x.lengths, len(spelling)); !found {
			x.lengths = slices.Insert(x.lengths, at, len(spelling))
		}
	}
}

func (x *index) has(spelling string) bool { return len(x.bySpelling[spelling]) > 0 }

// matchesAt returns the spellings that start at text[at] and lie between boundaries, longest first.
func (x *index) matchesAt(text string, at int) []string {
	if !isBoundary(text, at) {
		return nil
	}
	var matches []string
	for _, length := range slices.Backward(x.lengths) {
		if end := at + length; end <= len(text) && isBoundary(text, end) && x.has(text[at:end]) {
			matches = append(matches, text[at:end])
		}
	}
	return matches
}

// minFragment is the shortest start of a name worth hiding. Shorter ones start too many other words.
const minFragment = 3

// completion returns a spelling that starts with fragment, or "".
func (x *index) completion(fragment string) string {
	if x.sorted == nil {
		x.sorted = slices.Sorted(maps.Keys(x.bySpelling))
	}
	if at, _ := slices.BinarySearch(x.sorted, fragment); len(fragment) >= minFragment && at < len(x.sorted) && strings.HasPrefix(x.sorted[at], fragment) {
		return x.sorted[at]
	}
	return ""
}

// isBoundary is false inside a run of letters and digits. Hyphens, dots and underscores do
// part names, as clients build thread names and ids from them.
func isBoundary(text string, at int) bool {
	return at == 0 || at == len(text) || !isAlphanumeric(text[at-1]) || !isAlphanumeric(text[at])
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

func isAlphanumeric(b byte) bool { return isLetter(rune(b)) || '0' <= b && b <= '9' }

// isCutAt reports whether a long line was cut at text[at], or just after a separator there.
func isCutAt(text string, at int) bool {
	return strings.HasPrefix(strings.TrimPrefix(strings.TrimLeft(text[at:], ".-_"), " "), "…")
}
