id: negative-lag
kind: cause
title: a group's stored offset is beyond the end of the log
summary:
  - "{who} {has|had} offsets beyond the log end on {some}: {partition} is at {current}, and its log ends at {end}"
subject: group
explain: The topic was created again, its log was cut, offsets were copied from another cluster, or the application committed a wrong number. Ordinary traffic cannot do this.
confirm: ["kafka-get-offsets.sh --bootstrap-server {bootstrap} --topic {topic}"]
warn:
  - The records below the stored offset will be skipped once the log grows past it. A reset overwrites the position, so save a describe first.
fix:
  - Stop the consumers, preview a reset with --reset-offsets --dry-run, and run it with --execute.
settings: [auto.offset.reset]
factors: [unclean-election-enabled]
examples:
  - name: the topic was created again
    want: [negative-lag]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG  CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         900            40             -860 c-1         /192.0.2.9 c
  - name: a dash is no minus sign
    want: [offsets-absent]
    input: |
      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         -              40             -   c-1         /192.0.2.9 c
  - name: a row without its header
    want: [negative-lag]
    input: |
      clicks 3 900 40 -860
