package redact

import "strings"

// standsApart decides for a name such as "log" or "data". To replace the word in
// "Rolled new log segment" would garble the line, and give the name away too.
func standsApart(n name, role role, before, after string) bool {
	const joiners = "./_-\\"
	switch {
	case !hasLetter(n.text):
		return false
	case n.kind == topic && startsPartitionNumber(after):
		return !strings.HasSuffix(before, "-")
	case role == proseRole:
		return endsInAny(before, `'"`) && startsWithAny(after, `'"`)
	case role == pathRole:
		return n.kind == home || n.kind == host && !pathWords[n.text] && startsWithAny(after, "/")
	}
	goesOn := len(after) > 1 && startsWithAny(after, joiners) && isAlphanumeric(after[1])
	isScheme := len(after) > 1 && after[0] == ':' && isLetter(after[1]) // as in "kafka:type=…"
	inCompound := endsInAny(before, joiners) || goesOn || isScheme
	inList := before == ", " && startsWithAny(after, ",)]")
	isKey := strings.HasPrefix(after, "=") || endsInAny(before, `"`) && strings.HasPrefix(strings.TrimLeft(after, `\"`), ":")
	return inList || !inCompound && !isKey && !isInSentence(before, after)
}

// isInSentence reports whether a word has other words, or the ends of its line, on both sides.
func isInSentence(before, after string) bool {
	wordBefore := before == "" || len(before) == 2 && before[1] == ' ' && !startsWithAny(before, " =")
	if startsWithAny(after, ".,:") {
		after = after[1:]
	}
	wordAfter := after == "" || after[0] == ' ' && !strings.HasPrefix(after, "  ")
	return wordBefore && wordAfter
}

// startsPartitionNumber reports whether text starts with the "-3" of "orders-3".
func startsPartitionNumber(text string) bool {
	number, found := strings.CutPrefix(text, "-")
	rest := strings.TrimLeft(number, "0123456789")
	return found && len(rest) < len(number) && (rest == "" || !isAlphanumeric(rest[0]) && !startsWithAny(rest, "_-"))
}

func withoutLineEnd(line string) string {
	return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
}

func startsWithAny(text, chars string) bool {
	return text != "" && strings.IndexByte(chars, text[0]) >= 0
}

func endsInAny(text, chars string) bool {
	return text != "" && startsWithAny(text[len(text)-1:], chars)
}
