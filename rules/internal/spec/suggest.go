package spec

import (
	"fmt"
	"slices"
	"strings"
)

// Closest returns the name that word was most likely meant to be, or "" if none is near.
func Closest(word string, names []string) string {
	word = strings.ToLower(word)
	best, limit := "", max(2, len(word)/3)+1
	for _, name := range names {
		if d := distance(word, strings.ToLower(name)); d < limit && d < len(word) {
			best, limit = name, d
		}
	}
	if i := slices.IndexFunc(names, func(name string) bool { return strings.Contains(name, word) }); best == "" && len(word) >= 3 && i >= 0 {
		return names[i]
	}
	return best
}

func hint(word string, names []string, otherwise string) string {
	if name := Closest(word, names); name != "" {
		return fmt.Sprintf("did you mean %q?", name)
	}
	return otherwise
}

func choices(word string, names []string) string {
	return hint(word, names, "use one of "+strings.Join(names, ", "))
}

// distance counts the edits that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
