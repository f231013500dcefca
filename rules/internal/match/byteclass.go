package match

import (
	"regexp/syntax"
	"unicode/utf8"
)

// byteClass is a regexp's class as a table. It can stand for one only if that holds all of non-ASCII or none.
type byteClass [256]bool

// fill reports whether the table can stand for this part of a regexp.
func (b *byteClass) fill(class *syntax.Regexp) bool {
	ranges := class.Rune
	if class.Op == syntax.OpAnyCharNotNL {
		ranges = []rune{0, '\n' - 1, '\n' + 1, utf8.MaxRune}
	} else if class.Op != syntax.OpCharClass {
		return false
	}
	for i := 0; i < len(ranges); i += 2 {
		low, high := ranges[i], ranges[i+1]
		if high >= utf8.RuneSelf && (low > utf8.RuneSelf || high != utf8.MaxRune) {
			return false
		}
		for c := low; c <= min(high, 255); c++ {
			b[c] = true
		}
	}
	return true
}

// run is so many bytes of a class in a row, as in `[0-9a-f]{12}`.
type run struct {
	allowed byteClass
	least   int
}

func (r *run) in(text []byte) bool {
	length := 0
	for _, c := range text {
		length++
		if !r.allowed[c] {
			length = 0
		}
		if length == r.least {
			return true
		}
	}
	return false
}
