package match

import "encoding/binary"

const (
	windowLen = 8
	stride    = 4
	bloomBits = 13
	// A group is eight windows, whose answers fill one byte.
	groupStride = 8 * stride
)

// bloom is a Bloom filter of 32 KiB, about the size of a first-level cache.
type bloom [1 << bloomBits]uint32

// The factors for the two halves of a window. bloom_amd64.s repeats hash.
const lowFactor, highFactor = 0x9e3779b1, 0x85ebca6b

// hash picks one word of the Bloom filter and about half of its bits, so that a test is one load.
// Most words hold two windows or fewer, so few tests pass by chance.
func hash(window uint64) (slot, mask uint32) {
	low, high := uint32(window)*lowFactor, uint32(window>>32)*highFactor
	return (low + high) >> (32 - bloomBits), low - high
}

func (b *bloom) add(window uint64) {
	slot, mask := hash(window)
	b[slot] |= mask
}

func (b *bloom) mayHold(window uint64) bool {
	slot, mask := hash(window)
	return b[slot]&mask == mask
}

// test sets bit i of passed if the window at i*stride passes, and clears all others.
func (b *bloom) test(text, passed []byte) {
	for i := range passed {
		var group byte
		for bit := byte(1); bit != 0 && len(text) >= windowLen; text, bit = text[stride:], bit<<1 {
			if b.mayHold(binary.LittleEndian.Uint64(text)) {
				group |= bit
			}
		}
		passed[i] = group
	}
}
