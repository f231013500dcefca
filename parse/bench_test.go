package parse_test

import (
	"strings"
	"testing"

	"kafka-rca/parse"
)

const (
	message = "[LocalLog partition=clicks-3, dir=/data] Rolled new log segment at offset 81234 in 2 ms."
	stock   = "[2026-03-02 04:00:00,000] INFO " + message + " (kafka.log.LocalLog)"

	unifiedGC = `[2026-03-02T04:00:00.193+0000][gc,start    ] GC(81) Pause Young (Normal) (G1 Evacuation Pause)
[2026-03-02T04:00:00.193+0000][gc,task     ] GC(81) Using 8 workers of 8 for evacuation
[2026-03-02T04:00:00.193+0000][gc,phases   ] GC(81)   Pre Evacuate Collection Set: 0.1ms
[2026-03-02T04:00:00.193+0000][gc,phases   ] GC(81)   Merge Heap Roots: 0.1ms
[2026-03-02T04:00:00.193+0000][gc,phases   ] GC(81)   Evacuate Collection Set: 6.2ms
[2026-03-02T04:00:00.193+0000][gc,phases   ] GC(81)   Other: 0.2ms
[2026-03-02T04:00:00.193+0000][gc,heap     ] GC(81) Eden regions: 912->0(910)
[2026-03-02T04:00:00.193+0000][gc,heap     ] GC(81) Survivor regions: 6->8(115)
[2026-03-02T04:00:00.193+0000][gc,heap     ] GC(81) Old regions: 211->211
[2026-03-02T04:00:00.193+0000][gc,heap     ] GC(81) Humongous regions: 34->32
[2026-03-02T04:00:00.193+0000][gc          ] GC(81) Pause Young (Normal) (G1 Evacuation Pause) 950M->102M(999M) 7.412ms
[2026-03-02T04:00:00.193+0000][gc,cpu      ] GC(81) User=0.04s Sys=0.00s Real=0.01s`

	jdk8GC = `2026-03-02T04:00:00.193+0000: 81.066: [GC pause (G1 Evacuation Pause) (young), 0.0045847 secs]
   [Parallel Time: 3.8 ms, GC Workers: 2]
      [GC Worker Start (ms): Min: 66.6, Avg: 66.6, Max: 66.6, Diff: 0.0]
      [Ext Root Scanning (ms): Min: 0.3, Avg: 0.3, Max: 0.4, Diff: 0.1, Sum: 0.7]
      [Update RS (ms): Min: 0.0, Avg: 0.0, Max: 0.0, Diff: 0.0, Sum: 0.0]
         [Processed Buffers: Min: 0, Avg: 0.0, Max: 0, Diff: 0, Sum: 0]
      [Object Copy (ms): Min: 3.3, Avg: 3.3, Max: 3.4, Diff: 0.1, Sum: 6.7]
   [Clear CT: 0.0 ms]
   [Other: 0.7 ms]
   [Eden: 7168.0K(7168.0K)->0.0B(8192.0K) Survivors: 0.0B->1024.0K Heap: 65536.0K(65536.0K)->41301.4K(65536.0K)]
 [Times: user=0.01 sys=0.00, real=0.01 secs] `

	thread = `"data-plane-kafka-request-handler-0" #62 daemon prio=5 os_prio=0 tid=0x00007f0c484c7e80 nid=0x51ab waiting
   java.lang.Thread.State: BLOCKED (on object monitor)
	at org.apache.kafka.storage.internals.log.UnifiedLog.append(UnifiedLog.java:1103)
	- waiting to lock <0x00000000e84447e0> (a java.lang.Object)
	at kafka.cluster.Partition.appendRecordsToLeader(Partition.scala:1364)
	at kafka.server.ReplicaManager.appendToLocalLog(ReplicaManager.scala:1395)
	at kafka.server.ReplicaManager.appendRecords(ReplicaManager.scala:695)
	at kafka.server.KafkaApis.handleProduceRequest(KafkaApis.scala:544)
	at kafka.server.KafkaApis.handle(KafkaApis.scala:169)
	at java.lang.Thread.run(java.base@17.0.15/Thread.java:840)
`
)

// BenchmarkScan cuts, parses and reads the dumps, all on one core.
func BenchmarkScan(b *testing.B) {
	const size = 16 << 20
	for _, form := range []struct{ name, text string }{
		{"stock", stock},
		{"flood", "[2026-03-02 04:00:00,000] WARN " + message + "\njava.io.IOException: Broken pipe" +
			strings.Repeat("\n\tat kafka.server.KafkaApis.handle(KafkaApis.scala:169)", 10)},
		{"strimzi", "2026-03-02 04:00:00 INFO  [kafka-scheduler-1] LocalLog:34 - " + message},
		{"cri", "2026-03-02T04:00:00.000000000Z stdout F " + stock},
		{"ecs", `{"@timestamp":"2026-03-02T04:00:00.000Z","log.level":"INFO","message":"` + message + `","log.logger":"kafka.log.LocalLog"}`},
		{"gc", unifiedGC},
		{"gc-jdk8", jdk8GC},
		{"syslog", "Mar  2 04:00:00 kafka-1 systemd[1]: Started Session 4711 of user deploy, who logged in from 192.0.2.1."},
		{"csv", "4711,2026-03-02,Widget with a long name,12,79.50,north,shipped,b7f3c2d1-90aa-4c1e-8d55-0a1b2c3d4e5f"},
		{"threads", thread},
	} {
		b.Run(form.name, func(b *testing.B) {
			text := strings.Repeat(form.text+"\n", size/len(form.text))
			b.SetBytes(int64(len(text)))
			var chunk parse.Chunk
			for b.Loop() {
				reader := parse.NewDumpReader(500_000, func(parse.Dump) {})
				for chunker := parse.NewChunker(strings.NewReader(text), parse.Options{}); chunker.Next(&chunk) == nil; {
					chunk.Parse()
					for i := range chunk.Records {
						if chunk.Records[i].MayHoldDump() {
							reader.Add(&chunk.Records[i])
						}
					}
				}
				reader.Close()
			}
		})
	}
}
