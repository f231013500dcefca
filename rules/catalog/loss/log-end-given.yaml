id: log-end-given
kind: state
title: a broker gave the end of its copy of a partition
roles: [server]
signals:
  - id: loaded
    source: Kafka at run time
    any: [Completed load of Log(]
    none: ["logEndOffset=0)"]
    capture: ['Log\(dir=[^,]*[/\\](?P<key>[\w.-]+),', 'logEndOffset=(?P<offset>\d+)']
  - id: follows
    any: [" starts at leader epoch "]
    with: ["Follower "]
    none: ["from offset 0 "]
    capture: ['Follower (?P<key>[\w.-]+) ', 'from offset (?P<offset>\d+)']
examples:
  - name: a log is loaded
    want: [log-end-given]
    input: INFO Completed load of Log(dir=/data/clicks-0, topic=clicks, partition=0, highWatermark=0, logStartOffset=0, logEndOffset=90) with 1 segments
  - name: a replica becomes a follower
    want: [log-end-given]
    input: INFO [Broker id=2] Follower clicks-0 starts at leader epoch 2 from offset 90 with partition epoch 3 and high watermark 40.
  - name: an empty log has nothing to lose
    want: []
    input: INFO [Broker id=2] Follower clicks-0 starts at leader epoch 0 from offset 0 with partition epoch 0 and high watermark 0.
