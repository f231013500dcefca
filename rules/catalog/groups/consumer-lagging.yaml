id: consumer-lagging
kind: cause
title: a group is far behind
summary:
  - {when: [one-snapshot], text: "{who} {has|had} a lag of {lag} on {partitions}. One snapshot cannot show whether it is growing"}
  - "{who} {has|had} a lag of {lag} on {partitions}, which holds steady between the snapshots"
subject: group
explain: The lag is large, but one snapshot has no rate in it. The group may be stuck, too slow, or catching up.
confirm: ["date; kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
fix:
  - Change nothing until a second snapshot shows the trend. If the lag grows, speed up the processing or add consumers, up to one for each partition.
collect:
  - A second describe a minute or more later, with `date` above each.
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
