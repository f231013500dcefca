id: record-rejected
kind: cause
title: the broker refuses a batch for its content
summary:
  - {when: [no-key], text: "a record without a key {is|was} refused by a compacted topic"}
  - {when: [unreadable], text: "the broker {refuses|refused} a batch that it {cannot|could not} read"}
  - "the broker {refuses|refused} a batch for its content"
subject: client
impact: client-failing
explain: The broker checks each batch before it appends it, and one bad record fails the whole batch. Nothing of it is stored, and the log on disk is sound.
confirm: ["kafka-configs.sh --bootstrap-server {bootstrap} --describe --topic {topic}"]
warn:
  - {when: [not unreadable], text: "Changing cleanup.policy from compact to delete lets retention delete the topic's older records."}
fix:
  - {when: [no-key], text: "Give every record for this topic a key, and send the refused batches again."}
  - {when: [not no-key, not unreadable], text: "See whether the topic has cleanup.policy=compact. If so, give every record a key: that is the commonest reason."}
  - {when: [not no-key], text: "Try the producer without compression and with a current release of its library, and look for a proxy that changes the bytes."}
collect:
  - {when: [not no-key, not server-log], text: "The leader's server.log for {period}, where \"Error processing append operation\" has the reason."}
settings: [cleanup.policy, compression.type]
signals:
  - {id: no-key, any: [Compacted topic cannot accept message without key]}
  - id: unreadable
    any: [Error processing append operation]
    with: [CorruptRecordException, InvalidMessageException, Failed to decompress, "InvalidRecordException: Record is corrupt", Incorrect declared, Invalid record size]
    none: [" in file "]
  - id: not-unpacked
    facts: [unreadable]
    confidence: likely
    fallback: true
    any: [Error processing append operation]
    frames: [SnappyInputStream, GZIPInputStream, LZ4BlockInputStream, Lz4BlockInputStream, ZstdInputStream, DeepRecordsIterator, "ByteBufferMessageSet$$anon$1.makeNext"]
  - id: invalid
    source: Kafka and librdkafka
    confidence: likely
    fallback: true
    errors: [INVALID_RECORD]
    any: [One or more records have been rejected, an invalid record in the same batch]
    none: [is corrupt, INVALID_RECORD_STATE, InvalidRecordState, ReplicaFetcher]
    not_frames: [LogSegment.recover, LogCleaner, consumer.internals, LogLoader, DumpLogSegments]
  - id: told-corrupt
    confidence: likely
    errors: [CORRUPT_MESSAGE]
    with: [produce response, when sending message, Delivery failed, ProduceException, Failed to produce, failed to send, Failed to send, Local_Delivery]
overrides: [segment-corrupt, connector-external-error]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 5m}
examples:
  - name: no key
    want: [record-rejected]
    says: [Give every record for this topic a key]
    input: "org.apache.kafka.common.InvalidRecordException: Compacted topic cannot accept message without key in topic partition prices-0"
  - name: the client is told only the code
    want: [record-rejected]
    says: [cleanup.policy=compact]
    input: "% Delivery failed for message: Broker: Broker failed to validate record"
  - name: a batch that arrives damaged is no damaged log
    want: [record-rejected]
    input: |
      ERROR [ReplicaManager broker=1] Error processing append operation on partition clicks-0
      org.apache.kafka.common.errors.CorruptRecordException: Record is corrupt (stored crc = 11) in topic partition clicks-0.
  - name: an older broker's answer to a record without a key
    want: [record-rejected, client-request-failed]
    input: "WARN [Producer clientId=p] Got error produce response with correlation id 9 on topic-partition prices-0, retrying (2 attempts left). Error: CORRUPT_MESSAGE"
  - name: a damaged log is another fault
    want: [segment-corrupt]
    input: "org.apache.kafka.common.errors.CorruptRecordException: Found record size 0 smaller than minimum record overhead (14) in file /data/clicks-3/00000000000000000000.log."
  - name: a batch that does not unpack
    want: [record-rejected]
    input: |
      ERROR [ReplicaManager broker=1] Error processing append operation on partition clicks-0
      java.util.zip.ZipException: Not in GZIP format
          at java.base/java.util.zip.GZIPInputStream.readHeader(GZIPInputStream.java:165)
