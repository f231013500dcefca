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
	for i := 0; i < len(text) && len(dst) < limit; {
		start, variable := i, false
		for ; i < len(text) && !breaksWord[text[i]]; i++ {
			variable = variable || text[i]-'0' <= 9 || text[i] == '/'
		}
		if variable {
			dst = append(dst, "<*>"...)
		} else {
			dst = append(dst, text[start:min(i, start+maxTemplate)]...)
		}
		if i < len(text) {
			dst, i = append(dst, text[i]), i+1
		}
	}
	return dst
}

var breaksWord = [256]bool{' ': true, '\t': true, ',': true, ';': true, '=': true, '(': true, ')': true, '[': true, ']': true, '{': true, '}': true, '\'': true, '"': true}

// DeepestException returns the index of the record's last exception line, or -1.
func DeepestException(r *parse.Record) int {
	for i := len(r.Lines) - 1; i >= 0; i-- {
		if r.Lines[i].Kind == parse.Exception && !bytes.Contains(r.Lines[i].Text, []byte("Suppressed:")) {
			return i
		}
	}
	return -1
}
