id: consumer-stalled
kind: cause
title: a group has members but commits nothing
summary:
  - {when: [by-monitor], text: "{who} {is|was} stalled: Burrow saw no progress on {some}, and its lag {is|was} {lag}"}
  - "{who} {is|was} stalled: it committed nothing on {some} in {between}, and its lag went from {lag_before} to {lag_now}"
  - "{who} {is|was} stalled: it committed nothing on {some} between the snapshots, and its lag went from {lag_before} to {lag_now}"
subject: group
impact: client-failing
explain: Records wait and the stored offset does not move. The consumer is blocked, fails on one record again and again, has stopped committing, or waits behind an open transaction.
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members --verbose"
  - {when: [sink-group], text: "curl -s http://{worker}/connectors/{connector}/status"}
warn:
  - Moving the offset past a record that cannot be processed drops that record. Save it first.
fix:
  - {when: [by-monitor, not sink-group], text: "Check that the group has members, which a monitor's report may not show. If it has none, start the consumers."}
  - {when: [not sink-group], text: "Take a thread dump of the member that owns {partition} and read its log, then restart it."}
  - when: [sink-group]
    text: "Read the connector's status and the worker's log. A sink commits only what it has written, so one that writes files may just be waiting to fill one."
collect:
  - {when: [not sink-group], text: "The log and a thread dump of the stalled consumer."}
  - {when: [sink-group], text: "The log of the Connect worker that runs the task, and the connector's status."}
  - when: [not before 3.0]
    text: "If it reads with isolation.level=read_committed: `kafka-transactions.sh --bootstrap-server {bootstrap} find-hanging --topic {topic}`."
examples:
  - name: the end moves and the offset does not
    want: [consumer-stalled]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           1200           200 c-1         /192.0.2.9 c
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           1700           700 c-1         /192.0.2.9 c
  - name: a lag of 1 is a transaction marker
    want: []
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           1001           1   c-1         /192.0.2.9 c
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           1001           1   c-1         /192.0.2.9 c
