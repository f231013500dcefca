id: offset-out-of-range
kind: cause
title: a consumer's position is outside the log
summary:
  - "the position of group {group} {is|was} outside the log of {partition}"
  - "a consumer's position {is|was} outside the log of {partition}"
  - "a consumer's position {is|was} outside the log"
subject: group
impact: client-failing
explain: Below the log start, retention overtook the consumer. Above the end, the log was cut or the topic created again. auto.offset.reset then moves the position silently, by default to the end.
confirm:
  - {when: [records-skipped], text: "kafka-get-offsets.sh --bootstrap-server {bootstrap} --topic {topic} --time -2"}
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
warn:
  - when: [not records-skipped, not auto.offset.reset=earliest]
    text: Under auto.offset.reset=latest, the default, the consumer also skips every record that is still in the log.
  - {when: [earlier-offsets], text: "Retention goes on deleting the skipped records. Going back also repeats what the group has read since."}
fix:
  - when: [earlier-offsets, not windows]
    text: >-
      To read what is left of the skipped records, stop the consumers and save where they were:
      `echo {earlier_offsets} | tr ' ' '\n' > offsets.csv`.
  - {when: [earlier-offsets, windows], text: "To read what is left of the skipped records, stop the consumers and write these to offsets.csv, one on each line: {earlier_offsets}"}
  - when: [earlier-offsets]
    text: >-
      Preview with `{groups_tool} --bootstrap-server {bootstrap} --group {group} --reset-offsets --from-file offsets.csv --dry-run`, then run it with --execute.
      The tool moves an offset that is gone to the start of the log.
  - {when: [records-skipped], text: "If the deleted records are needed, send them again from their source. Kafka has no copy."}
  - when: [not records-skipped]
    text: Compare the position in the error with the start of the log, from `kafka-get-offsets.sh --bootstrap-server {bootstrap} --topic {topic} --time -2`. Below it, the records between are gone. Above the end, the topic was cut or created again.
  - when: [not records-skipped, not streams, not streams-group]
    text: >-
      If the group should read all that is left, stop its consumers and preview with
      `kafka-consumer-groups.sh --bootstrap-server {bootstrap} --group {group} --reset-offsets --topic {topic}:{partition_id} --to-earliest --dry-run`. Then run it with --execute.
      A program that stores its own offsets, such as Spark or Flink, ignores the group's.
  - {when: [not auto.offset.reset=earliest, not streams], text: "Set auto.offset.reset=earliest, unless skipping to the newest record is what you want."}
  - Keep retention.ms and retention.bytes well above the longest time that the consumer can be behind.
settings: [auto.offset.reset, log.retention.ms, log.retention.bytes]
factors: [unclean-election-enabled]
capture: ['groupId=(?P<group>[^\]]+)\]']
signals:
  - id: out-of-range
    source: Kafka, librdkafka and kafka-python
    any: [is out of range for topic-partition, out of range for partition, Offsets out of range, offset out of range, Offset out of range, "is out of range, resetting offset"]
    errors: [OFFSET_OUT_OF_RANGE]
    none: [ReplicaFetcher]
    not_frames: [kafka.server., kafka.log., storage.internals.log., kafka.cluster.]
  - {id: spark, source: Spark, confidence: likely, any: [they are not available in Kafka any more]}
  # A broker that refuses a consumer's fetch, as releases before 0.9 logged it.
  - {id: refused, confidence: likely, any: [when processing fetch request for partition], with: [from consumer], match: 'OffsetOutOfRange|only have log segments'}
examples:
  - name: retention overtook the consumer
    want: [offset-out-of-range]
    input: INFO [Consumer clientId=c, groupId=billing] Fetch offset 202 is out of range for partition clicks-0, resetting offset
  - name: an error code is no topic
    want: [offset-out-of-range]
    says: ["--topic TOPIC"]
    input: 'KafkaError{code=OFFSET_OUT_OF_RANGE,val=1,str="Broker: Offset out of range"}'
  - name: a follower starts over
    want: []
    input: INFO [ReplicaFetcher replicaId=2, leaderId=1, fetcherId=0] Current offset 202 is out of range for partition clicks-0, which typically implies a leader change.
  - name: a broker's own exception blames no consumer
    want: [unknown-error]
    input: |
      ERROR [ReplicaManager broker=1] Error while reading clicks-0
      org.apache.kafka.common.errors.OffsetOutOfRangeException: Cannot increment the log start offset to 90 of partition clicks-0
          at kafka.log.Log.maybeIncrementLogStartOffset(Log.scala:1200)
  - name: an old broker refuses a consumer
    want: [offset-out-of-range]
    input: |
      ERROR [KafkaApi-1] Error when processing fetch request for partition [clicks,0] offset 20 from consumer with correlation id 4
      kafka.common.OffsetOutOfRangeException: Request for offset 20 but we only have log segments in the range 90 to 450.
          at kafka.log.Log.read(Log.scala:380)
  - name: Spark refuses to skip
    want: [offset-out-of-range]
    input: "java.lang.IllegalStateException: Cannot fetch offset 20. Some data may have been lost because they are not available in Kafka any more"
