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
		{"syslog", repeated(syslog, 32<<20)},
		{"csv", repeated(csv, 32<<20) + busy(0, 1, 1)},
		{"threads", repeated(threads, 32<<20)},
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

const (
	syslog = `Mar  2 04:00:00 web-1 systemd[1]: Started Session %[1]d of user deploy.
Mar  2 04:00:00 web-1 sshd[%[1]d]: pam_unix(sshd:session): session opened for user deploy(uid=1000) by (uid=0)
Mar  2 04:00:01 web-1 sshd[%[1]d]: Accepted publickey for deploy from 192.0.2.7 port %[1]d ssh2
`
	csv     = "%[1]d,2026-03-02,Widget with a long name,12,79.50,north,shipped,b7f3c2d1-%[1]d\n"
	threads = `"pool-1-thread-%[1]d" #%[1]d daemon prio=5 os_prio=0 tid=0x00007f0c484c7e80 nid=0x51ab waiting on condition
   java.lang.Thread.State: WAITING (parking)
	at jdk.internal.misc.Unsafe.park(java.base@17.0.15/Native Method)
	- parking to wait for  <0x00000000e84447e0> (a java.util.concurrent.SynchronousQueue$TransferStack)
	at java.util.concurrent.locks.LockSupport.park(java.base@17.0.15/LockSupport.java:341)
	at java.util.concurrent.ThreadPoolExecutor.getTask(java.base@17.0.15/ThreadPoolExecutor.java:1062)
	at java.lang.Thread.run(java.base@17.0.15/Thread.java:840)

`
)

// repeated fills a format with 0, 1, 2 and so on.
func repeated(format string, size int) string {
	var text strings.Builder
	for n := 0; text.Len() < size; n++ {
		fmt.Fprintf(&text, format, n)
	}
	return text.String()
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

// BenchmarkGroups words each of many groups, as the JSON report does.
func BenchmarkGroups(b *testing.B) {
	text := repeated("\n"+checktest.Table(0, "c-1")+"group-%[1]d clicks 0 100000 100500 500 c-%[1]d /192.0.2.9 c\n", 8<<20)
	for b.Loop() {
		report := analyze(b, files{"input": text}, rules.Options{MaxGroups: 100})
		worded := 0
		for range report.UnlistedGroups.All {
			worded++
		}
		b.ReportMetric(float64(worded), "groups/op")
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
