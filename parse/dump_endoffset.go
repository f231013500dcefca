package parse

import "bytes"

// EndOffset is one line of kafka-get-offsets, which does not say whether earliest or latest was asked for.
type EndOffset struct {
	Source
	Topic     string
	Partition int
	Offset    int64
}

// EndOffsetError is a partition that kafka-get-offsets skipped.
type EndOffsetError struct {
	Source
	Topic     string
	Partition int
	Error     string // as the tool prints it; often an exception's class and message
}

const skippedOffsetMark = "Skip getting offsets"

var endOffsetFormat = format{
	words:     []string{skippedOffsetMark},
	shapes:    []shape{{fits: endsInTwoNumbers, needs: colonMark, endsIn: "0123456789"}},
	newReader: eachLine(readEndOffset),
}

var (
	endOffsetLine = newPattern(`^([\w.-]*[A-Za-z][\w.-]*):(\d{1,6}):(\d{1,18})$`)
	skippedOffset = newPattern(`Skip getting offsets for topic-partition (\S+)[-:](\d+) due to error: (.*)`)
)

// endsInTwoNumbers reports whether text is one word that ends as "orders:0:12" does.
func endsInTwoNumbers(text []byte) bool {
	end := len(text)
	for range 2 {
		start := end
		for start > 0 && isDigit(text[start-1]) {
			start--
		}
		if start == end || start == 0 || text[start-1] != ':' {
			return false
		}
		end = start - 1
	}
	return bytes.IndexByte(text, ' ') < 0
}

func readEndOffset(t *transcript, l *dumpLine) bool {
	if m := l.match(skippedOffset, skippedOffsetMark); m != nil {
		if t.admitRow() {
			t.emit(&EndOffsetError{Source: l.source(), Topic: m[1], Partition: intIn(m[2]), Error: m[3]})
		}
		return true
	}
	m := endOffsetLine.find(l.text())
	if m != nil {
		t.emit(&EndOffset{Source: l.source(), Topic: m[1], Partition: intIn(m[2]), Offset: numberIn(m[3]).Value})
	}
	return m != nil
}
