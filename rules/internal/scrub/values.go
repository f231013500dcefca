package scrub

import (
	"math/bits"
	"strings"
)

// valueReader finds where values end. It leaves their quotes, and those of a JSON or CSV string
// around them, so that a masked line can still be parsed. Values are asked for from left to right.
type valueReader struct {
	line string
	read int
	open []int // the depths of the double quotes that are open at read
}

var (
	openingQuote = lazily(`^(?:\\*"|'|\\+u002[27])`)
	// bareEnd is a space, the next key of a list, or an escaped line break.
	bareEnd = lazily(`\s|(?:[,;&]|\\+u0026)` + quote + `?[\w.-]+` + quote + `?[=:]|\\+[rn](?:\\|\s|"|$)`)
	// unset is a value that Kafka has masked, no value, or a pointer to the place where the value is kept.
	unset = lazily(`^(?:\[hidden\]|null|\*{3,}|\(redacted\)|\.\.\.|…|<[a-z -]+>|` +
		`\$\{(?:[A-Z_]+|(?:file|env|dir\w*|secrets):[^}]*)\})(?:$|[\s,;&)\]}"'\\\x60])`)
	// standIn is what advice shows in place of a password.
	standIn = lazily(`^(?:[A-Z_]*PASSWORD|SECRET|TOKEN)\b`)
)

// depthOf says how many times the quote at line[at] was escaped: " is 0, \" is 1 and \\\" is 2.
func depthOf(line string, at int) int {
	backslashes := at - len(strings.TrimRight(line[:at], `\`))
	return bits.TrailingZeros(^uint(backslashes))
}

// enclosing returns the depth of the string that is open at line[at], or -1.
func (r *valueReader) enclosing(at int) int {
	for ; r.read < at; r.read++ {
		if r.line[r.read] != '"' {
			continue
		}
		depth, closes := depthOf(r.line, r.read), false
		for len(r.open) > 0 && r.open[len(r.open)-1] >= depth {
			closes = r.open[len(r.open)-1] == depth
			r.open = r.open[:len(r.open)-1]
		}
		if !closes {
			r.open = append(r.open, depth)
		}
	}
	if len(r.open) == 0 {
		return -1
	}
	return r.open[len(r.open)-1]
}

// closing returns where the quote that ends a string of this depth starts, or the end of the text, as lines get cut.
func closing(text string, start, depth int) int {
	for at := start; at < len(text) && depth >= 0; at++ {
		if text[at] != '"' {
			continue
		}
		found := depthOf(text, at)
		mark := text[at+1-1<<found : at+1]
		if found == depth && strings.HasPrefix(text[at+1:], mark) {
			at += len(mark) // CSV's way to escape a quote
		} else if found <= depth {
			return max(start, at+1-len(mark))
		}
	}
	return len(text)
}

// quoted returns the inside of the quoted value at line[start], if there is one.
func (r *valueReader) quoted(start int) (span, bool) {
	mark := openingQuote().FindString(r.line[start:])
	if mark == "" {
		return span{}, false
	}
	inner, around := start+len(mark), r.enclosing(start)
	isDouble := strings.HasSuffix(mark, `"`)
	isDoubled := isDouble && strings.HasPrefix(r.line[inner:], mark)
	switch {
	case isDoubled && around < depthOf(r.line, inner-1):
		return span{}, true // an empty string
	case isDoubled:
		mark, inner = mark+mark, inner+len(mark)
	case isDouble && depthOf(r.line, inner-1) <= around && endsString(r.line[inner:]):
		return span{}, true // The string around the key ends here.
	case isDouble:
		return r.unlessUnset(inner, closing(r.line, inner, depthOf(r.line, inner-1))), true
	}
	length := strings.Index(r.line[inner:], mark)
	if length < 0 {
		length = closing(r.line, inner, around) - inner
	}
	return r.unlessUnset(inner, inner+length), true
}

func endsString(after string) bool { return after == "" || strings.ContainsAny(after[:1], ",}] ") }

// inList returns a value that other keys may follow. A bare one may hold any punctuation, so
// it ends only at a space or where the next key starts, less the separators at its end.
func (r *valueReader) inList(start int) span {
	if value, ok := r.quoted(start); ok {
		return value
	}
	rest := r.line[start:]
	if r.isUnset(start) || strings.HasPrefix(rest, `{"`) || strings.HasPrefix(rest, "{}") {
		return span{}
	}
	if end := bareEnd().FindStringIndex(rest); end != nil {
		rest = rest[:end[0]]
	}
	rest = rest[:closing(rest, 0, r.enclosing(start))]
	return span{start, start + len(strings.TrimRight(rest, ",;&)]}{[\"'`\\"))}
}

// withSpaces returns a value that runs to the end of its line, or of the string that holds the line.
func (r *valueReader) withSpaces(start int) span {
	if value, ok := r.quoted(start); ok {
		return value
	}
	value, around := r.line[start:], r.enclosing(start)
	if r.isUnset(start) || blockMark().MatchString(value) {
		return span{}
	}
	if around >= 0 {
		value, _, _ = strings.Cut(value, `\n`)
		value = value[:closing(value, 0, around)]
	}
	return span{start, start + len(strings.TrimRight(value, `\ `))}
}

// ofFlag returns the word after a flag such as --password.
func (r *valueReader) ofFlag(start int) span {
	if rest := r.line[start:]; strings.HasPrefix(rest, "--") || standIn().MatchString(rest) {
		return span{}
	}
	return r.inList(start)
}

func (r *valueReader) isUnset(start int) bool { return unset().MatchString(ahead(r.line, start)) }

func (r *valueReader) unlessUnset(start, end int) span {
	if value := r.line[start:end]; unset().FindString(value) == value {
		return span{}
	}
	return span{start, end}
}
