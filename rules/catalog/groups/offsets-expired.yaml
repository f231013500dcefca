id: offsets-expired
kind: cause
title: a group's offsets expired
subject: group
explain: Offsets are deleted offsets.retention.minutes after a group empties (7 days; before Kafka 2.0, 1 day after the last commit). The group then does not exist, and shows "-" once a consumer returns.
confirm: ["grep -E 'expired offsets|tombstone records|transitioned to Dead' server.log"]
warn:
  - Restarting the consumer now skips the backlog under auto.offset.reset=latest (the default). Choose the position first.
fix:
  - With the consumers stopped, preview a reset to the time when they last ran (`kafka-consumer-groups.sh --bootstrap-server {bootstrap} --group {group} --topic {topic} --reset-offsets --to-datetime TIME --dry-run`), then run it with --execute.
  - Raise offsets.retention.minutes above the longest pause that the group can have.
settings: [offsets.retention.minutes, auto.offset.reset, enable.auto.commit, auto.commit.interval.ms]
examples:
  - name: the old coordinator
    want: [offsets-expired]
    input: |
      [2026-03-02 04:11:00,000] INFO [GroupMetadataManager brokerId=1] Group billing transitioned to Dead in generation 2
      [2026-03-02 04:11:00,004] INFO [GroupMetadataManager brokerId=1] Removed 3 expired offsets in 4 milliseconds.
      Error: Consumer group 'billing' does not exist.
  - name: the group was removed, but no offset was
    want: [group-not-found]
    input: |
      [2026-03-02 04:11:00,000] INFO [GroupMetadataManager brokerId=1] Group billing transitioned to Dead in generation 2
      Error: Consumer group 'billing' does not exist.
