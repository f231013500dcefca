id: heap-exhausted
kind: cause
title: the JVM ran out of heap
summary:
  - {when: [class-space], text: "the JVM of {who} ran out of room for classes"}
  - "the JVM of {who} ran out of heap"
impact: unavailable
explain: The thread that hit the error dies or drops its work, and the process may live on half broken. Kafka's scripts give a broker 1 GiB, a Connect worker 2 GiB and most tools 256 MiB.
confirm:
  - {when: [not down], text: "jcmd PID GC.heap_info"}
  - {when: [server], text: "grep -cE 'Pause Full|Full GC' kafkaServer-gc.log*"}
  - {when: [not server], text: "grep -cE 'Pause Full|Full GC' GC_LOG"}
fix:
  - {when: [class-space], text: "Raise -XX:MaxMetaspaceSize, or remove it, and restart. A larger heap does not help."}
  - {when: [not class-space, not client, not zookeeper], text: "Raise the heap (KAFKA_HEAP_OPTS; 6 GiB is common for a broker) within the host's or container's memory. It counts from the next start."}
  - {when: [down-conversion], text: "Upgrade the old consumers for which the broker converts records. Each such fetch is copied to the heap."}
  - {when: [group-load], text: "Check that the log cleaner compacts __consumer_offsets. The coordinator loads whole partitions of it."}
  - {when: [not class-space, connect], text: "Raise the worker's heap (KAFKA_HEAP_OPTS), and restart it. All its tasks share that heap, so also lower their batches: consumer.override.max.poll.records for a sink, the connector's own batch or queue size for a source."}
  - {when: [not class-space, client, not connect], text: "Raise this process's heap (-Xmx; for a Kafka tool, KAFKA_HEAP_OPTS), or let it hold less: fetch.max.bytes, buffer.memory, and fewer clients."}
  - {when: [not class-space, zookeeper], text: "Raise ZooKeeper's heap, which holds all of its data, and restart one server at a time."}
  - when: [not class-space, not client, not zookeeper, not recovered, not broker-exited, not startup-failed]
    text: Restart {who}, even if it still runs. The error may have ended any of its threads.
  - Against a repeat, add -XX:+HeapDumpOnOutOfMemoryError, so that the next one shows what fills the heap.
settings: [socket.request.max.bytes]
source: the JDK
signals:
  - {id: down-conversion, any: [Java heap space], frames: [downConvert]}
  - {id: group-load, any: [Java heap space, GC overhead limit exceeded], mentions: [loadGroupsAndOffsets, Error loading offsets from, CoordinatorLoaderImpl]}
  - {id: heap, any: [Java heap space, GC overhead limit exceeded, Requested array size exceeds VM limit]}
  - {id: class-space, any: ["OutOfMemoryError: Metaspace", "OutOfMemoryError: Compressed class space", "OutOfMemoryError: PermGen space"]}
  - {id: no-message, confidence: possible, fallback: true, any: [java.lang.OutOfMemoryError], match: 'OutOfMemoryError(: null)?\s*$'}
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
  - name: records are converted for an old consumer
    want: [heap-exhausted]
    says: [old consumers]
    input: |
      java.lang.OutOfMemoryError: Java heap space
        at org.apache.kafka.common.record.AbstractRecords.downConvert(AbstractRecords.java:101)
  - name: the coordinator loads its groups
    want: [heap-exhausted]
    says: [__consumer_offsets]
    input: |
      java.lang.OutOfMemoryError: Java heap space
        at kafka.coordinator.group.GroupMetadataManager.loadGroupsAndOffsets(GroupMetadataManager.scala:500)
  - name: a Connect worker gets no advice for a broker
    want: [heap-exhausted, worker-exited]
    omits: [6 GiB]
    input: |
      [2026-03-02 04:11:00,000] ERROR Uncaught exception in herder work thread, exiting: (org.apache.kafka.connect.runtime.distributed.DistributedHerder:324)
      java.lang.OutOfMemoryError: GC overhead limit exceeded
  - name: classes, not objects
    want: [heap-exhausted]
    says: [MaxMetaspaceSize]
    input: "java.lang.OutOfMemoryError: Metaspace"
  - name: the error without a message
    want: [heap-exhausted]
    input: "java.lang.OutOfMemoryError: null"
