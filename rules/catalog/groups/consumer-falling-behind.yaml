id: consumer-falling-behind
kind: cause
title: a group reads more slowly than producers write
summary:
  - {when: [by-monitor], text: "{who} {is|was} falling behind: Burrow saw its lag grow on {some}, and it {is|was} {lag} in all"}
  - "{who} {is|was} falling behind: its lag grew from {lag_before} to {lag_now} in {between}"
  - "{who} {is|was} falling behind: its lag grew from {lag_before} to {lag_now} between the snapshots"
subject: group
explain: Commits advance, but the lag grows. Once it passes the topic's retention, unread records are deleted.
notes:
  - "It reads {read_rate} records a second, and producers write {write_rate}."
confirm:
  - "date; {groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
  - {when: [sink-group], text: "curl -s http://{worker}/connectors/{connector}/status"}
fix:
  - Make sure that the topic's retention.ms and retention.bytes outlast the backlog.
  - {when: [not sink-group, not streams-application, not share-group], text: "Then speed up the processing, or add consumers, up to one for each partition."}
  - {when: [share-group], text: "Then add consumers; a share group can have more of them than partitions."}
  - {when: [sink-group], text: "Then see how fast the target system takes writes, and raise the connector's tasks.max, up to one task for each partition."}
  - {when: [streams-application], text: "Then raise num.stream.threads or add instances, up to one thread for each task."}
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
