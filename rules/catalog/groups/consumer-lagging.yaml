id: consumer-lagging
kind: cause
title: a group is far behind
summary:
  - when: [most-of-log]
    text: "{who} {has|had} a lag of only {lag} on {partitions}, but that is most of the log, so it may not be reading at all"
  - {when: [one-snapshot], text: "{who} {has|had} a lag of {lag} on {partitions}. One snapshot cannot show whether it is growing"}
  - {when: [one-snapshot], text: "{who} {has|had} a lag of {lag}. One reading cannot show whether it is growing"}
  - "{who} {has|had} a lag of {lag} on {partitions}, and the snapshots show no trend"
  - "{who} {has|had} a lag of {lag}, and the readings show no trend"
subject: group
explain: A lag has no rate in it. The group may be stuck, too slow, or catching up.
confirm:
  - "date; {groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
  - {when: [sink-group], text: "curl -s http://{worker}/connectors/{connector}/status"}
fix:
  - Change nothing until a later snapshot shows the trend.
  - {when: [not sink-group, not streams-application, not share-group], text: "If the lag grows, speed up the processing, or add consumers, up to one for each partition."}
  - {when: [share-group], text: "If the lag grows, add consumers; a share group can have more of them than partitions."}
  - {when: [sink-group], text: "If the lag grows, see how fast the target system takes writes, and raise the connector's tasks.max, up to one task for each partition."}
  - {when: [streams-application], text: "If the lag grows, raise num.stream.threads or add instances, up to one thread for each task."}
collect:
  - Another describe two minutes or more later, with `date` above each.
examples:
  - name: one snapshot
    want: [consumer-lagging]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           9000           8000 c-1         /192.0.2.9 c
  - name: a second snapshot shows it catching up
    want: []
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           9000           8000 c-1         /192.0.2.9 c
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         5000           9100           4100 c-1         /192.0.2.9 c
