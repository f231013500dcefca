package parse

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

// marksVector is marksPortable, sixteen bytes at a time. b has at least shortestVectorText bytes.
//
//go:noescape
func marksVector(table *[2][16]marks, b []byte) marks

// cellMaskVector is cellMaskPortable for a text of shortestMaskedVector to maskedBytes bytes.
//
//go:noescape
func cellMaskVector(table *[2][16]byte, text []byte) uint64
