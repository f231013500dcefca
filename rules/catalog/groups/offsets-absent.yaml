id: offsets-absent
kind: cause
title: a group has no stored offset, so its lag is unknown
summary:
  - {when: [no-rows], text: "{who} has a table with no rows, so no offset is stored and its lag is unknown, not 0"}
  - when: [in-table]
    text: "{who} has no stored offset on {some}, so its lag is unknown, not 0. It never committed, or its offsets expired; this input cannot tell which"
  - "{who} {has|had} no stored offset"
subject: group
explain: '"-" means that no offset is stored now, not that the lag is 0. Either the group has never committed, or its offsets expired. The table looks the same in both cases.'
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
warn:
  - With no stored offset, a restart under auto.offset.reset=latest (the default) skips the backlog. Choose the position first.
fix:
  - If it never commits, set enable.auto.commit=true or call commitSync() after processing. The first automatic commit takes auto.commit.interval.ms.
  - If the offsets expired, reset the group to the position that you want, and raise offsets.retention.minutes.
collect:
  - The coordinator's server.log since the group last ran. Expiry leaves "Removed N expired offsets" or "Generated N tombstone records" there.
settings: [enable.auto.commit, auto.commit.interval.ms, offsets.retention.minutes, auto.offset.reset]
factors: [short-offsets-retention]
signals:
  - {id: no-reset-policy, any: [NoOffsetForPartitionException, Undefined offset with no reset policy], capture: ['groupId=(?P<group>[^\]]+)\]']}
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
