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
	openings         [1 << 16]uint8 // 1 for the first two bytes of a spelling or an escape
	prefixes, wholes hashSet        // of the spellings; a prefix ends at a boundary
}

// hashSet has a bit for each hash. It may hold what was never added, but never lacks what was.
type hashSet [1 << 17]uint64

func (s *hashSet) add(hash uint32)      { s[hash>>15] |= 1 << (hash & 63) }
func (s *hashSet) has(hash uint32) bool { return s[hash>>15]&(1<<(hash&63)) != 0 }

// withByte is a step of the FNV-1a hash.
func withByte(hash uint32, c byte) uint32 { return (hash ^ uint32(c)) * 16777619 }

func newIndex() *index {
	x := &index{bySpelling: map[string][]name{}}
	for _, escape := range []string{`\`, "%", "\x1b"} {
		x.addOpening(escape)
	}
	return x
}

func (x *index) addOpening(text string) {
	first := int(text[0]) << 8
	if len(text) > 1 {
		x.openings[first|int(text[1])] = 1
		return
	}
	for second := range 256 {
		x.openings[first|second] = 1
	}
}

// nextStart returns the next boundary at which a name or an escape may start, or the end of the text.
// It has one branch for each byte, as every byte of the input comes this way.
func (x *index) nextStart(text string, at int) int {
	var before uint8
	if at > 0 && at < len(text) {
		before = alphanumeric[text[at-1]]
	}
	for ; at+1 < len(text); at++ {
		here := alphanumeric[text[at]]
		if x.openings[uint16(text[at])<<8|uint16(text[at+1])]&^(before&here) != 0 {
			return at
		}
		before = here
	}
	if at < len(text) && !isBoundary(text, at) {
		return len(text)
	}
	return at
}

// startAfter returns the next place to try, when no name starts at text[at].
func (x *index) startAfter(text string, at int) int {
	if length := escapeLength(text[at:]); length > 0 {
		// In C:\topics, the letter after the backslash may start a name too.
		if len(x.endsAt(nil, text, at+1)) == 0 {
			return at + length
		}
	}
	return x.nextStart(text, at+1)
}

// respellings are the ways in which a shell command, a sentence, JSON and CSV write a name.
var respellings = []*strings.Replacer{
	strings.NewReplacer("'", `'\''`),
	strings.NewReplacer("`", "'"),
	strings.NewReplacer(`"`, `""`),
	strings.NewReplacer("/", `\/`),
	strings.NewReplacer(`\`, `\\`, `"`, `\"`),
	strings.NewReplacer("&", `\u0026`, "<", `\u003c`, ">", `\u003e`),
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
	x.addOpening(spelling)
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
