//go:build !amd64

package match

const hasVectors = false

func testVector(b *bloom, text, passed []byte) { b.test(text, passed) }

func triplesVector(t *triples, text []byte) bool { return t.in(text) }
