id: offsets-absent
kind: cause
title: a group has no stored offset, so its lag is unknown
summary:
  - {when: [no-rows], text: "{who} has a table with no rows, so no offset is stored and its lag is unknown, not 0"}
  - when: [others-stored]
    text: "{who} has no stored offset on {some}, though records were written there, so that lag is unknown, not 0. Its lag on the others is {lag}"
  - when: [in-table]
    text: "{who} has no stored offset on {some}, so its lag is unknown, not 0. It never committed, or its offsets expired; this input cannot tell which"
  - "{who} {has|had} no stored offset"
subject: group
explain: '"-" means that no offset is stored now, not that the lag is 0. Either the group has never committed, or its offsets expired. The table looks the same in both cases.'
notes:
  - {when: [others-stored], text: "A consumer that commits only what it has processed stores nothing for a partition from which it got no record."}
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
  - {when: [sink-group], text: "curl -s http://{worker}/connectors/{connector}/status"}
warn:
  - when: [not sink-group, not streams-application, not share-group, not no-reset-policy]
    text: "With no stored offset, a restart under auto.offset.reset=latest (the default) skips the backlog. Choose the position first."
fix:
  - when: [others-stored]
    text: "See whether a member owns {partition}, and whether its log end moves. If it does and no offset appears, read that member's log."
  - when: [no-reset-policy]
    text: "The consumer has auto.offset.reset=none, so give the group a position with --reset-offsets, or call seek() for the partitions that the error names."
  - when: [not sink-group, not streams-application, not share-group, not others-stored, not no-reset-policy]
    text: "If it never commits, commit after processing, or set enable.auto.commit=true. A new group has no offset until its first commit."
  - when: [sink-group]
    text: "Read the connector's status and the worker's log. Connect commits what the task has written, every offset.flush.interval.ms (60 s by default); leave its consumer's commit settings alone."
  - {when: [streams-application], text: "Check that the application is RUNNING. Streams commits by itself, every commit.interval.ms, once it has processed a record."}
  - {when: [share-group], text: "Start a member. A share group has no offsets until one has fetched from a partition."}
  - when: [not others-stored, not share-group]
    text: "If the offsets expired, reset the group to the position that you want. Raise offsets.retention.minutes, which takes a restart of each broker."
collect:
  - The coordinator's server.log since the group last ran. Expiry leaves "Removed N expired offsets" or "Generated N tombstone records" there.
settings: [enable.auto.commit, auto.commit.interval.ms, offsets.retention.minutes, auto.offset.reset]
factors: [short-offsets-retention]
signals:
  - {id: no-reset-policy, any: [NoOffsetForPartitionException, Undefined offset with no reset policy], capture: ['groupId=(?P<group>[^\]]+)\]']}
follows:
  - {id: consumer-poll-timeout, join: group, within: 1h}
  - {id: rebalance-storm, join: group, within: 1h}
  - {id: coordinator-unavailable, join: group, within: 10m}
examples:
  - name: dashes over records
    want: [offsets-absent]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         -              900            -   c-1         /192.0.2.9 c
  - name: dashes on an empty partition
    want: []
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         -              0              -   c-1         /192.0.2.9 c
  - name: a table that is only a header
    want: [offsets-absent]
    input: |
      TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
  - name: nothing but dashes
    want: [offsets-absent]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         -              -              -   c-1         /192.0.2.9 c
  - name: a consumer with no reset policy
    want: [offsets-absent]
    says: [auto.offset.reset=none]
    input: "org.apache.kafka.clients.consumer.NoOffsetForPartitionException: Undefined offset with no reset policy for partitions: [clicks-0]"
  - name: a sink's commits are the worker's business
    want: [offsets-absent]
    says: [offset.flush.interval.ms]
    omits: [enable.auto.commit=true, skips the backlog]
    input: |
      GROUP           TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      connect-archive clicks 0         -              900            -   c-1         /192.0.2.9 c
