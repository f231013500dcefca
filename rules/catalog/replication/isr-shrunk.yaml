id: isr-shrunk
kind: effect
title: the ISR shrank
summary:
  - {when: [dropped-all], text: "{who} dropped all its followers from the ISR"}
  - "broker {node} fell out of the ISR"
subject: peer
routine: true
persists: true
explain: A leader dropped a follower that had not caught up for replica.lag.time.max.ms.
collect:
  - {when: [not own-log], text: "server.log of broker {node} for {period}."}
  - The GC log (kafkaServer-gc.log) and `dmesg -T` of broker {node}.
signals:
  - {id: shrink, any: [Shrinking ISR], capture: ['from (?P<key>[\d,]+ to [\d,]*\d)']}
examples:
  - name: one shrink and a return
    want: []
    input: |
      [2026-03-02 04:11:00,000] INFO [Partition clicks-0 broker=1] Shrinking ISR from 1,2,3 to 1,2 (kafka.cluster.Partition)
      [2026-03-02 04:11:04,000] INFO [Partition clicks-0 broker=1] Expanding ISR from 1,2 to 1,2,3 (kafka.cluster.Partition)
