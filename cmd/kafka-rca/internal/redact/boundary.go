package redact

import "strings"

// alphanumeric has 1 for a letter or a digit.
var alphanumeric = func() (table [256]uint8) {
	for c := range table {
		if isAlphanumeric(byte(c)) {
			table[c] = 1
		}
	}
	return table
}()

// isBoundary is false inside a run of letters and digits. Hyphens, dots and underscores do
// part names, as clients build thread names and ids from them.
func isBoundary(text string, at int) bool {
	return at == 0 || at == len(text) || alphanumeric[text[at]]&alphanumeric[text[at-1]] == 0
}

var escapeSequence = pattern(`^(?:\\u001[bB]\[[\d;]*m|\\u[0-9a-fA-F]{4}|\x1b\[[\d;]*m|%[2-7][0-9A-Fa-f])`)

// escapeLength returns the length of the escape that starts text, or 0. It ends in a letter or
// a digit, and yet a name may follow: \n and \u003d in JSON, %2F in a URL, or a colour code.
func escapeLength(text string) int {
	const longest = len(`\u001b[0;1;38;5;123m`)
	switch {
	case len(text) < 2 || text[0] != '\\' && text[0] != '%' && text[0] != '\x1b':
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
