package redact

import (
	"maps"
	"slices"
	"strings"
)

// The outline of a shape has "xxxx" for each word that no form looks for, and fewer lengths of
// number. Lines about thousands of topics have as many shapes, and only a few outlines.

// stemLength is how much of a word is compared with the forms' words, so that "topics" counts as "topic".
const stemLength = 4

// outline is a shortened shape.
type outline struct {
	text   []byte
	places []int32 // where each byte of text, and its end, lies in the shape
}

// formStems returns the start of each word that marksIn and keptIn look for.
func formStems() map[string]bool {
	sources := slices.Concat(codeSuffixes, publicDomains, []string{anyKind})
	for _, set := range []map[string]bool{domainEndings, wordEndings, publicNames} {
		sources = slices.AppendSeq(sources, maps.Keys(set))
	}
	for _, f := range slices.Concat(topicForms, groupForms, clientForms, principalForms, hostForms, looseForms) {
		sources = append(sources, f.hints, f.pattern)
	}
	sources = append(sources, builtClient().String(), stockClient().String(), clientSuffix().String(), commonPackage().String(),
		javaName().String(), javaPackage().String(), threadName().String(), beforeVersion().String())
	// In a pattern, a word may follow \b, and its first letter may be [Pp].
	text := strings.NewReplacer(`\b`, " ", "]", "").Replace(strings.Join(sources, " "))
	stems := map[string]bool{}
	for _, word := range strings.FieldsFunc(strings.ToLower(text), isNoLetter) {
		for start := 0; start <= 1 && start+stemLength <= len(word); start++ {
			stems[word[start:start+stemLength]] = true
		}
	}
	return stems
}

func (v *vocabulary) outlineOf(shape string, o *outline) {
	o.text, o.places = o.text[:0], o.places[:0]
	for start := 0; start < len(shape); {
		end := start + 1
		for !isBoundary(shape, end) {
			end++
		}
		short := v.shorten(shape[start:end], shape[:start], shape[end:])
		o.text = append(o.text, short...)
		for i := range len(short) {
			o.places = append(o.places, int32(start+i))
		}
		start = end
	}
	o.places = append(o.places, int32(len(shape)))
}

// shorten returns what stands in the outline for a run of letters and digits.
func (v *vocabulary) shorten(run, before, after string) string {
	switch {
	case len(run) == 1:
		return run
	case strings.Trim(run, "0") == "":
		return shortenNumber(run, before, after)
	case len(run) < stemLength || !isLowerCase(run) || v.formStems[run[:stemLength]] || v.inCompounds[run]:
		return run
	case startsWithAny(after, `="'\`), strings.HasPrefix(after, " ="), endsInAny(before, `\`):
		return run // A key counts by its end too, as "sourcetopic=" does, and an escape by its start.
	}
	return "xxxx"
}

// shortenNumber keeps the lengths that forms look for: those of a port, a UUID's parts, a segment's name and a clock.
func shortenNumber(zeros, before, after string) string {
	switch n := len(zeros); {
	case n <= 3 && !endsInAny(before, ":-") && !startsWithAny(after, ":-"):
		return "0"
	case n <= 5, n == 8, n == 12, n >= 20:
		return zeros
	}
	return "000000"
}

func isLowerCase(word string) bool {
	for i := range len(word) {
		if word[i] < 'a' {
			return false
		}
	}
	return true
}

// expand returns the layout of the shape, given that of its outline.
func (o *outline) expand(short *layout) *layout {
	full := &layout{marks: slices.Clone(short.marks), kept: slices.Clone(short.kept)}
	for i, m := range full.marks {
		full.marks[i].span = span{o.places[m.start], o.places[m.end]}
	}
	for i, s := range full.kept {
		full.kept[i] = span{o.places[s.start], o.places[s.end]}
	}
	return full
}
