package parse

import (
	"bytes"
	"slices"
	"strings"
)

// ThreadDump is the output of jstack or jcmd Thread.print, or what a JVM prints on SIGQUIT.
// Each thread's lines are also a [Record], in which all lines are of kind [Frame].
type ThreadDump struct {
	Source             // the "Full thread dump" line, or the first line of an excerpt
	Threads   []Thread // each counts towards the row limit
	Deadlocks []Deadlock
}

// Thread is one thread of a [ThreadDump].
type Thread struct {
	Line  int
	Text  string
	Name  string
	State string // RUNNABLE, BLOCKED, WAITING or TIMED_WAITING; "" for the JVM's own threads
	// Frames has the top 16, the running one first, as in "sun.nio.ch.FileDispatcherImpl.force0".
	// Threads with the same frames share one list.
	Frames []string
	// Holds has up to 16 locks. A java.util.concurrent lock is among them only if the dump was taken with -l.
	// A monitor that the thread gave up for Object.wait is not.
	Holds  []Lock
	Awaits Lock // zero when it waits for no lock or condition
}

// Lock is a monitor, or a lock or condition of java.util.concurrent.
type Lock struct {
	Address string // the same for all threads of one dump
	Class   string
}

// Deadlock is one that the JVM itself found.
type Deadlock struct {
	Line    int // of "Found one Java-level deadlock:"
	Text    string
	Threads []string // by name; each waits for a lock that the next one holds
}

const (
	// maxFrames leads from a system call down to the method of Kafka's log that made it.
	maxFrames = 16
	maxLocks  = 16
	// maxShared bounds the stacks, and the names, that threads share one copy of.
	maxShared = 1 << 12
)

var threadFormat = format{
	openings: []string{
		"Full thread dump ", "Found one Java-level deadlock", "Java stack information", "Found 1 deadlock", "Heap",
	},
	shapes:    []shape{{fits: func(text []byte) bool { return text[0] == '"' }, kind: Frame}},
	newReader: func(t *transcript) reader { return &threadReader{transcript: t} },
}

// isThreadTitle recognises `"main" #1 prio=5 ...`, and the `"main":` of a deadlock's report.
func isThreadTitle(b []byte) bool {
	if at(b, 0) != '"' {
		return false
	}
	end := lastQuote(b)
	rest := trimBlanks(b[end:])
	return end > 0 && (string(rest) == `":` || hasPrefix(rest, `" `) && contains(rest, "prio="))
}

// lastQuote is for a text that opens with one. It searches forwards, which has vector code.
func lastQuote(b []byte) int {
	last := 0
	for {
		n := bytes.IndexByte(b[last+1:], '"')
		if n < 0 {
			return last
		}
		last += n + 1
	}
}

// isThreadDetail recognises the lines of a thread or of a deadlock's report that are neither frames nor locks.
func isThreadDetail(b []byte) bool {
	return hasAnyPrefix(b, threadStateMark, "Locked ownable synchronizers:", "No compile task", "Compiling:  ",
		"waiting to lock monitor 0x", "waiting for ownable synchronizer 0x", `which is held by "`)
}

const threadStateMark = "java.lang.Thread.State: "

func isLockLine(b []byte) bool {
	return isHeldLock(b) || isAwaitedLock(b) || hasPrefix(b, "- eliminated <") || string(trimBlanks(b)) == "- None"
}

func isHeldLock(b []byte) bool { return hasAnyPrefix(b, "- locked <", "- <0x") }

func isAwaitedLock(b []byte) bool {
	return hasAnyPrefix(b, "- waiting to lock <", "- waiting on <", "- parking to wait for ",
		"- waiting to re-lock in wait() <", "- waiting on the Class initialization monitor")
}

type threadReader struct {
	*transcript
	dump     *ThreadDump
	section  threadSection
	thread   *Thread // the last of dump.Threads, while its lines go on
	stack    []byte  // its frames so far, each with a line break
	frames   int
	names    map[string]string
	stacks   map[string][]string
	lastSize int // how many threads the dump before had, as the next is likely to have as many
}

type threadSection uint8

const (
	inThreads  threadSection = iota
	inDeadlock               // the list of who waits for whom
	inRepeats                // the stacks of those threads, given a second time
)

