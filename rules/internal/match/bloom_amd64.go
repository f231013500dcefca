package match

import "golang.org/x/sys/cpu"

// passing is passingPortable, eight windows at a time where the processor can.
func (b *bloom) passing(block []byte) uint64 {
	if cpu.X86.HasAVX2 {
		return passingAVX2(b, block)
	}
	return b.passingPortable(block)
}

//go:noescape
func passingAVX2(b *bloom, block []byte) uint64
