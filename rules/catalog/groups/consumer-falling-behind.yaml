id: consumer-falling-behind
kind: cause
title: a group reads more slowly than producers write
summary:
  - "{who} {is|was} falling behind: its lag grew from {lag_before} to {lag_now} in {between}"
  - "{who} {is|was} falling behind: its lag grew from {lag_before} to {lag_now} between the snapshots"
subject: group
explain: Commits advance, but the lag grows. Once it passes the topic's retention, unread records are deleted.
notes:
  - "It reads {read_rate} records a second, and producers write {write_rate}."
confirm: ["date; kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
fix:
  - Speed up the processing, or add consumers, up to one for each partition. More partitions allow more, but change which keys go where.
  - Meanwhile, make sure that retention.ms outlasts the backlog.
examples:
  - name: both move, the end faster
    want: [consumer-falling-behind]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           3000           2000 c-1         /192.0.2.9 c
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1500           6000           4500 c-1         /192.0.2.9 c
  - name: a lag that wobbles near 0
    want: []
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           1000           0   c-1         /192.0.2.9 c
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1500           1520           20  c-1         /192.0.2.9 c
