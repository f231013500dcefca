id: record-timestamp-invalid
kind: cause
title: records have timestamps that are far from now
summary:
  - {when: [in-1970], text: "records of {partition} {are|were} deleted early, as their timestamps are in 1970"}
  - {when: [future], text: "retention {cannot|could not} delete records whose timestamps are in the future"}
  - {when: [negative], text: "a record {has|had} no valid timestamp"}
  - "records {are|were} refused, as their timestamps are too far from the broker's clock"
subject: client
impact: client-failing
explain: The producer sets each record's timestamp, in milliseconds, and retention goes by it. From Kafka 4.0 a broker refuses by default one that is more than an hour ahead.
confirm: ["kafka-configs.sh --bootstrap-server {bootstrap} --describe --all --topic {topic} | grep timestamp"]
fix:
  - {when: [in-1970, not recovered], text: "Stop further loss first: `kafka-configs.sh --bootstrap-server {bootstrap} --alter --topic {topic} --add-config retention.ms=-1`. Watch the disk, and put the old value back once these records are read."}
  - {when: [in-1970], text: "Have the producer give milliseconds, not seconds, or no timestamp at all. What was deleted must be sent again."}
  - {when: [negative], text: "Have the producer set a timestamp, or give Streams a default.timestamp.extractor that takes the time from the value."}
  - {when: [not in-1970, not negative], text: "Compare the clocks of the producer's host and the broker's, and check that the application gives milliseconds, not microseconds or a local time."}
  - {when: [future], text: "Such a segment and all after it stay until that time has passed. Set retention.bytes on the topic if the disk cannot wait, which deletes the oldest records."}
  - {when: [refused], text: "Send the refused records again. If such timestamps are meant, widen the topic's message.timestamp.after.max.ms or message.timestamp.before.max.ms (before 3.6, message.timestamp.difference.max.ms)."}
  - If the producer cannot be mended, set message.timestamp.type=LogAppendTime on the topic. New records then get the broker's time, which changes the results of anything that uses event time.
signals:
  - id: refused
    errors: [INVALID_TIMESTAMP]
    any: [is out of range. The timestamp should be within, rejected due to invalid timestamp]
  # Ten digits of milliseconds end in April 1970, and are how this century looks in seconds.
  - id: in-1970
    any: [ms breach based on the largest record timestamp]
    match: 'largestRecordTimestamp=(?:Some\()?\d{10}\)'
  - {id: future, any: ["contains future timestamp(s)"]}
  - {id: negative, any: [has invalid (negative) timestamp, Timestamp should always be non-negative]}
overrides: [record-rejected, connector-external-error]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: client-request-failed, join: cluster, within: 5m}
  - {id: offset-out-of-range, join: cluster, within: 10m}
examples:
  - name: a producer's clock is ahead
    want: [record-timestamp-invalid]
    input: "org.apache.kafka.common.InvalidRecordException: Timestamp 1772435460000 of message with offset 0 is out of range. The timestamp should be within [0, 1772428260000]"
  - name: seconds for milliseconds
    want: [record-timestamp-invalid]
    says: [--topic clicks --add-config retention.ms=-1]
    input: INFO [UnifiedLog partition=clicks-0, dir=/data] Deleting segment LogSegment(baseOffset=0, size=900, lastModifiedTime=1772424660000, largestRecordTimestamp=1772424660) due to log retention time 604800000ms breach based on the largest record timestamp in the segment
  - name: retention of old records
    want: []
    input: INFO [UnifiedLog partition=clicks-0, dir=/data] Deleting segment LogSegment(baseOffset=0, size=900, lastModifiedTime=1771424660000, largestRecordTimestamp=1771424660000) due to log retention time 604800000ms breach based on the largest record timestamp in the segment
  - name: a segment that never ages
    want: [record-timestamp-invalid]
    input: WARN [UnifiedLog partition=clicks-0, dir=/data] LogSegment(baseOffset=0, size=900, lastModifiedTime=1772424660000, largestRecordTimestamp=1772424660000000) contains future timestamp(s), making it ineligible to be deleted
  - name: Streams meets a record without one
    want: [record-timestamp-invalid]
    input: "org.apache.kafka.streams.errors.StreamsException: Input record ConsumerRecord(topic = clicks, partition = 0, offset = 4) has invalid (negative) timestamp."
