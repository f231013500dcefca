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
  - id: other-runtimes
    source: Go, Python, Node and .NET
    confidence: possible
    fallback: true
    any: ["panic: runtime error", "panic: send on closed channel", "panic: close of closed channel", "AttributeError: ", "IndexError: ", "UnboundLocalError: ",
      "TypeError: Cannot read propert", NullReferenceException, AccessViolationException]
    thrown_in: [/sarama., /kafka-go., /franz-go/, -packages/kafka/, /aiokafka/, /kafkajs/, Confluent.Kafka.]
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
  - name: a panic in a Go library
    want: [client-bug]
    says: ["at github.com/IBM/sarama.(*Broker).send"]
    omits: ["0xc0"]
    input: |
      panic: runtime error: index out of range [3] with length 3

      goroutine 51 [running]:
      github.com/IBM/sarama.(*Broker).send(0xc000100000, 0x1)
          /go/pkg/mod/github.com/!i!b!m/sarama@v1.40.0/broker.go:620 +0x1b
  - name: a panic in a handler that the library calls
    want: [unknown-error]
    says: [A client logged, "at main.handler.ConsumeClaim"]
    input: |
      panic: runtime error: index out of range [3] with length 3

      goroutine 51 [running]:
      main.handler.ConsumeClaim(0xc000100000, 0x1)
          /src/main.go:20 +0x1b
      github.com/IBM/sarama.(*consumerGroupSession).consume(0xc000100000)
          /go/pkg/mod/github.com/!i!b!m/sarama@v1.40.0/consumer_group.go:620 +0x1b
  - name: Python's innermost frame comes last
    want: [client-bug]
    input: |
      Traceback (most recent call last):
        File "/src/app.py", line 4, in <module>
          consumer.poll()
        File "/usr/lib/python3/site-packages/kafka/conn.py", line 90, in recv
          self._sock.recv(4)
      AttributeError: 'NoneType' object has no attribute 'recv'
