id: application-error
kind: cause
title: the application's own code failed
summary:
  - {when: [misuse], text: 'the application {uses|used} its Kafka client in a way that is not allowed: "{thrown}"'}
  - {when: [misuse], text: "the application {uses|used} its Kafka client in a way that is not allowed"}
  - 'the application''s own code {throws|threw} "{thrown}"'
subject: client
roles: [client, streams]
impact: client-failing
explain: The error comes from the code that calls the client, or that the client calls back. No setting of the brokers changes it.
confirm: ["grep -h '^Caused by' APPLICATION_LOG | sort | uniq -c"]
warn:
  - {when: [not misuse], text: "If one record sets it off, a restart meets that record again. A handler that skips it loses it, unless it saves it first."}
fix:
  - {when: [threads], text: "Use each consumer from one thread only. To stop it from another, call wakeup()."}
  - {when: [closed], text: "Find what closes the client while it is still in use, such as a shutdown hook or a try-with-resources block. A closed client cannot be opened again."}
  - {when: [unassigned], text: "Subscribe or assign, but not both, before the first poll. After a subscribe, seek or pause only partitions that are assigned, as in onPartitionsAssigned."}
  - {when: [not misuse], text: "Mend the code at the first frame of the deepest exception that is yours. Check how it treats a null key or value."}
collect:
  - {when: [not misuse, not stack-trace], text: "The whole stack trace, down to its last \"Caused by\"."}
signals:
  - {id: threads, facts: [misuse], any: [is not safe for multi-threaded access]}
  - id: closed
    source: Kafka and sarama
    facts: [misuse]
    confidence: possible
    fallback: true
    any: [This consumer has already been closed, after producer has been closed, Cannot send after the producer is closed, Producer closed while send in progress,
      tried to use a client that was closed, tried to use a consumer group that was closed]
  - id: unassigned
    source: Kafka and kafkajs
    facts: [misuse]
    confidence: likely
    fallback: true
    any: [Consumer is not subscribed to any topics, No current assignment for partition, partitions and pattern are mutually exclusive,
      You can only check the position for partitions assigned, Cannot subscribe to topic while consumer is running]
    not_frames: [kafka.streams., kafka.connect.]
  - id: called-back
    source: Kafka and Spring
    confidence: likely
    fallback: true
    any: [ListenerExecutionFailedException, Error executing user-provided callback, User provided listener, User rebalance callback throws an error, Error executing interceptor,
      Exception caught in process, Exception caught while punctuating, Fatal user code error]
    thrown_outside: &libraries [org.apache.kafka., org.springframework.kafka., org.springframework.messaging., io.confluent., org.rocksdb., org.apache.avro., org.xerial., com.github.luben.]
    not_frames: &serdes [Deserializer.deserialize, Serializer.serialize, kafka.connect.]
  - id: slip
    source: the JDK
    confidence: likely
    fallback: true
    any: [NullPointerException, ClassCastException, NumberFormatException, ArithmeticException, IndexOutOfBoundsException, ArrayIndexOutOfBoundsException, StringIndexOutOfBoundsException]
    frames: [kafka.streams.processor., kafka.streams.kstream., springframework.kafka.listener.]
    thrown_outside: *libraries
    not_frames: *serdes
leads_to:
  - {id: streams-failed, join: node, within: 1m}
  - {id: consumer-stalled, join: group, within: 1h}
  - {id: group-no-members, join: group, within: 1h}
examples:
  - name: two threads share a consumer
    want: [application-error]
    says: [wakeup()]
    input: "java.util.ConcurrentModificationException: KafkaConsumer is not safe for multi-threaded access"
  - name: a send after the close
    want: [application-error]
    input: |
      java.lang.IllegalStateException: Cannot perform operation after producer has been closed
          at org.apache.kafka.clients.producer.KafkaProducer.send(KafkaProducer.java:900)
  - name: a seek before the assignment
    want: [application-error]
    input: |
      java.lang.IllegalStateException: No current assignment for partition clicks-0
          at org.apache.kafka.clients.consumer.KafkaConsumer.seek(KafkaConsumer.java:900)
  - name: a listener throws
    want: [application-error]
    says: [the ledger is sealed]
    input: |
      org.springframework.kafka.listener.ListenerExecutionFailedException: Listener failed
      Caused by: com.example.LedgerException: the ledger is sealed
          at com.example.Ledger.add(Ledger.java:7)
  - name: a null in a step of a topology
    want: [application-error]
    says: ["Totals.java:31"]
    input: |
      java.lang.NullPointerException
          at com.example.Totals.add(Totals.java:31)
          at org.apache.kafka.streams.kstream.internals.KStreamMapValues.process(KStreamMapValues.java:40)
  - name: nothing shows whose code it was
    want: [unknown-error]
    input: "ERROR [Producer clientId=p] Error executing user-provided callback on message for topic-partition 'clicks-0'"
