id: direct-memory-exhausted
kind: cause
title: the JVM ran out of direct buffer memory
impact: unavailable
explain: Socket reads and writes go through buffers outside the heap, as large as the largest request that each thread has seen.
confirm: ["jcmd PID VM.flags -all | grep -E 'MaxDirectMemorySize|DisableExplicitGC'"]
fix:
  - Raise -XX:MaxDirectMemorySize, remove -XX:+DisableExplicitGC if it is set, and restart.
  - Bound the cached buffers with -Djdk.nio.maxCachedBufferSize=1048576, or lower the request and fetch sizes.
source: the JDK and Netty
signals:
  - {id: direct, any: [Direct buffer memory, bytes of direct buffer memory, OutOfDirectMemoryError]}
leads_to:
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: broker-down, join: node, within: 10m}
  - {id: peer-unreachable, join: node, within: 10m}
  - {id: isr-shrunk, join: node, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: the wording of Java 17
    want: [direct-memory-exhausted]
    input: "java.lang.OutOfMemoryError: Cannot reserve 8388608 bytes of direct buffer memory (allocated: 100, limit: 1024)"
  - name: the heap
    want: [heap-exhausted]
    input: "java.lang.OutOfMemoryError: GC overhead limit exceeded"
