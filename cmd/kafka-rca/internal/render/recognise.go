package render

import "bytes"

// reportMarks are what the start of each format holds: text, JSON, and the generator note of Markdown and HTML.
var reportMarks = []string{"\nCause: ", "{\n  \"schema\": ", "kafka-rca"}

// IsReport reports whether head is the start of something that this package wrote.
func IsReport(head []byte) bool {
	if bytes.Contains(head, []byte(reportMarks[0])) && !bytes.HasPrefix(head, []byte("[")) || bytes.HasPrefix(head, []byte(reportMarks[1])) {
		return true
	}
	return (bytes.HasPrefix(head, []byte("#")) || bytes.HasPrefix(head, []byte("<"))) && bytes.Contains(head, []byte(reportMarks[2]))
}
