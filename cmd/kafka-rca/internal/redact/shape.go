package redact

import "encoding/binary"

// The shape of a line is the line with a 0 for each digit, and for each character of a long
// hexadecimal id. A log of any size has few shapes, so the forms are tried on each shape only once.

// minHexID is longer than the words that are spelt with a to f alone, such as "decade".
const minHexID = 8

const uuidShape = "00000000-0000-0000-0000-000000000000"

var hexadecimal = func() (table [256]bool) {
	for _, c := range "0123456789abcdef" {
		table[c] = true
	}
	return table
}()

// shapeOf writes the shape of line into buffer. Each byte keeps its place.
func shapeOf(buffer []byte, line string) []byte {
	shape := append(buffer[:0], line...)
	zeroDigits(shape)
	// Each place where an id could end is tried from its end, which passes over most bytes.
	for last := minHexID - 1; last < len(shape); {
		start := last + 1
		for start > last+1-minHexID && hexadecimal[shape[start-1]] {
			start--
		}
		if start == last+1-minHexID {
			start = zeroID(shape, start)
		}
		last = start + minHexID - 1
	}
	return shape
}

// zeroDigits works on eight bytes at a time, as every byte of the input comes this way.
func zeroDigits(text []byte) {
	const ones = 0x0101010101010101
	for ; len(text) >= 8; text = text[8:] {
		word := binary.LittleEndian.Uint64(text)
		value := word ^ '0'*ones                                              // 0 to 9 for a digit
		digits := ^((value&(0x7f*ones) + (0x80-10)*ones) | value) >> 7 & ones // 1 for a digit
		binary.LittleEndian.PutUint64(text, word&^(digits*0x0f))
	}
	for i, c := range text {
		if isDigit(c) {
			text[i] = '0'
		}
	}
}

// zeroID zeroes the id or the UUID at shape[start], and returns its end.
func zeroID(shape []byte, start int) int {
	end := start
	for end < len(shape) {
		isInUUID := end-start < len(uuidShape) && uuidShape[end-start] == '-' && shape[end] == '-' && startsHex(shape[end+1:])
		if hexadecimal[shape[end]] {
			shape[end] = '0'
		} else if !isInUUID {
			break
		}
		end++
	}
	return end
}

// startsHex reports whether text starts as a group of a UUID does.
func startsHex(text []byte) bool {
	return len(text) >= 4 && hexadecimal[text[0]] && hexadecimal[text[1]] && hexadecimal[text[2]] && hexadecimal[text[3]]
}
