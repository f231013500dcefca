//go:build !amd64

package parse

const hasVectors = false

func marksVector(_ *[2][16]marks, b []byte) marks { return marksPortable(b) }

func cellMaskVector(_ *[2][16]byte, text []byte) uint64 { return cellMaskPortable(text) }
