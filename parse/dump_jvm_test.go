package parse

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func jvmCases() []dumpCase {
	const stamp, young = "2026-01-31T10:08:30.000+0000", " GC(7) Pause Young (Normal) (G1 Evacuation Pause) 90M->20M(512M) 2500.000ms"
	const length, times = 2500 * time.Millisecond, " [Times: user=0.20 sys=0.05, real=2.50 secs] "
	pause := func(s Source) []Dump { return []Dump{&GCPause{Source: s, Duration: length}} }
	ofKind := func(s Source, kind PauseKind, cpu Number) []Dump { return []Dump{&GCPause{s, length, kind, cpu}} }
	const fatal = "# A fatal error has been detected by the Java Runtime Environment:"
	return []dumpCase{
		{"unified, as Kafka's scripts set it", "[" + stamp + "][gc          ]" + young, pause(dated(1, 0))},
		{"unified with levels", "[" + stamp + "][info][gc]" + young, pause(dated(1, 0))},
		{"unified with uptime and levels", "[" + stamp + "][12.345s][info ][gc]" + young, pause(dated(1, 0))},
		{"unified with uptime only", "[12.345s][info][gc]" + young, pause(on(1))},
		{"safepoint", "[" + stamp + `][info][safepoint] Safepoint "G1CollectFull", At safepoint: 5 ns, Total: 2500000000 ns`, ofKind(dated(1, 0), Safepoint, Number{})},
		{"a concurrent phase stops nothing", lines("["+stamp+"][gc] GC(8) Concurrent Mark Cycle 2500.000ms", stamp+": 12.345: [GC concurrent-mark-end, 2.5000000 secs]"), nil},
		{"JDK 8 G1", lines(stamp+": 12.345: [GC pause (G1 Evacuation Pause) (young), 2.5000000 secs]", "   [Parallel Time: 9.1 ms, GC Workers: 4]"), pause(dated(1, 2500))},
		{"JDK 8 with tenuring", lines(stamp+": 12.345: [GC pause (G1 Evacuation Pause) (young)", "Desired survivor size 9 bytes", ", 2.5000000 secs]"), pause(dated(3, 2500))},
		{"JDK 8 full, decimal commas", stamp + ": 12,345: [Full GC (Allocation Failure)  9G->8G(9G), 2,5000000 secs]", ofKind(dated(1, 2500), FullCollection, Number{})},
		{"JDK 8 stopped time", stamp + ": 12.345: Total time for which application threads were stopped: 2.5000000 seconds", ofKind(dated(1, 0), Safepoint, Number{})},
		{"hs_err", lines("#", fatal, "#", "#  SIGBUS (0x7) at pc=0x01, pid=7, tid=8", "# JRE version: OpenJDK", "# Problematic frame:", "# v  ~StubRoutines::jlong_disjoint_arraycopy"),
			[]Dump{&JVMCrash{on(4), "SIGBUS", "~StubRoutines::jlong_disjoint_arraycopy"}}},
		{"hs_err of an internal error", lines(fatal, "#  Internal Error (a.cpp:1), pid=7"), []Dump{&JVMCrash{Source: on(1)}}},
		{"unified full collection with CPU times",
			lines("["+stamp+"][gc,start] GC(7) Pause Full (System.gc())", "["+stamp+"][gc] GC(7) Pause Full (System.gc()) 9M->8M(9M) 2500.000ms",
				"["+stamp+"][gc,cpu] GC(7) User=0.20s Sys=0.05s Real=2.50s"),
			ofKind(dated(2, 0), FullCollection, known(250))},
		{"unified in a zone", "[2026-01-31T07:08:30.000-0300][gc]" + young,
			pause(Source{Line: 1, Stamp: Stamp{Millis: dated(1, -3*3600_000).Stamp.Millis, Offset: -180, Zoned: true, Detail: FullDate}})},
		{"ZGC stalls a thread", lines("["+stamp+"][gc] Allocation Stall (main) 2500.000ms", "["+stamp+"][gc] GC(9) Garbage Collection (Allocation Stall) 9M(9%)->8M(8%)"),
			ofKind(dated(1, 0), AllocationStall, Number{})},
		{"generational ZGC", "[" + stamp + "][gc,phases] GC(9) y: Pause Mark End 2500.000ms", pause(dated(1, 0))},
		{"JDK 8 G1 with CPU times", lines(stamp+": 1.3: [GC pause (G1 Evacuation Pause) (young), 2.5000000 secs]", "   [Other: 0.1 ms]", times),
			ofKind(dated(1, 2500), Collection, known(250))},
		{"JDK 8 whose real time is far longer", lines(stamp+": 1.3: [GC pause (G1 Evacuation Pause) (young), 0.0300000 secs]", times),
			ofKind(dated(2, 2500), Collection, known(250))},
		{"JDK 8 with a second JVM's line in its real time", lines(stamp+": 1.3: [GC pause (young), 2.5000000 secs]", " [Times: user=0.20 sys=0.05, real=0"+stamp+": 9.9: [GC pause (young), 2.5000000 secs]"),
			append(ofKind(dated(1, 2500), Collection, known(250)), pause(on(2))...)},
		{"JDK 8 remark has phases", stamp + ": 1.3: [GC remark 1.3: [Finalize Marking, 0.1 secs] 1.4: [GC ref-proc, 0.2 secs], 2.5000000 secs]", pause(dated(1, 2500))},
		{"JDK 8 with a concurrent thread's line inside", lines(stamp+": 1.3: [GC pause (young)"+stamp+": 1.3: [GC concurrent-mark-end, 9.1 secs]", ", 2.5000000 secs]"),
			pause(dated(2, 2500))},
		{"JDK 8 full with reference lines inside", lines(stamp+": 1.3: [Full GC (Allocation Failure) 1.4: [SoftReference, 0 refs, 0.0000500 secs]", " 9M->8M(9M), 2.5000000 secs]"),
			ofKind(dated(2, 2500), FullCollection, Number{})},
		{"CMS concurrent mode failure",
			lines(stamp+": 1.3: [GC (Allocation Failure) 1.3: [ParNew: 9K->9K(9K), 0.4 secs]1.7: [CMS1.8: [CMS-concurrent-sweep: 1.1/1.6 secs] [Times: user=9.0 sys=0.1, real=9.6 secs] ",
				" (concurrent mode failure): 9K->8K(9K), 2.1 secs] 9K->8K(9K), [Metaspace: 4K->4K(9K)], 2.5000000 secs]"+times),
			ofKind(dated(2, 2500), FullCollection, known(250))},
		{"CMS's concurrent phase has times of its own", stamp + ": 1.3: [CMS-concurrent-mark: 2.5/2.5 secs]" + times, nil},
		{"Shenandoah on JDK 8 with details", lines(stamp+": 1.3: [Pause Full, start]", stamp+": 3.8: [Pause Full 9M->8M(9M), 2500.000 ms]"),
			ofKind(dated(2, 0), FullCollection, Number{})},
		{"another collector after Shenandoah with details",
			lines(stamp+": 1.3: [Pause Full, start]", stamp+": 3.8: [Pause Full 9M->8M(9M), 2500.000 ms]", stamp+": 1.3: [Full GC (System.gc()) 9M->8M(9M), 2.5 secs]"),
			append(ofKind(dated(2, 0), FullCollection, Number{}), ofKind(dated(3, 2500), FullCollection, Number{})...)},
		{"Shenandoah on JDK 8", stamp + ": 1.3: [Pause Full 9M->8M(9M), 2500.000 ms]", ofKind(dated(1, 2500), FullCollection, Number{})},
	}
}

func TestJVM(t *testing.T) { runDumpCases(t, jvmCases()) }

func TestShortPausesAreOnlyCounted(t *testing.T) {
	const tag = "[2026-01-31T10:08:30.000+0000][gc] GC(7) "
	input := lines(tag+"Pause Young (Normal) 9M->2M(9M) 2.500ms", tag+"Pause Young (Normal) 9M->2M(9M) 900.000ms",
		tag+"Pause Young (Normal) 9M->2M(9M) 2.500ms", "[2026-01-31T10:08:33.000+0000][gc,cpu] GC(7) User=0.01s Sys=0.00s Real=3.00s")
	var kept []time.Duration
	reader := NewDumpReader(100, func(d Dump) { kept = append(kept, d.(*GCPause).Duration) })
	reader.SetMinPause(250 * time.Millisecond)
	if err := eachRecord(strings.NewReader(input), Options{}, reader.Add); err != nil {
		t.Fatal(err)
	}
	reader.Close()
	if want := []time.Duration{900 * time.Millisecond, 3 * time.Second}; !slices.Equal(kept, want) || reader.ShortPauses() != 1 {
		t.Errorf("got %v and %d short pauses, want %v and 1", kept, reader.ShortPauses(), want)
	}
}
