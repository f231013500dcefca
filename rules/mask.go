package rules

import (
	"reflect"
	"strings"

	"kafka-rca/rules/internal/scrub"
)

// masked masks the secrets and removes the control characters in every text of a result. It is one
// walk, so that no field can be forgotten.
func masked[T any](result *T) *T {
	maskValue(reflect.ValueOf(result))
	return result
}

func maskValue(v reflect.Value) {
	switch v.Kind() {
	case reflect.String:
		v.SetString(maskLines(v.String()))
	case reflect.Pointer:
		if !v.IsNil() {
			maskValue(v.Elem())
		}
	case reflect.Slice:
		for i := range v.Len() {
			maskValue(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			maskValue(v.Field(i))
		}
	}
}

// maskLines keeps the line breaks of a rule's text or of a trace. No text from the input has one of its own.
func maskLines(text string) string {
	if line, rest, isBroken := strings.Cut(text, "\n"); isBroken {
		return scrub.Text(line) + "\n" + maskLines(rest)
	}
	return scrub.Text(text)
}
