package parse

// maskedBytes is how much of a line a mask tells of, and shortestMaskedVector the least that vector code can read.
const maskedBytes, shortestMaskedVector = 64, 32

// separatorNibbles gives each cell separator a bit, in the entries of its low half and its high half.
var separatorNibbles = func() (table [2][16]byte) {
	bit := byte(1)
	for c, isSeparator := range isCellSeparator {
		if isSeparator {
			table[0][c&15] |= bit
			table[1][c>>4] |= bit
			bit <<= 1
		}
	}
	return table
}()

// cellStarts has bit i set if a cell starts at text[i], for the first maskedBytes.
func cellStarts(text []byte) uint64 {
	text = text[:min(len(text), maskedBytes)]
	var inCell uint64
	if hasVectors && len(text) >= shortestMaskedVector {
		inCell = cellMaskVector(&separatorNibbles, text)
	} else {
		inCell = cellMaskPortable(text)
	}
	return inCell &^ (inCell << 1)
}

// cellMaskPortable has bit i set if text[i] is no separator.
func cellMaskPortable(text []byte) (inCell uint64) {
	for i, c := range text {
		if !isCellSeparator[c] {
			inCell |= 1 << (i % maskedBytes)
		}
	}
	return inCell
}
