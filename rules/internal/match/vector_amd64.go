package match

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2

// testVector is test, a group at a time. passed is not empty, and text holds all windows of each of its groups.
//
//go:noescape
func testVector(b *bloom, text, passed []byte)

// triplesVector is [triples.in], 32 places at a time. text has at least shortestTripleText bytes.
//
//go:noescape
func triplesVector(t *triples, text []byte) bool
