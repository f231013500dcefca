package redact

import (
	"maps"
	"slices"
	"strings"
)

// index finds known names in text.
type index struct {
	bySpelling map[string][]name // in the order of kinds
	sorted     []string          // the spellings; nil when out of date

	// Most words of a log start no name. These tell so without a look into the map.
	firstBytes       [256]bool
	prefixes, wholes hashSet // of the spellings; a prefix ends at a boundary
}

// hashSet has a bit for each hash. It may hold what was never added, but never lacks what was.
type hashSet [1 << 17]uint64

func (s *hashSet) add(hash uint32)      { s[hash>>15] |= 1 << (hash & 63) }
func (s *hashSet) has(hash uint32) bool { return s[hash>>15]&(1<<(hash&63)) != 0 }

// withByte is a step of the FNV-1a hash.
func withByte(hash uint32, c byte) uint32 { return (hash ^ uint32(c)) * 16777619 }

func newIndex() *index { return &index{bySpelling: map[string][]name{}} }

// respellings are the ways in which a shell command, a sentence, JSON and CSV write a name.
var respellings = []*strings.Replacer{
	strings.NewReplacer("'", `'\''`), strings.NewReplacer("`", "'"), strings.NewReplacer(`"`, `""`), strings.NewReplacer("/", `\/`),
	strings.NewReplacer(`\`, `\\`, `"`, `\"`), strings.NewReplacer("&", `\u0026`, "<", `\u003c`, ">", `\u003e`),
	strings.NewReplacer("=", `\u003d`, "'", `\u0027`),
}

func (x *index) add(n name) {
	x.addSpelling(n.text, n)
	for _, respell := range respellings {
		x.addSpelling(respell.Replace(n.text), n)
	}
	if n.kind == host && strings.ContainsAny(n.text, ".-0123456789") { // Windows and Kerberos write hosts in capitals.
		x.addSpelling(strings.ToLower(n.text), n)
		x.addSpelling(strings.ToUpper(n.text), n)
	}
}

func (x *index) addSpelling(spelling string, n name) {
	names := x.bySpelling[spelling]
	if slices.Contains(names, n) {
		return
	}
	names = append(names, n)
	slices.SortFunc(names, func(a, b name) int {
		if a.kind != b.kind {
			return slices.Index(kinds, a.kind) - slices.Index(kinds, b.kind)
		}
		return compareSpellings(spelling, a.text, b.text)
	})
	x.bySpelling[spelling], x.sorted = names, nil
	x.firstBytes[spelling[0]] = true
	var hash uint32
	for i := range len(spelling) {
		hash = withByte(hash, spelling[i])
		if isBoundary(spelling, i+1) {
			x.prefixes.add(hash)
		}
	}
	x.wholes.add(hash)
}

// compareSpellings puts first the name that is spelt just so.
func compareSpellings(spelling, a, b string) int {
	switch spelling {
	case a:
		return -1
	case b:
		return 1
	}
	return strings.Compare(a, b)
}

func (x *index) has(spelling string) bool { return len(x.bySpelling[spelling]) > 0 }

// endsAt appends the ends of the spellings that start at text[start], the shortest first.
func (x *index) endsAt(ends []int, text string, start int) []int {
	var hash uint32
	for end := start + 1; end <= len(text); end++ {
		hash = withByte(hash, text[end-1])
		if !isBoundary(text, end) {
			continue
		}
		if !x.prefixes.has(hash) {
			break
		}
		if x.wholes.has(hash) && x.has(text[start:end]) {
			ends = append(ends, end)
		}
	}
	return ends
}

// without returns text less the known names in it.
func (x *index) without(text string) string {
	var rest strings.Builder
	for at := 0; at < len(text); {
		ends := x.endsAt(nil, text, at)
		if len(ends) > 0 && isBoundary(text, at) {
			rest.WriteByte(' ')
			at = ends[len(ends)-1]
			continue
		}
		rest.WriteByte(text[at])
		at++
	}
	return rest.String()
}

// minFragment is the shortest start of a name worth hiding. Shorter ones start too many other words.
const minFragment = 3

// sort must be called between add and completion.
func (x *index) sort() {
	if x.sorted == nil {
		x.sorted = slices.Sorted(maps.Keys(x.bySpelling))
	}
}

// completion returns a spelling that starts with fragment, or "".
func (x *index) completion(fragment string) string {
	at, _ := slices.BinarySearch(x.sorted, fragment)
	if len(fragment) >= minFragment && at < len(x.sorted) && strings.HasPrefix(x.sorted[at], fragment) {
		return x.sorted[at]
	}
	return ""
}

var alphanumeric = func() (table [256]bool) {
	for c := range table {
		table[c] = isAlphanumeric(byte(c))
	}
	return table
}()

// isBoundary is false inside a run of letters and digits. Hyphens, dots and underscores do
// part names, as clients build thread names and ids from them.
func isBoundary(text string, at int) bool {
	return at == 0 || at == len(text) || !alphanumeric[text[at]] || !alphanumeric[text[at-1]]
}

var escapeSequence = pattern(`^(?:\\u001[bB]\[[\d;]*m|\\u[0-9a-fA-F]{4}|\x1b\[[\d;]*m|%[2-7][0-9A-Fa-f])`)

// escapeLength returns the length of the escape that starts text, or 0. It ends in a letter or
// a digit, and yet a name may follow: \n and \u003d in JSON, %2F in a URL, or a colour code.
func escapeLength(text string) int {
	const longest = len(`\u001b[0;1;38;5;123m`)
	switch {
	case len(text) < 2:
		return 0
	case text[0] == '\\' && text[1] != 'u':
		return 2 * strings.Count("nrt", text[1:2])
	}
	return len(escapeSequence().FindString(text[:min(len(text), longest)]))
}

// isCutAt reports whether a long line was cut at text[at], or just after a separator there.
func isCutAt(text string, at int) bool {
	for at < len(text) && (text[at] == '.' || text[at] == '-' || text[at] == '_') {
		at++
	}
	return strings.HasPrefix(text[at:], "…") || strings.HasPrefix(text[at:], " …")
}
