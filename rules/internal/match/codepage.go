package match

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// codePages are those in which a system that does not use UTF-8 writes its translated errors.
// Windows-1252 has the letters of Latin-1 in the same places.
var codePages = []encoding.Encoding{
	charmap.Windows1252, charmap.Windows1251,
	simplifiedchinese.GBK, traditionalchinese.Big5, japanese.ShiftJIS, japanese.EUCJP, korean.EUCKR,
}

// withCodePages adds each text as it is in every code page that can write it in at least minBytes.
// No input then has to be decoded, and no encoding guessed.
func withCodePages(texts []string, minBytes int) []string {
	all := slices.Clip(texts)
	for _, text := range texts {
		if !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf }) {
			continue
		}
		for _, page := range codePages {
			encoded, err := page.NewEncoder().String(text)
			if err == nil && len(encoded) >= minBytes {
				all = append(all, encoded)
			}
		}
	}
	return all
}
