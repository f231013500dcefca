//go:build !amd64

package match

const hasVectors = false

func testVector(b *bloom, text, passed []byte) { b.test(text, passed) }
