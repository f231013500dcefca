id: group-no-members
kind: cause
title: a group has no members
summary:
  - "{who} {has|had} no members, and a lag of {lag} on {partitions}"
  - "{who} {has|had} no members, so nothing {is|was} consuming"
subject: group
explain: In state Empty the lag is measured from the last commit, and grows until a consumer returns. Applications that use assign(), such as Spark and Flink, look the same, but their offsets move.
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group} --state"]
warn:
  - The offsets of an empty group expire after offsets.retention.minutes, and a later start can then skip the backlog.
fix:
  - Start the consumers, or find in their logs why they stopped. Check that they use this group.id and this cluster.
settings: [offsets.retention.minutes]
factors: [short-offsets-retention]
examples:
  - name: the sentence alone
    want: [group-no-members]
    input: Consumer group 'billing' has no active members.
  - name: no owners during a rebalance
    want: [group-rebalancing]
    input: |
      Warning: Consumer group 'billing' is rebalancing.
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
      billing clicks 0         895            900            5   -           -    -
