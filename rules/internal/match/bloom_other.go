//go:build !amd64

package match

const hasVectors = false

func passingVector(b *bloom, block []byte) uint64 { return b.passing(block) }
