id: offsets-expired
kind: cause
title: a group's offsets expired
summary:
  - {when: [gone], text: "{who} no longer exists because its offsets expired at {expired_at}"}
  - {when: [gone], text: "{who} no longer exists because its offsets expired"}
  - {when: [in-table], text: '{who} shows "-" for its lag because its offsets expired at {expired_at}'}
  - {when: [in-table], text: '{who} shows "-" for its lag because its offsets expired'}
  - "the offsets of {who} expired"
subject: group
explain: Offsets are deleted offsets.retention.minutes after a group empties (7 days; before Kafka 2.0, 1 day after the last commit). The group then does not exist, and shows "-" once a consumer returns.
notes:
  - {when: [names-no-group], text: "The expiry line names no group, so it may concern another one."}
  - {when: [in-one-pass], text: "The coordinator removed the group, and in the same pass expired offsets."}
  - when: [by-tombstones]
    text: "The clean-up line names no group. It is on this group's coordinator partition, and removes more records than a group without offsets has."
  - "The group had been empty for {idle}."
  - {when: [had-offsets], text: "An earlier snapshot has offsets and this one does not. Deleting the group or its offsets by hand looks the same."}
  - "The last snapshot with offsets shows {unread} unread, which a restart at latest skips."
confirm: ["grep -E 'expired offsets|tombstone records|transitioned to Dead' server.log"]
warn:
  - Restarting the consumer now skips the backlog under auto.offset.reset=latest (the default). Choose the position first.
fix:
  - With the consumers stopped, preview a reset to the time when they last ran (`kafka-consumer-groups.sh --bootstrap-server {bootstrap} --group {group} --topic {topic} --reset-offsets --to-datetime TIME --dry-run`), then run it with --execute.
  - Raise offsets.retention.minutes above the longest pause that the group can have.
settings: [offsets.retention.minutes, auto.offset.reset, enable.auto.commit, auto.commit.interval.ms]
factors: [short-offsets-retention]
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
