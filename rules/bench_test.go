package rules_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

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
		{"gc", gcLog(32 << 20)},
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

// gcLog writes short young pauses of G1, one each second.
func gcLog(size int) string {
	const pause = `[gc,start    ] GC(%d) Pause Young (Normal) (G1 Evacuation Pause)
[gc,task     ] GC(%d) Using 2 workers of 2 for evacuation
[gc,phases   ] GC(%d)   Pre Evacuate Collection Set: 0.1ms
[gc,phases   ] GC(%d)   Evacuate Collection Set: 4.2ms
[gc,phases   ] GC(%d)   Other: 0.2ms
[gc,heap     ] GC(%d) Eden regions: 51->0(44)
[gc,heap     ] GC(%d) Old regions: 2->2
[gc          ] GC(%d) Pause Young (Normal) (G1 Evacuation Pause) 51M->8M(1024M) 4.811ms
[gc,cpu      ] GC(%d) User=0.01s Sys=0.00s Real=0.00s
`
	var log strings.Builder
	for n := 0; log.Len() < size; n++ {
		stamp := time.Unix(1_770_000_000+int64(n), 0).UTC().Format("[2006-01-02T15:04:05.000-0700]")
		for line := range strings.Lines(pause) {
			fmt.Fprintf(&log, stamp+line, n)
		}
	}
	return log.String()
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
