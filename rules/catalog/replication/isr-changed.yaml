id: isr-changed
kind: state
title: an ISR changed
summary:
  - "the ISR was {key} again"
signals:
  - {id: expanded, any: [Expanding ISR], capture: ['from [\d,]+ to (?P<key>[\d,]*\d)']}
  - {id: updated, any: [ISR updated to], capture: ['ISR updated to \[?(?P<key>[\d, ]*\d)']}
examples:
  - name: from 2.8 one line serves both directions
    want: [isr-changed]
    input: INFO [Partition clicks-0 broker=1] ISR updated to 1,2,3 and version updated to 7 (kafka.cluster.Partition)
  - name: an older leader
    want: [isr-changed]
    input: INFO [Partition clicks-0 broker=1] Expanding ISR from 1,2 to 1,2,3 (kafka.cluster.Partition)
