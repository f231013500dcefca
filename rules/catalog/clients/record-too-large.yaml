id: record-too-large
kind: cause
title: a record is larger than a size limit allows
summary:
  - "a record of {size} bytes {is|was} larger than a size limit allows"
  - "a record {is|was} larger than a size limit allows"
subject: client
impact: client-failing
explain: The producer checks max.request.size before compression. The broker checks the topic's max.message.bytes after it, and does not log the refusal.
confirm: ["kafka-configs.sh --bootstrap-server {bootstrap} --describe --all --topic {topic} | grep max.message.bytes"]
fix:
  - {when: [fetch], text: "Raise the consumer's fetch size above the record's: max.partition.fetch.bytes in Java, Consumer.Fetch.Max in sarama."}
  - {when: [request], text: "Find the sender. A size of hundreds of megabytes is most often another protocol's first bytes, not a record, so do not raise socket.request.max.bytes for it. For a real request, raise it above the size, and restart the brokers one at a time."}
  - when: [refused, not librdkafka, not sarama, not connect]
    text: "Send smaller records, or raise the limit that the message names. The producer's max.request.size and the topic's max.message.bytes must both allow the size."
  - {when: [refused, connect], text: "Send smaller records, or raise both the connector's producer.override.max.request.size and the topic's max.message.bytes."}
  - {when: [refused, librdkafka], text: "Send smaller records, or raise both the producer's message.max.bytes and the topic's max.message.bytes."}
  - {when: [refused, sarama], text: "Send smaller records, or raise both Producer.MaxMessageBytes and the topic's max.message.bytes."}
settings: [max.request.size, message.max.bytes]
capture: ['(?:message is|size is|size = |for partition \S+ is) ?(?P<size>\d+)']
signals:
  - {id: fetch, source: Kafka and sarama, any: [whose size is larger than the fetch size, Found a message larger than the maximum fetch size, message is larger than Consumer.Fetch.Max]}
  - id: refused
    source: Kafka, librdkafka, sarama and aiokafka
    errors: [MESSAGE_TOO_LARGE, RECORD_LIST_TOO_LARGE]
    any: [MessageSizeTooLargeException, bytes when serialized which is larger than, Message size too large, Message was too large, RecordTooLargeError,
      exceeds the maximum configured size of, larger than configured Producer.MaxMessageBytes, larger than the max message size]
    none: [splitting and retrying]
  - {id: request, confidence: likely, fallback: true, any: [Invalid receive (size =]}
leads_to:
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: the producer's own limit
    want: [record-too-large]
    input: "org.apache.kafka.common.errors.RecordTooLargeException: The message is 2500088 bytes when serialized which is larger than 1048576, which is the value of the max.request.size configuration."
  - name: a topic that is named after the exception
    want: []
    input: INFO [Partition dlq-RecordTooLargeException-0 broker=1] Log loaded for partition dlq-RecordTooLargeException-0 with initial high watermark 0
  - name: a consumer's limit
    want: [record-too-large]
    says: [max.partition.fetch.bytes]
    omits: [Send smaller]
    input: "org.apache.kafka.common.errors.RecordTooLargeException: There are some messages at [Partition=Offset]: {clicks-0=4} whose size is larger than the fetch size 1048576"
  - name: a request above the socket's limit
    want: [record-too-large]
    input: "org.apache.kafka.common.network.InvalidReceiveException: Invalid receive (size = 115343360 larger than 104857600)"
