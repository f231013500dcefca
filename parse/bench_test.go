package parse_test

import (
	"strings"
	"testing"

	"kafka-rca/parse"
)

func BenchmarkScan(b *testing.B) {
	const message = "[LocalLog partition=clicks-3, dir=/data] Rolled new log segment at offset 81234 in 2 ms."
	const stock = "[2026-03-02 04:00:00,000] INFO " + message + " (kafka.log.LocalLog)"
	for _, form := range []struct{ name, line string }{
		{"stock", stock},
		{"strimzi", "2026-03-02 04:00:00 INFO  [kafka-scheduler-1] LocalLog:34 - " + message},
		{"cri", "2026-03-02T04:00:00.000000000Z stdout F " + stock},
		{"ecs", `{"@timestamp":"2026-03-02T04:00:00.000Z","log.level":"INFO","message":"` + message + `","log.logger":"kafka.log.LocalLog"}`},
	} {
		b.Run(form.name, func(b *testing.B) {
			text := strings.Repeat(form.line+"\n", 100_000)
			b.SetBytes(int64(len(text)))
			var chunk parse.Chunk
			for b.Loop() {
				for chunker := parse.NewChunker(strings.NewReader(text), parse.Options{}); chunker.Next(&chunk) == nil; {
					chunk.Parse()
				}
			}
		})
	}
}
