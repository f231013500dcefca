package scrub

import "strings"

// sequel is what a line says of the one after it.
type sequel struct {
	kind   sequelKind
	indent int // of the key above a block
}

type sequelKind int

const (
	noSequel     sequelKind = iota
	valueFollows            // "name: DB_PASSWORD", with "value: …" to come
	continues               // a secret that ends in a backslash
	block                   // "password: |", with indented lines to come
)

var (
	blockMark   = lazily(`^[|>][+-]?\s*$`)
	valueLine   = lazily(`^\s*"?value"?:\s*`)
	onlyClosing = lazily(`^["']?,?\s*$`)
)

// mask masks a line that comes after s, and returns what it says of the next.
func (s sequel) mask(line string) (string, sequel) {
	text := strings.TrimLeft(line, " \t")
	indent := len(line) - len(text)
	switch {
	case s.kind == block && (indent > s.indent || text == ""):
		return hide(line, []span{{indent, len(line)}}), s
	case s.kind == continues:
		line = hide(line, []span{{indent, len(strings.TrimRight(line, `\ `))}})
	case s.kind == valueFollows && valueLine().MatchString(line):
		start := len(valueLine().FindString(line))
		if blockMark().MatchString(line[start:]) {
			return line, sequel{block, indent}
		}
		line = hide(line, []span{(&valueReader{line: line}).withSpaces(start)})
	}
	line = maskLine(line)
	return line, sequelOf(line, indent)
}

func sequelOf(masked string, indent int) sequel {
	if strings.HasSuffix(masked, `\`) && strings.HasSuffix(strings.TrimRight(masked, `\ `), Mask) {
		return sequel{kind: continues}
	}
	lower := lowerASCII(masked)
	keys := secretKeys(lower)
	if len(keys) == 0 {
		return sequel{}
	}
	key := keys[len(keys)-1]
	before, after := behind(lower, key.start), lower[key.end:]
	switch sign := assignment().FindString(after); {
	case onlyClosing().MatchString(after) && nameField().MatchString(before):
		return sequel{kind: valueFollows}
	case sign != "" && after[len(sign):] == `\`:
		return sequel{kind: continues}
	case sign != "" && blockMark().MatchString(after[len(sign):]):
		return sequel{block, indent}
	}
	return sequel{}
}

// Sequence masks the lines of one file in order, as [Secrets] does those of one text.
type Sequence struct{ above sequel }

// Mask masks the next line.
func (s *Sequence) Mask(line string) string {
	if s.above.kind != noSequel || hasHint(line) {
		line, s.above = s.above.mask(line)
	}
	return line
}
