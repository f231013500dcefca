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
  - Send smaller records, or raise the limit that the message names. The producer's max.request.size and the topic's max.message.bytes must both allow the size.
settings: [max.request.size, message.max.bytes]
capture: ['(?:message is|size is|size = |for partition \S+ is) ?(?P<size>\d+)']
signals:
  - id: refused
    any: [RecordTooLargeException, RecordBatchTooLargeException, MessageSizeTooLargeException, MESSAGE_TOO_LARGE, MSG_SIZE_TOO_LARGE, bytes when serialized which is larger than,
      larger than the max message size the server will accept, Message size too large, Message was too large, MessageSizeTooLargeError,
      RECORD_LIST_TOO_LARGE, exceeds the maximum configured size of, larger than configured Producer.MaxMessageBytes, larger than the max message size,
      whose size is larger than the fetch size, Found a message larger than the maximum fetch size]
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
