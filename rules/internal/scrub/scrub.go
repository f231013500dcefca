// Package scrub makes text from the input safe to pass on: no secrets and no control characters.
package scrub

import (
	"slices"
	"strings"
)

// Mask stands for a secret.
const Mask = "[hidden]"

// Text masks secrets, and replaces what a terminal or a browser would act on.
// It is given one line at a time, so each line of a JAAS or PEM block must be known by itself.
func Text(text string) string {
	text = Controls(text)
	lower := strings.ToLower(text)
	for _, f := range forms {
		if f.mayMatch(lower) {
			text = f.mask(text)
		}
	}
	return text
}

func (f form) mask(text string) string {
	var out strings.Builder
	for {
		at := f.pattern().FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + text
		}
		start, end := at[2], at[3]
		out.WriteString(text[:start])
		switch value := text[start:end]; {
		case f.isHarmless != nil && f.isHarmless(out.String(), value), isUnset(value):
			end = start // The value may hold the next key.
		default:
			end = start + f.length(value)
			out.WriteString(Mask)
		}
		if text = text[end:]; f.once || end == 0 {
			return out.String() + text
		}
	}
}

// length is how much of a matched value is the secret. A bare one may hold any punctuation,
// so it ends only where the next key starts, or with the separators at its end.
func (f form) length(value string) int {
	if !f.inList || strings.ContainsAny(value[:1], `"'\`) {
		return len(value)
	}
	if at := nextKey().FindStringIndex(value); at != nil {
		value = value[:at[0]]
	}
	return max(1, len(strings.TrimRight(value, `,;)]}"'`)))
}

// isUnset reports whether Kafka has masked a value, or there is none.
func isUnset(value string) bool {
	return slices.ContainsFunc([]string{Mask, "null", `""`, "(redacted)"}, func(word string) bool {
		rest, found := strings.CutPrefix(value, word)
		return found && (strings.TrimSpace(rest) == "" || strings.ContainsAny(rest[:1], `,;&)]}"' `))
	})
}

// isSentence tells Kafka's "invalid credentials: reason" from YAML's "credentials: value".
func isSentence(before, _ string) bool {
	before = strings.ToLower(before)
	if _, key, found := strings.Cut(before, " for configuration "); found && strings.Count(key, " ") == 1 && strings.HasSuffix(key, ": ") {
		return true
	}
	return slices.ContainsFunc(sentenceEnds, func(end string) bool { return strings.HasSuffix(before, end) })
}

var sentenceEnds = []string{
	"username or password: ", "invalid credentials: ", "load credentials: ", "obtain credentials: ", "expiring credential: ",
	"unexpected token: ", "unrecognized token: ", "validate the token: ", "validate the access token: ",
}

// isPlainWord tells "Bearer authentication" and a long path from encoded bytes.
func isPlainWord(_, value string) bool {
	return !strings.ContainsAny(value, "0123456789+=") && len(value) < 20 || value == strings.ToLower(value) && strings.Count(value, "/") > 2
}
