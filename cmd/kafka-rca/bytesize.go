package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// byteSize is a flag such as 64MiB or 2TB.
type byteSize int64

func (b *byteSize) UnmarshalText(text []byte) error {
	digits := strings.TrimRight(string(text), "BbiKkMmGgTt")
	n, err := strconv.ParseFloat(digits, 64)
	unit := strings.TrimSuffix(strings.ToUpper(string(text[len(digits):])), "B")
	base := 1000.0
	if prefix, binary := strings.CutSuffix(unit, "I"); binary {
		unit, base = prefix, 1024
	}
	if unit != "" {
		n *= math.Pow(base, float64(strings.Index("KMGT", unit)+1))
	}
	if err != nil || len(unit) > 1 || !strings.Contains("KMGT", unit) || !(n >= 1 && n < 1<<62) {
		return fmt.Errorf("%q is no size; write a number of bytes, or one such as 64MiB or 2TB", text)
	}
	*b = byteSize(n)
	return nil
}
