id: group-caught-up
kind: cause
title: a group has read all that there is
subject: group
impact: none
explain: Its stored offsets are at or near the log end, so a lag of 0 is true. The same shows when producers have stopped, or after a skip to latest.
confirm: ["kafka-get-offsets.sh --bootstrap-server {bootstrap} --topic {topic}"]
fix:
  - Nothing needs fixing. If you expected traffic, check that the log end moves between two runs.
examples:
  - name: a small lag under live members
    want: []
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         895            900            5   c-1         /192.0.2.9 c
  - name: the same lag with nobody reading
    want: [group-no-members]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID
      billing clicks 0         895            900            5   -           -    -
