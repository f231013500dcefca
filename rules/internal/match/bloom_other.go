//go:build !amd64

package match

func (b *bloom) passing(block []byte) uint64 { return b.passingPortable(block) }
