package threads

import (
	"regexp"
	"slices"
	"strings"

	"kafka-rca/parse"
	"kafka-rca/rules/internal/history"
)

func isRequestHandler(t parse.Thread) bool { return strings.Contains(t.Name, "kafka-request-handler") }

// isWorker recognises the threads that a server cannot answer without.
func isWorker(t parse.Thread) bool {
	return isRequestHandler(t) || strings.HasSuffix(t.Name, "raft-io-thread")
}

// fileCall matches the native methods through which Java 8 to 21 reads, writes, syncs and renames files.
var fileCall = regexp.MustCompile(`FileDispatcherImpl\.(p?write|p?read|force|truncate)0$|` +
	`Mapped(ByteBuffer|MemoryUtils)\.force0$|FileDescriptor\.sync0?$|RandomAccessFile\.(setLength|open)0?$|` +
	`UnixNativeDispatcher\.(open|rename|unlink|mkdir)0$`)

func isInFileCall(t parse.Thread) bool {
	// Java 8 reads and writes sockets through FileDispatcherImpl too.
	isSocket := func(frame string) bool { return strings.Contains(frame, "SocketDispatcher") }
	isRunning := t.State != "WAITING" && t.State != "TIMED_WAITING" // This spares the idle ones the regexp.
	return isRunning && len(t.Frames) > 0 && fileCall.MatchString(t.Frames[0]) && !slices.ContainsFunc(t.Frames, isSocket)
}

// waitsForLock leaves out a wait on a condition, which is how an idle thread waits for work.
func waitsForLock(t parse.Thread) bool {
	return t.State == "BLOCKED" || t.State == "WAITING" && strings.Contains(t.Awaits.Class, "locks.Reentrant")
}

// tellingFrame returns the system call that a thread is in, or else its innermost method outside Java's library.
func tellingFrame(t parse.Thread) string {
	for _, frame := range t.Frames {
		if isInFileCall(t) || !javaLibrary.MatchString(frame) {
			return frame
		}
	}
	return ""
}

var javaLibrary = regexp.MustCompile(`^(java|jdk|sun|scala)\.`)

// holders gives the thread that holds the lock at each address.
type holders map[string]parse.Thread

func holdersIn(threads []parse.Thread) holders {
	all := holders{}
	for _, t := range threads {
		for _, lock := range t.Holds {
			all[lock.Address] = t
		}
	}
	return all
}

// maxChain is far more threads than one lock's wait passes through.
const maxChain = 16

// chain follows a wait from holder to holder. It starts with t, and ends before a thread comes again.
func (h holders) chain(t parse.Thread) (chain []parse.Thread, returnsToStart bool) {
	chain = []parse.Thread{t}
	for len(chain) < maxChain && waitsForLock(t) {
		next, known := h[t.Awaits.Address]
		if !known {
			break
		}
		if seen := slices.IndexFunc(chain, func(other parse.Thread) bool { return other.Line == next.Line }); seen >= 0 {
			return chain, seen == 0
		}
		t, chain = next, append(chain, next)
	}
	return chain, false
}

// endOfWait returns the thread that t waits for in the end, which is t if the dump shows no other.
func (h holders) endOfWait(t parse.Thread) parse.Thread {
	chain, _ := h.chain(t)
	return chain[len(chain)-1]
}

// findCircle returns threads of which each waits for a lock that the next one holds, or nil.
func findCircle(threads []parse.Thread) []parse.Thread {
	waiting := history.Filter(threads, waitsForLock)
	all := holdersIn(waiting)
	for _, t := range waiting {
		if chain, isCircle := all.chain(t); isCircle && len(chain) > 1 {
			return chain
		}
	}
	return nil
}
