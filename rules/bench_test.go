package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-rca/rules"
	"kafka-rca/rules/internal/check/checktest"
)

func BenchmarkAnalyze(b *testing.B) {
	var table strings.Builder
	table.WriteString(checktest.Table(0, "c-1"))
	for i := range 200_000 {
		fmt.Fprintf(&table, "group-%d clicks %d 1000 1500 500 c-1 /192.0.2.9 c\n", i/50, i%50)
	}
	routine := mixedLog(seeded(), 32<<20, 0)
	for _, mix := range []struct{ name, text string }{
		{"routine", routine},
		{"flood", mixedLog(seeded(), 32<<20, 8)},
		{"compose", "kafka-1  | " + strings.ReplaceAll(routine, "\n", "\nkafka-1  | ")},
		{"table", table.String()},
	} {
		b.Run(mix.name, func(b *testing.B) {
			b.SetBytes(int64(len(mix.text)))
			for b.Loop() {
				analyze(b, files{"input": mix.text}, rules.Options{})
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := rules.Load(); err != nil {
			b.Fatal(err)
		}
	}
}

// The count is for the whole run, so it is compared at two sizes: more routine lines must add nothing.
func TestARoutineLineAllocatesNothing(t *testing.T) {
	const lines = 20_000
	allocations := func(n float64) float64 {
		input := files{"server.log": busy(0, n, 1)}
		return testing.AllocsPerRun(3, func() { analyze(t, input, rules.Options{Workers: 1}) })
	}
	// What is left is a few allocations for each chunk of some two thousand lines.
	if perLine := (allocations(2*lines) - allocations(lines)) / lines; perLine > 0.01 {
		t.Errorf("a routine line costs %.3f allocations", perLine)
	}
}
