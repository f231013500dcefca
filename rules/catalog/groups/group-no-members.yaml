id: group-no-members
kind: cause
title: a group has no members
summary:
  - "{who} {has|had} no members, and a lag of {lag} on {partitions}"
  - "{who} {has|had} no members, so nothing {is|was} consuming"
subject: group
explain: In state Empty the lag is measured from the last commit, and grows until a consumer returns. Applications that use assign(), such as Spark and Flink, look the same, but their offsets move.
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --state"
  - {when: [sink-group], text: "curl -s http://{worker}/connectors/{connector}/status"}
warn:
  - when: [not share-group]
    text: "The offsets of an empty group expire within offsets.retention.minutes (7 days by default). A later start then begins where auto.offset.reset says."
fix:
  - {when: [not sink-group, not streams-application], text: "Find in the consumers' logs why they stopped, and start them. Check that they use this group.id and this cluster."}
  - {when: [sink-group], text: "Read the status of connector {connector}. A FAILED task shows its exception there, and stays dead until it is restarted."}
  - {when: [streams-application], text: "Find in the application's log why it stopped or went to ERROR, and start it."}
collect:
  - {when: [not sink-group], text: "The last lines that the consumers logged."}
  - {when: [sink-group], text: "The connector's status, and the log of its Connect worker."}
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
