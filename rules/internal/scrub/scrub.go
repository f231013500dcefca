// Package scrub makes text from the input safe to pass on: no secrets and no control characters.
//
// Most secrets are known by the key before them (keys.go), and the rest by their own shape or by
// the sentence around them (forms.go). Only a line that holds a hint (hints.go) is looked at closely.
package scrub

import (
	"cmp"
	"slices"
	"strings"
)

// Mask stands for a secret.
const Mask = "[hidden]"

// Text masks the secrets in one line, and replaces what a terminal or a browser would act on,
// line breaks included. A second call changes nothing.
func Text(text string) string { return maskLine(Controls(text)) }

// Secrets masks the secrets in any number of lines, and leaves every other byte as it is.
// Unlike Text, it also finds a secret that stands on the line after its key.
func Secrets(text string) string {
	var out strings.Builder
	var above sequel
	copied, start := 0, 0
	for whole := range strings.Lines(text) {
		line := strings.TrimSuffix(strings.TrimSuffix(whole, "\n"), "\r")
		masked := line
		if above.kind != noSequel || hasHint(line) {
			masked, above = above.mask(line)
		}
		if masked != line {
			out.WriteString(text[copied:start])
			out.WriteString(masked)
			copied = start + len(line)
		}
		start += len(whole)
	}
	if copied == 0 {
		return text
	}
	out.WriteString(text[copied:])
	return out.String()
}

// span is where a secret stands in its line.
type span struct{ start, end int }

// maskLine masks until nothing is left to mask, as hiding a quote can change how the rest of a line reads.
func maskLine(line string) string {
	const maxRounds = 8 // Two are the most that real lines need.
	for range maxRounds {
		if !hasHint(line) {
			break
		}
		lower := lowerASCII(line)
		masked := hide(line, append(afterKeys(line, lower), inForms(line, lower)...))
		if masked == line {
			break
		}
		line = masked
	}
	return line
}

// hide puts one mask over each run of overlapping secrets.
func hide(line string, secrets []span) string {
	slices.SortFunc(secrets, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	copied := 0
	for _, s := range secrets {
		if s.start >= s.end {
			continue
		}
		if s.start >= copied {
			out.WriteString(line[copied:s.start])
			out.WriteString(Mask)
		}
		copied = max(copied, s.end)
	}
	if copied == 0 {
		return line
	}
	return out.String() + line[copied:]
}

// lowerASCII keeps every byte at its place, which strings.ToLower does not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}
