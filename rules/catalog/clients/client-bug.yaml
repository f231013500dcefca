id: client-bug
kind: cause
title: a client library failed in its own code
summary:
  - 'the client library''s own code {throws|threw} "{thrown}"'
  - "a client library failed one of its own checks"
subject: client
roles: [client, connect, streams, tool]
impact: client-failing
explain: This is a slip in the library, not an error that it means to report. A null argument or an unusual answer from a broker can set it off.
confirm:
  - {when: [slip], text: "grep 'Kafka version' APPLICATION_LOG"}
fix:
  - Check that the application passes the client no null, and that all of the library's parts have one version.
  - Look for the error and its first frame in the library's release notes and issues, and upgrade it. If it stays, report it with the whole trace.
collect:
  - The library's version and the brokers', and the client's settings.
signals:
  - id: slip
    confidence: possible
    fallback: true
    source: the JDK
    any: [NullPointerException, IndexOutOfBoundsException, ArrayIndexOutOfBoundsException, ConcurrentModificationException, NoSuchElementException]
    none: [not safe for multi-threaded]
    thrown_in: [apache.kafka.clients., apache.kafka.streams.processor.internals., apache.kafka.streams.state.internals.]
    not_frames: [Serializer.serialize, Deserializer.deserialize, Objects.requireNonNull]
  - {id: librdkafka, source: librdkafka, confidence: likely, any: ["*** rdkafka_", "*** rdkafka.c"], with: [assert]}
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
examples:
  - name: a null inside the consumer
    want: [client-bug]
    input: |
      java.lang.NullPointerException
          at org.apache.kafka.clients.consumer.internals.Fetcher.sendFetches(Fetcher.java:240)
  - name: an assertion of librdkafka
    want: [client-bug]
    input: "*** rdkafka_partition.c:240:rd_kafka_toppar_destroy_final: assert: rktp->rktp_xmit_msgq.rkmq_msg_cnt == 0 ***"
  - name: the library refuses a null argument
    want: [unknown-error]
    input: |
      java.lang.NullPointerException
          at java.base/java.util.Objects.requireNonNull(Objects.java:209)
          at org.apache.kafka.clients.consumer.KafkaConsumer.subscribe(KafkaConsumer.java:240)
