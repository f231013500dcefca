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
confirm: ["kafka-get-offsets.sh --bootstrap-server {bootstrap} --topic {topic} --time -2", "kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
warn:
  - With auto.offset.reset=latest the consumer also skips every record that is still in the log.
fix:
  - Work out which records were missed, and reset the group to earliest if it should read what is left.
  - Keep retention.ms and retention.bytes well above the longest time that the consumer can be behind.
settings: [auto.offset.reset]
factors: [unclean-election-enabled]
capture: ['groupId=(?P<group>[^\]]+)\]']
signals:
  - id: out-of-range
    any: [is out of range for topic-partition, out of range for partition, Offsets out of range, offset out of range, OffsetOutOfRangeException, Offset out of range, OffsetOutOfRangeError,
      OFFSET_OUT_OF_RANGE, "is out of range, resetting offset", outside the range of offsets maintained by the server]
    none: [ReplicaFetcher]
examples:
  - name: retention overtook the consumer
    want: [offset-out-of-range]
    input: INFO [Consumer clientId=c, groupId=billing] Fetch offset 202 is out of range for partition clicks-0, resetting offset
  - name: a follower starts over
    want: []
    input: INFO [ReplicaFetcher replicaId=2, leaderId=1, fetcherId=0] Current offset 202 is out of range for partition clicks-0, which typically implies a leader change.
