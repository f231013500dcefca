package redact

// The shape of a line is the line with a 0 for each digit, and for each character of a long
// hexadecimal id. A log of any size has few shapes, so the forms are tried on each shape only once.

// minHexID is longer than the words that are spelt with a to f alone, such as "decade".
const minHexID = 8

const uuidShape = "00000000-0000-0000-0000-000000000000"

var zeroed, hexadecimal = func() (zeroed, hexadecimal [256]byte) {
	for c := range zeroed {
		zeroed[c] = byte(c)
	}
	for _, c := range "0123456789" {
		zeroed[c] = '0'
	}
	for _, c := range "0123456789abcdef" {
		hexadecimal[c] = 0xff
	}
	return zeroed, hexadecimal
}()

// shapeOf writes the shape of line into buffer. Each byte keeps its place.
func shapeOf(buffer []byte, line string) []byte {
	shape := append(buffer[:0], line...)
	var run byte // of hexadecimal characters, counted without a branch
	for i := 0; i < len(shape); i++ {
		c := shape[i]
		shape[i] = zeroed[c]
		run = (run + 1) & hexadecimal[c]
		if run == minHexID {
			i, run = zeroID(shape, i+1-minHexID)-1, 0
		}
	}
	return shape
}

// zeroID zeroes the id or the UUID at shape[start], and returns its end.
func zeroID(shape []byte, start int) int {
	end := start
	for end < len(shape) {
		isInUUID := end-start < len(uuidShape) && uuidShape[end-start] == '-' && shape[end] == '-' && startsHex(shape[end+1:])
		if hexadecimal[shape[end]] != 0 {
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
	return len(text) >= 4 && hexadecimal[text[0]]&hexadecimal[text[1]]&hexadecimal[text[2]]&hexadecimal[text[3]] != 0
}
