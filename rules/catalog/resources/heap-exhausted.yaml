id: heap-exhausted
kind: cause
title: the JVM ran out of heap
impact: unavailable
explain: The thread that hit the error dies or drops its work, and the process may live on half broken. The start script gives a broker only 1 GiB.
confirm: ["jcmd $(pgrep -f kafka.Kafka) GC.heap_info", "grep -c 'Pause Full' kafkaServer-gc.log"]
fix:
  - Raise the heap (KAFKA_HEAP_OPTS; 6 GiB is common for a broker) within the host's or container's memory, and restart.
  - If it returns, take a heap dump (-XX:+HeapDumpOnOutOfMemoryError) and look for large requests, message format conversion or very many producer ids.
settings: [socket.request.max.bytes]
signals:
  - id: heap
    any: [Java heap space, GC overhead limit exceeded, Requested array size exceeds VM limit, "OutOfMemoryError: Metaspace", Java heap out of memory, "OutOfMemoryError: Compressed class space"]
leads_to:
  - {id: jvm-pause, join: node, within: 1h}
  - {id: log-cleaner-dead, join: node, within: 10m}
  - {id: broker-exited, join: node, within: 10m}
  - {id: startup-failed, join: node, within: 10m}
  - {id: broker-down, join: node, within: 10m}
  - {id: broker-fenced, join: node, within: 10m}
  - {id: peer-unreachable, join: node, within: 10m}
  - {id: zookeeper-session-expired, join: node, within: 10m}
  - {id: isr-shrunk, join: node, within: 10m}
  - {id: unclean-stop, join: node, within: 1h}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: client-cannot-connect, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: a broker's network thread
    want: [heap-exhausted]
    input: |
      ERROR Processor got uncaught exception. (kafka.network.Processor)
      java.lang.OutOfMemoryError: Java heap space
        at org.apache.kafka.common.network.NetworkReceive.readFrom(NetworkReceive.java:103)
        at kafka.network.Processor.poll(SocketServer.scala:1055)
  - name: a client that reads a TLS alert as a size
    want: [protocol-mismatch]
    input: |
      java.lang.OutOfMemoryError: Java heap space
        at org.apache.kafka.common.network.NetworkReceive.readFrom(NetworkReceive.java:103)
        at org.apache.kafka.clients.NetworkClient.poll(NetworkClient.java:645)
