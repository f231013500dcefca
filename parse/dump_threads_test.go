package parse

import (
	"slices"
	"strings"
	"testing"
)

// deadlocked has the lines that jstack -l of JDK 17 prints, for fewer threads and frames.
const deadlocked = `Full thread dump OpenJDK 64-Bit Server VM (17.0.15+6 mixed mode, sharing):

"OutOfMemoryError "watch"" #12 prio=5 os_prio=0 cpu=0.20ms elapsed=2.04s tid=0x01 nid=0x1 waiting on condition  [0x07]
   java.lang.Thread.State: WAITING (parking)
	at jdk.internal.misc.Unsafe.park(java.base@17.0.15/Native Method)
	- parking to wait for  <0x0b> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)
	at a.Watch.run(Watch.java:5)
	- locked <0x0a> (a a.TimeoutException)

   Locked ownable synchronizers:
	- None

"ERROR" #13 daemon prio=5 os_prio=0 tid=0x02 nid=0x2 waiting for monitor entry  [0x08]
   java.lang.Thread.State: BLOCKED (on object monitor)
	at a.Two.run(Two.java:6)
	- waiting to lock <0x0a> (a a.TimeoutException)

   Locked ownable synchronizers:
	- <0x0b> (a java.util.concurrent.locks.ReentrantLock$NonfairSync)

"waiter" #14 prio=5 os_prio=0 tid=0x03 nid=0x3 in Object.wait()  [0x09]
   java.lang.Thread.State: WAITING (on object monitor)
	at java.lang.Object.wait(java.base@17.0.15/Native Method)
	- waiting on <0x0c> (a java.lang.Object)
	- locked <0x0c> (a java.lang.Object)

"VM Thread" os_prio=0 tid=0x04 nid=0x4 runnable

JNI global refs: 4, weak refs: 0

Found one Java-level deadlock:
=============================
"OutOfMemoryError "watch"":
  waiting for ownable synchronizer 0x0b, (a java.util.concurrent.locks.ReentrantLock$NonfairSync),
  which is held by "ERROR"
"ERROR":
  waiting to lock monitor 0x0f (object 0x0a, a a.TimeoutException),
  which is held by "OutOfMemoryError "watch""

Java stack information for the threads listed above:
===================================================
"ERROR":
	at a.Two.run(Two.java:6)
	- waiting to lock <0x0a> (a a.TimeoutException)

Found 1 deadlock.
`

func threadCases() []dumpCase {
	const watch = `OutOfMemoryError "watch"`
	monitor, lock := Lock{"0x0a", "a.TimeoutException"}, Lock{"0x0b", "java.util.concurrent.locks.ReentrantLock$NonfairSync"}
	want := func(s Source) []Dump {
		above := s.Line - 1
		return []Dump{&ThreadDump{s, []Thread{
			{above + 3, "", watch, "WAITING", []string{"jdk.internal.misc.Unsafe.park", "a.Watch.run"}, []Lock{monitor}, lock},
			{above + 13, "", "ERROR", "BLOCKED", []string{"a.Two.run"}, []Lock{lock}, monitor},
			{above + 21, "", "waiter", "WAITING", []string{"java.lang.Object.wait"}, nil, Lock{"0x0c", "java.lang.Object"}},
			{Line: above + 27, Name: "VM Thread"},
		}, []Deadlock{{above + 31, "", []string{watch, "ERROR"}}}}}
	}
	printed := dated(3, 0)
	printed.Stamp.Zoned = false
	const title = `"main" #1 prio=5 tid=0x01 nid=0x1 runnable`
	return []dumpCase{
		{"jstack", deadlocked, want(on(1))},
		{"trailing spaces", strings.ReplaceAll(deadlocked, "\n", "  \n"), want(on(1))},
		{"SIGQUIT inside a log", lines(stockLine, "2026-01-31 10:08:30") + deadlocked + lines(stockLine, exception, frame), want(printed)},
		{"under kubectl --timestamps", strings.ReplaceAll("\n"+deadlocked, "\n", "\n2026-01-31T10:08:30.000000000Z "), want(dated(2, 0))},
		{"an excerpt with a deep stack", lines(title) + strings.Repeat(lines(frame), 40),
			[]Dump{&ThreadDump{Source: on(1), Threads: []Thread{{Line: 1, Name: "main", Frames: slices.Repeat([]string{"kafka.log.Log.append"}, maxFrames)}}}}},
	}
}

func TestThreadDumps(t *testing.T) { runDumpCases(t, threadCases()) }

func TestNamesInAThreadDumpAreNoMessages(t *testing.T) {
	err := eachRecord(strings.NewReader(lines(stockLine)+deadlocked), Options{}, func(r *Record) {
		if r.Level != NoLevel && len(r.Lines) > 1 {
			t.Errorf("the log entry has taken in %q", r.Lines[1].Text)
		}
		for _, line := range r.Lines {
			hasName := contains(line.Text, "Error") || contains(line.Text, "Exception") || contains(line.Text, `"ERROR"`)
			if hasName && line.Kind != Frame {
				t.Errorf("%q is of kind %v", line.Text, line.Kind)
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}
