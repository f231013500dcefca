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
explain: >-
  Offsets are deleted after offsets.retention.minutes (7 days; 1 day before Kafka 2.0). With the classic protocol that counts from when the group
  empties. Before 2.1, with assign(), and with the consumer and streams protocols it counts from each partition's last commit. An empty group
  then does not exist, and shows "-" once a consumer returns.
notes:
  - {when: [names-no-group], text: "The expiry line names no group, so it may concern another one."}
  - {when: [in-one-pass], text: "The coordinator removed the group, and in the same pass expired offsets."}
  - when: [by-tombstones]
    text: "The clean-up line names no group. It is on this group's coordinator partition, and removes more records than a group without offsets has."
  - "The group had been empty for {idle}."
  - {when: [had-offsets], text: "An earlier snapshot has offsets and this one does not. Deleting the group or its offsets by hand looks the same."}
  - "The last snapshot with offsets shows {unread} unread."
  - when: [resumed, not lost-records]
    text: "A consumer has returned since, and began where auto.offset.reset says. Under latest it has skipped all that was unread, and under earliest it reads everything again."
confirm: ["grep -E 'expired offsets|tombstone records|transitioned to Dead' server.log"]
warn:
  - when: [not resumed, not sink-group, not streams-application]
    text: "Starting the consumer now skips the backlog under auto.offset.reset=latest (the default). Choose the position first."
  - when: [not resumed, streams-application]
    text: "Starting the application now reads its topics from the beginning, unless it sets auto.offset.reset."
  - when: [not resumed, sink-group]
    text: "Starting the connector now reads its topics from the beginning, unless it sets auto.offset.reset."
  - {when: [resumed], text: "Going back also repeats what the group has read since it began again."}
fix:
  - when: [earlier-offsets, not windows]
    text: >-
      Stop the consumers, and save the offsets of the last table that has them:
      `echo {earlier_offsets} | tr ' ' '\n' > offsets.csv`.
  - {when: [earlier-offsets, windows], text: "Stop the consumers, and write these to offsets.csv, one on each line: {earlier_offsets}"}
  - when: [earlier-offsets]
    text: "Preview with `{groups_tool} --bootstrap-server {bootstrap} --group {group} --reset-offsets --from-file offsets.csv --dry-run`, then run it with --execute."
  - when: [not earlier-offsets, not streams-group]
    text: "With the consumers stopped, preview a reset to the time when they last ran: `kafka-consumer-groups.sh --bootstrap-server {bootstrap} --group {group} --topic {topic} --reset-offsets --to-datetime YYYY-MM-DDTHH:MM:SS.000Z --dry-run`. The time is in UTC. Then run it with --execute."
  - when: [not earlier-offsets, streams-group]
    text: "With the application stopped, preview a reset to the time when it last ran: `kafka-streams-groups.sh --bootstrap-server {bootstrap} --group {group} --input-topic {topic} --reset-offsets --to-datetime YYYY-MM-DDTHH:MM:SS.000Z --dry-run`. The time is in UTC. Then run it with --execute."
  - Raise offsets.retention.minutes above the longest pause that the group can have. That takes a restart of each broker.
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
