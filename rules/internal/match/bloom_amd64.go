package match

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

// passingVector is passing, eight windows at a time.
//
//go:noescape
func passingVector(b *bloom, block []byte) uint64