func (r *threadReader) read(l *dumpLine) bool {
	switch text := l.trimmed; {
	case hasPrefix(text, "Full thread dump "):
		r.flush()
		r.begin(l)
	case hasPrefix(text, "Found one Java-level deadlock"):
		r.begin(l)
		r.section = inRepeats
		if r.admitRow() {
			r.section = inDeadlock
			r.dump.Deadlocks = append(r.dump.Deadlocks, Deadlock{Line: l.Number, Text: l.source().Text})
		}
	case hasPrefix(text, "Java stack information"):
		r.section = inRepeats
	case isThreadTitle(text):
		return r.readTitle(l)
	case string(text) == "Heap" || hasPrefix(text, "Found 1 deadlock"): // the last lines
		r.flush()
	default:
		return false
	}
	return true
}

func (r *threadReader) begin(l *dumpLine) {
	r.endThread()
	if r.dump == nil {
		r.dump = &ThreadDump{Source: l.source()}
	}
}

func (r *threadReader) readTitle(l *dumpLine) bool {
	title := l.text()
	name := title[1:lastQuote(l.trimmed)]
	if hasSuffix(l.trimmed, `":`) {
		if r.section == inDeadlock && r.admitRow() {
			deadlock := &r.dump.Deadlocks[len(r.dump.Deadlocks)-1]
			deadlock.Threads = append(deadlock.Threads, name)
		}
		return r.section != inThreads
	}
	if r.section != inThreads || r.dump != nil && r.dump.Stream != string(l.stream) {
		r.flush()
	}
	r.begin(l)
	if r.admitRow() {
		if r.dump.Threads == nil {
			r.dump.Threads = make([]Thread, 0, r.lastSize)
		}
		r.dump.Threads = append(r.dump.Threads, Thread{Line: l.Number, Text: l.source().Text, Name: name})
		r.thread = &r.dump.Threads[len(r.dump.Threads)-1]
	}
	return true
}

func (r *threadReader) following() bool { return r.thread != nil }

func (r *threadReader) follow(l *dumpLine) bool {
	text, thread := l.trimmed, r.thread
	switch {
	case l.Kind != Frame || at(text, 0) == '"':
		r.endThread()
		return false
	case hasPrefix(text, "at "):
		r.addFrame(text[len("at "):])
	case hasPrefix(text, threadStateMark):
		state := text[len(threadStateMark):]
		thread.State = r.shared(state[:skipToken(state, 0)])
	case isAwaitedLock(text):
		thread.Awaits = r.lockIn(text)
	case isHeldLock(text):
		lock := r.lockIn(text)
		if lock != thread.Awaits && len(thread.Holds) < maxLocks && !slices.Contains(thread.Holds, lock) {
			thread.Holds = append(thread.Holds, lock)
		}
	}
	return true
}

func (r *threadReader) addFrame(frame []byte) {
	if r.frames == maxFrames {
		return
	}
	if end := bytes.IndexByte(frame, '('); end >= 0 {
		frame = frame[:end]
	}
	r.stack = append(append(r.stack, frame...), '\n')
	r.frames++
}

// endThread gives the thread its frames. Most threads of a pool have the same ones.
func (r *threadReader) endThread() {
	if r.frames > 0 {
		r.thread.Frames = sharedCopy(&r.stacks, r.stack[:len(r.stack)-1], func(stack string) []string { return strings.Split(stack, "\n") })
	}
	r.thread, r.stack, r.frames = nil, r.stack[:0], 0
}

// lockIn reads "<0x00000000e84447e0> (a java.lang.Object)".
func (r *threadReader) lockIn(text []byte) Lock {
	digits, rest, found := bytes.Cut(after(text, "<0x"), []byte(">"))
	if !found {
		return Lock{}
	}
	return Lock{Address: "0x" + string(digits), Class: r.shared(bytes.TrimSuffix(after(rest, "(a "), []byte(")")))}
}

func (r *threadReader) shared(name []byte) string {
	return sharedCopy(&r.names, name, func(name string) string { return name })
}

// sharedCopy returns what was made from the same text before, or makes it.
func sharedCopy[T string | []string](known *map[string]T, text []byte, from func(string) T) T {
	if made, ok := (*known)[string(text)]; ok {
		return made
	}
	if *known == nil || len(*known) == maxShared {
		*known = map[string]T{}
	}
	key := string(text)
	made := from(key)
	(*known)[key] = made
	return made
}

func (r *threadReader) flush() {
	r.endThread()
	if r.dump != nil {
		r.lastSize = len(r.dump.Threads)
		r.emit(r.dump)
	}
	r.dump, r.section = nil, inThreads
}
