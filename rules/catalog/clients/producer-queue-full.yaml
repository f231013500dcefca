id: producer-queue-full
kind: cause
title: a producer's own buffer is full
subject: client
impact: client-failing
explain: The application hands over records faster than they are delivered. A broker that is slow or away fills the buffer too. A record that met a full buffer was not sent.
confirm: ["kafka-topics.sh --bootstrap-server {bootstrap} --describe --unavailable-partitions"]
fix:
  - Check that records are being delivered at all. If none are, the fault is in the connection or the brokers, and a larger buffer only delays this error.
  - {when: [librdkafka], text: "Call poll() regularly, as a record stays in the queue until its delivery report is served. When the queue is full, poll and then produce the record again."}
  - {when: [librdkafka], text: "For bursts, raise queue.buffering.max.messages and queue.buffering.max.kbytes."}
  - {when: [java], text: "Send the record again. For bursts, raise buffer.memory or max.block.ms; for a steady load, use compression and a higher linger.ms, and look for a quota."}
  - {when: [franz-go], text: "Use Produce, which waits for room, in place of TryProduce, or raise MaxBufferedRecords."}
  - {when: [ruby-kafka], text: "Call deliver_messages more often, or raise max_buffer_size and max_buffer_bytesize (max_queue_size for an asynchronous producer)."}
collect:
  - {when: [not server-log], text: "server.log of the brokers for {period}."}
settings: [buffer.memory, max.block.ms]
signals:
  - id: java
    confidence: likely
    any: [BufferExhaustedException, within the configured max blocking time, QueueFullException]
  - {id: librdkafka, source: librdkafka, facts: [librdkafka], confidence: likely, any: ["Local: Queue full", Local_QueueFull, ERR__QUEUE_FULL]}
  - {id: franz-go, source: franz-go, facts: [franz-go], confidence: likely, any: [the maximum amount of records are buffered]}
  - {id: ruby-kafka, source: ruby-kafka, confidence: likely, any: ["Kafka::BufferOverflow"]}
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
follows:
  - {id: client-cannot-connect, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 10m}
  - {id: quota-throttled, join: cluster, within: 10m}
examples:
  - name: the Java client waits in vain for room
    want: [producer-queue-full, client-request-failed]
    says: [buffer.memory]
    input: "org.apache.kafka.common.errors.TimeoutException: Failed to allocate memory within the configured max blocking time 60000 ms."
  - name: a loop that never polls
    want: [producer-queue-full]
    says: [poll()]
    omits: [buffer.memory]
    input: "BufferError: Local: Queue full"
  - name: franz-go
    want: [producer-queue-full]
    input: "ERROR produce to topic clicks: the maximum amount of records are buffered, cannot buffer more"
  - name: a broker that is away explains it
    want: [client-cannot-connect, producer-queue-full]
    verdict: undetermined
    input: |
      %3|1772424660.120|FAIL|rdkafka#producer-1| [thrd:kafka:9092/1]: kafka:9092/1: Connect to ipv4#192.0.2.4:9092 failed: Connection refused (after 1ms in state CONNECT)
      %3|1772424670.120|ERROR|rdkafka#producer-1| Local: Queue full
  - name: a full queue of a broker's
    want: [unknown-error]
    input: "ERROR [KafkaApi-1] java.lang.IllegalStateException: Queue full"
  - name: ruby-kafka
    want: [producer-queue-full]
    input: "ERROR Kafka::BufferOverflow: Cannot produce to clicks, max buffer size (500 messages) reached"
