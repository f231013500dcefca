package parse

// marks is the set of telling bytes that a line holds. Most tests of free text need one of them,
// so one pass that finds them all spares each test a search of its own.
type marks uint8

const (
	colonMark marks = 1 << iota
	bracketMark
	percentMark
	slashMark
	backslashOrBarMark
	escapeMark
	nonASCIIMark
	twoSpacesMark
)

// nibbleMarks gives a byte's marks as those that its low half and its high half both have.
// Vector code can look up sixteen entries, and not 256.
var nibbleMarks = func() (table [2][16]marks) {
	add := func(c byte, mark marks) {
		table[0][c&15] |= mark
		table[1][c>>4] |= mark
	}
	add(':', colonMark)
	add('[', bracketMark)
	add('%', percentMark)
	add('/', slashMark)
	add('\\', backslashOrBarMark)
	add('|', backslashOrBarMark)
	add(0x1b, escapeMark)
	for c := range byte(0x80) {
		add(0x80+c, nonASCIIMark)
	}
	return table
}()

// shortestVectorText has a whole vector, and the byte after it for a pair of spaces.
const shortestVectorText = 16 + 1

func marksOf(b []byte) marks {
	if hasVectors && len(b) >= shortestVectorText {
		return marksVector(&nibbleMarks, b)
	}
	return marksPortable(b)
}

func marksPortable(b []byte) (found marks) {
	var previous byte
	for _, c := range b {
		found |= nibbleMarks[0][c&15] & nibbleMarks[1][c>>4]
		if c == previous && c == ' ' {
			found |= twoSpacesMark
		}
		previous = c
	}
	return found
}

func (m marks) hasAny(wanted marks) bool { return m&wanted != 0 }
