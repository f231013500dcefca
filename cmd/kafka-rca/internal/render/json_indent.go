package render

import "bytes"

// appendIndented is [json.Indent] for what an encoder has just written on one line. It spares the check of the
// syntax, which would be a tenth of the time of a report of 200,000 groups.
func appendIndented(out, compact []byte, prefix string) []byte {
	depth := 0
	breakLine := func() {
		out = append(append(out, '\n'), prefix...)
		for range depth {
			out = append(out, ' ', ' ')
		}
	}
	for i := 0; i < len(compact); i++ {
		switch c := compact[i]; c {
		case '"':
			end := closingQuote(compact, i)
			out, i = append(out, compact[i:end+1]...), end
		case '{', '[':
			out = append(out, c)
			if next := compact[i+1]; next == '}' || next == ']' {
				out, i = append(out, next), i+1
				continue
			}
			depth++
			breakLine()
		case '}', ']':
			depth--
			breakLine()
			out = append(out, c)
		case ',':
			out = append(out, c)
			breakLine()
		case ':':
			out = append(out, c, ' ')
		default:
			out = append(out, c)
		}
	}
	return out
}

// closingQuote returns the end of the string that opens at a place.
func closingQuote(compact []byte, at int) int {
	for {
		at += 1 + bytes.IndexByte(compact[at+1:], '"')
		backslashes := 0
		for compact[at-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return at
		}
	}
}
