package parse

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

func isDigit(c byte) bool  { return c-'0' <= 9 }
func isUpper(c byte) bool  { return c-'A' <= 'Z'-'A' }
func isLower(c byte) bool  { return c-'a' <= 'z'-'a' }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }

// An index is compared as unsigned here, which spares the compiler a check of its own.

// at returns b[i], or 0 past the end, so that parsers of cut-off lines need no length checks.
func at(b []byte, i int) byte {
	if uint(i) < uint(len(b)) {
		return b[i]
	}
	return 0
}

// hasPrefix takes no empty prefix. It tests one byte first, as to compare a long prefix is a call.
func hasPrefix(b []byte, prefix string) bool {
	return len(b) >= len(prefix) && b[len(prefix)-1] == prefix[len(prefix)-1] && string(b[:len(prefix)]) == prefix
}

func hasSuffix(b []byte, suffix string) bool {
	return len(b) >= len(suffix) && string(b[len(b)-len(suffix):]) == suffix
}

func skipBlanks(b []byte, i int) int {
	for uint(i) < uint(len(b)) && isBlank(b[i]) {
		i++
	}
	return i
}

func skipLetters(b []byte, i int) int {
	for uint(i) < uint(len(b)) && isLetter(b[i]) {
		i++
	}
	return i
}

func skipToken(b []byte, i int) int {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	for ; i+8 <= len(b); i += 8 { // eight bytes at a time, up to the first that is a space or less
		eight := binary.LittleEndian.Uint64(b[i:])
		if low := (eight - ones*(' '+1)) &^ eight & tops; low != 0 {
			i += bits.TrailingZeros64(low) / 8
			break
		}
	}
	for i < len(b) && !isBlank(b[i]) {
		i++
	}
	return i
}

// digits reads the decimal number at b[i:] and returns it with the index after it.
func digits(b []byte, i int) (n int64, end int) {
	for end = i; end < len(b) && isDigit(b[end]); end++ {
		n = n*10 + int64(b[end]-'0')
	}
	return n, end
}

func skipDigits(b []byte, i int) int {
	for uint(i) < uint(len(b)) && isDigit(b[i]) {
		i++
	}
	return i
}

func contains(b []byte, text string) bool { return bytes.Contains(b, []byte(text)) }

func hasAnyPrefix(b []byte, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if hasPrefix(b, prefix) {
			return true
		}
	}
	return false
}

func trimBlanks(b []byte) []byte {
	end := len(b)
	for end > 0 && isBlank(b[end-1]) {
		end--
	}
	return b[skipBlanks(b[:end], 0):end]
}

// after returns what follows the first marker in b, or nil.
func after(b []byte, marker string) []byte {
	_, rest, _ := bytes.Cut(b, []byte(marker))
	return rest
}
