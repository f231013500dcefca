package match

import (
	"bytes"

	"kafka-rca/parse"
)

// maxTemplate is enough of a message to tell it from others.
const maxTemplate = 160

// AppendTemplate appends a record's message with its variable parts masked, and the class of
// its deepest exception, so that repeats of an unknown message count as one.
func AppendTemplate(dst []byte, r *parse.Record) []byte {
	dst = AppendMasked(dst, r.Message())
	if deepest := DeepestException(r); deepest > 0 {
		class := bytes.TrimPrefix(bytes.TrimSpace(r.Lines[deepest].Text), []byte("Caused by: "))
		class, _, _ = bytes.Cut(class[:min(len(class), maxTemplate)], []byte(":"))
		dst = append(append(dst, " / "...), class...)
	}
	return dst
}

// AppendMasked appends the start of a text, with <*> for each word that holds a digit or a slash.
func AppendMasked(dst, text []byte) []byte {
	limit := len(dst) + maxTemplate
	copied := 0 // Plain words wait, to be copied in one go.
	i := 0
	for ; i < len(text) && len(dst)+i-copied < limit; i++ {
		start := i
		var seen uint8
		for ; i < len(text) && byteRoles[text[i]] != breaksWord; i++ {
			seen |= byteRoles[text[i]]
		}
		switch {
		case seen == marksValue:
			dst, copied = append(append(dst, text[copied:start]...), "<*>"...), i
		case i-start > maxTemplate:
			dst, copied = append(dst, text[copied:start+maxTemplate]...), i
		}
	}
	return append(dst, text[copied:min(i, len(text))]...)
}

const breaksWord, marksValue = 1, 2

var byteRoles = func() (roles [256]uint8) {
	for _, c := range " \t,;=()[]{}'\"" {
		roles[c] = breaksWord
	}
	for _, c := range "0123456789/" {
		roles[c] = marksValue
	}
	return roles
}()

// DeepestException returns the index of the record's last exception line, or -1.
func DeepestException(r *parse.Record) int {
	for i := len(r.Lines) - 1; i >= 0; i-- {
		if r.Lines[i].Kind == parse.Exception && !bytes.Contains(r.Lines[i].Text, []byte("Suppressed:")) {
			return i
		}
	}
	return -1
}
