id: negative-lag
kind: cause
title: a group's stored offset is beyond the end of the log
summary:
  - "{who} {has|had} offsets beyond the log end on {some}: {partition} is at {current}, and its log ends at {end}"
  - "{who} {has|had} a negative lag on {some}, most of all on {partition}"
subject: group
explain: The topic was created again, its log was cut, offsets were copied from another cluster, or the application committed a wrong number.
notes:
  - {when: [slight], text: "The gap is small. A monitor that reads the log end before the offset shows such a gap while all is well."}
confirm:
  - "date; {groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
warn:
  - Once the log grows past the stored offset, a consumer that starts there skips all before it. A reset overwrites the position, so save a describe first.
fix:
  - {when: [slight], text: "Describe the group with Kafka's own tool. Go on only if the lag is negative there too."}
  - when: [not streams-group]
    text: "Stop the consumers, and preview a reset of the partitions whose lag is negative: `kafka-consumer-groups.sh --bootstrap-server {bootstrap} --group {group} --reset-offsets --topic {topic}:{numbers} --to-earliest --dry-run`."
  - when: [streams-group]
    text: "Stop the application, and preview a reset of the partitions whose lag is negative: `kafka-streams-groups.sh --bootstrap-server {bootstrap} --group {group} --reset-offsets --input-topic {topic}:{numbers} --to-earliest --dry-run`."
  - Run it with --execute, and do the same for any other topic with a negative lag. That reads all that the log holds, which repeats records if it was only cut.
settings: [auto.offset.reset]
factors: [unclean-election-enabled]
examples:
  - name: the topic was created again
    want: [negative-lag]
    says: ["--topic clicks:0 --to-earliest"]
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
