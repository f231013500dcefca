package threads_test

import (
	"fmt"
	"strings"
	"testing"

	"kafka-rca/rules/internal/check/checktest"
)

const (
	idle    = "TIMED_WAITING (parking)\n\tat kafka.network.RequestChannel.receiveRequest(RequestChannel.scala:470)"
	writing = "RUNNABLE\n\tat sun.nio.ch.FileDispatcherImpl.write0(Native Method)\n\tat kafka.log.UnifiedLog.append(UnifiedLog.scala:800)\n" +
		"\t- locked <0x01> (a java.lang.Object)"
	sending = "RUNNABLE\n\tat sun.nio.ch.FileDispatcherImpl.write0(Native Method)\n\tat sun.nio.ch.SocketDispatcher.write(SocketDispatcher.java:47)"
	queued  = "BLOCKED (on object monitor)\n\tat kafka.log.UnifiedLog.append(UnifiedLog.scala:790)\n\t- waiting to lock <0x01> (a java.lang.Object)"
	parked  = "WAITING (parking)\n\tat sun.misc.Unsafe.park(Native Method)\n" +
		"\t- parking to wait for  <0x02> (a java.util.concurrent.locks.ReentrantReadWriteLock$NonfairSync)\n" +
		"\tat kafka.cluster.Partition.readRecords(Partition.scala:780)"
)

// handlers writes a dump with one request handler in each state.
func handlers(states ...string) checktest.Files {
	const format = "\"kafka-request-handler-%d\" #5%[1]d daemon prio=5 os_prio=0 tid=0x7f0%[1]d nid=0x5%[1]d runnable [0x7f1%[1]d]\n" +
		"   java.lang.Thread.State: %s\n\n"
	var dump strings.Builder
	for i, state := range states {
		fmt.Fprintf(&dump, format, i, state)
	}
	return checktest.Files{"threads.txt": dump.String()}
}

func TestWhatHoldsUpTheRequestHandlers(t *testing.T) {
	checktest.Run(t,
		checktest.Case{Name: "one write is no fault", Input: handlers(writing, idle, idle, idle)},
		checktest.Case{Name: "a socket is no disk", Input: handlers(sending, sending, sending, idle)},
		checktest.Case{
			Name:  "most wait behind one write",
			Input: handlers(writing, queued, queued, idle),
			Want:  []string{"disk-slow on the broker, ongoing"},
			Says:  "3 of 4",
		},
		checktest.Case{
			Name:  "all wait for a lock that shows no holder",
			Input: handlers(parked, parked, parked),
			Want:  []string{"threads-deadlocked on the broker, ongoing"},
			Says:  "Partition.readRecords",
		},
	)
}
