package render

import "bytes"

// IsReport reports whether head is the start of something that this package wrote.
func IsReport(head []byte) bool {
	starts := func(text string) bool { return bytes.HasPrefix(head, []byte(text)) }
	has := func(text string) bool { return bytes.Contains(head, []byte(text)) }
	isText := has("\nCause: ") && !starts("[")
	isJSON := starts("{\n  \"schema\": ")
	isMarkdownOrHTML := (starts("#") || starts("<")) && has("kafka-rca")
	return isText || isJSON || isMarkdownOrHTML
}
