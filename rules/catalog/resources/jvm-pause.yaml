id: jvm-pause
kind: cause
title: the JVM stood still for seconds
summary:
  - "the JVM of {who} stood still for {length}, in {pauses} pauses back to back"
  - "the JVM of {who} stood still for {length}"
  - "the JVM of {who} stood still for seconds"
impact: degraded
explain: While all threads are stopped the broker sends no heartbeats and serves no fetches, so it loses its session and its place in the ISR. Only a GC log proves it; a frozen VM or a stalled disk looks the same.
notes:
  - {when: [undated], text: "The GC log has no dates, so the pause cannot be placed beside the broker's log."}
  - {when: [starved], text: "The longest pause took {real}, but only {cpu} of CPU time. The JVM was waiting for the host, not collecting."}
confirm: ["grep -E 'Pause|Full GC|real=|Allocation Stall' kafkaServer-gc.log* | tail -50", "vmstat 1 5"]
fix:
  - {when: [starved], text: "Look for swapping, a CPU limit, a frozen VM or a slow disk under the GC log. A larger heap does not help."}
  - {when: [full-collection], text: "Raise the heap (KAFKA_HEAP_OPTS), or find what fills it with a heap dump. A full collection means that it was nearly full."}
  - {when: [allocation-stall], text: "Raise the heap, or give the JVM more CPU. ZGC could not free memory as fast as it was used."}
  - {when: [not starved, not full-collection, not allocation-stall], text: "Read the GC log at that time. After full collections, raise the heap. If real time is far above user time, look for swapping or a CPU limit."}
  - A longer session timeout only hides the pause.
source: Hadoop's and ZooKeeper's pause monitor
signals:
  - {id: pause-monitor, confidence: likely, any: [Detected pause in JVM or host machine], match: 'approximately \d{4,}ms'}
leads_to:
  - {id: broker-fenced, join: node, within: 1m}
  - {id: heartbeat-failed, join: node, within: 1m}
  - {id: peer-unreachable, join: node, within: 1m}
  - {id: zookeeper-session-expired, join: node, within: 1m}
  - {id: isr-shrunk, join: node, within: 1m}
  - {id: isr-flapping, join: node, within: 1m}
  - {id: consumer-session-timeout, join: cluster, within: 1m}
  - {id: client-request-failed, join: cluster, within: 1m}
examples:
  - name: a full collection costs the ZooKeeper session
    want: [jvm-pause, zookeeper-session-expired]
    input: |
      2026-03-02T04:10:40.000+0100: 8123.456: [Full GC (Allocation Failure)  5900M->5800M(6144M), 25.1234567 secs]
      [2026-03-02 04:11:05,300] WARN Unable to reconnect to ZooKeeper service, session 0x1a has expired (org.apache.zookeeper.ClientCnxn)
  - name: an ordinary young collection
    want: []
    input: "[2026-03-02T04:10:40.000+0100][gc] GC(34) Pause Young (Normal) (G1 Evacuation Pause) 530M->390M(1024M) 15.823ms"
  - name: a pause monitor's line
    want: [jvm-pause]
    input: "WARN Detected pause in JVM or host machine (eg GC): pause of approximately 14200ms"
