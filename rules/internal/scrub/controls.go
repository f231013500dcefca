package scrub

import (
	"strings"
	"unicode"
)

// Controls turns tabs into spaces. Each run of control characters, direction overrides or
// invalid UTF-8 becomes one replacement character.
func Controls(text string) string {
	if isPrintableASCII(text) {
		return text
	}
	var out strings.Builder
	replaced := false
	for _, r := range text {
		movesText := r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
		bad := r != '\t' && (r == unicode.ReplacementChar || unicode.IsControl(r) || movesText)
		switch {
		case r == '\t':
			out.WriteByte(' ')
		case !bad:
			out.WriteRune(r)
		case !replaced:
			out.WriteRune(unicode.ReplacementChar)
		}
		replaced = bad
	}
	return out.String()
}

func isPrintableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}
