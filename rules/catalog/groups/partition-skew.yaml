id: partition-skew
kind: cause
title: one partition holds most of a group's lag
summary:
  - "{who} {has|had} a lag of {lag} on {partitions}, and {share} of it {is|was} on {partition}"
subject: group
explain: A hot key sends most records to one partition, or its consumer is stuck. More consumers do not help, as a partition has one reader.
notes:
  - {when: [long-log], text: "That partition's log is also far longer than the others, which points at a hot key."}
  - {when: [even-logs], text: "That partition's log is not much longer than the others, so the keys are not the reason."}
  - "Between the snapshots the lag went from {lag_before} to {lag_now}."
  - "The group committed nothing on {still} in that time."
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group} --members --verbose"
fix:
  - when: [not long-log]
    text: "Read the log of the member that owns {partition}, and take a thread dump of it. It may be stuck on one record, or wait behind an open transaction."
  - when: [not even-logs]
    text: "If most records go to {partition}, have the producers use a key that spreads better. That changes the order between records."
examples:
  - name: one hot partition
    want: [partition-skew]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG   CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           91000          90000 c-1         /192.0.2.9 c
      billing clicks 1         1000           1010           10    c-2         /192.0.2.9 c
      billing clicks 2         1000           1005           5     c-3         /192.0.2.9 c
  - name: an even lag
    want: [consumer-lagging]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         1000           9000           8000 c-1         /192.0.2.9 c
      billing clicks 1         1000           8000           7000 c-2         /192.0.2.9 c
