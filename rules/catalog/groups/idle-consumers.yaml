id: idle-consumers
kind: cause
title: a group has members with no partition
summary:
  - "{who} {has|had} {members} with no partition to read"
subject: group
explain: A partition has one reader in a group, so members beyond the number of partitions do nothing. They may be spares on purpose.
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members --verbose"
warn:
  - Adding partitions cannot be undone, and changes which keys go where.
fix:
  - {when: [not sink-group, not streams-application], text: "Unless they are spares, run no more members than there are partitions."}
  - {when: [sink-group], text: "Lower the connector's tasks.max to the number of partitions."}
  - {when: [streams-application], text: "Unless they are spares, lower num.stream.threads or run fewer instances."}
  - when: [classic-protocol, not streams-application]
    text: "If the group reads several topics, a round-robin partition.assignment.strategy spreads them better than the range one."
examples:
  - name: more members than partitions
    want: [idle-consumers]
    input: |
      GROUP   CONSUMER-ID HOST       CLIENT-ID #PARTITIONS
      billing c-1         /192.0.2.9 c         1
      billing c-2         /192.0.2.9 c         0
  - name: no partitions during a rebalance
    want: [group-rebalancing]
    input: |
      Warning: Consumer group 'billing' is rebalancing.
      GROUP   CONSUMER-ID HOST       CLIENT-ID #PARTITIONS
      billing c-1         /192.0.2.9 c         0
