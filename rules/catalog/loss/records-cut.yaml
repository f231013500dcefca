id: records-cut
kind: effect
title: records were cut from a log
summary:
  - {when: [counted], text: "{who} cut {records} from {partitions}"}
  - {when: [counted], text: "a broker cut {records} from {partitions}"}
  - "{who} cut records from {partitions}"
  - "a broker cut records from {partitions}"
impact: data-loss
explain: Kafka does not bring back what a replica cuts off. New records take the same offsets, so a consumer that had read past the cut can miss those.
notes:
  - {when: [only-copy], text: "No other broker has a copy, and the log does not say where the partition ended before the cut."}
collect:
  - server.log and state-change.log of {who}, from its start to the cut. They give the offset at which each log ended.
examples:
  - name: the old leader returns after an unclean election
    want: [unclean-election, records-cut]
    says: ["50 records of clicks-0"]
    input: |
      [2026-03-02 04:11:00,000] INFO [QuorumController id=2] UNCLEAN partition change for clicks-0 with topic ID a: isr: [2] -> [3], leader: 2 -> 3
      [2026-03-02 04:12:00,000] INFO [Broker id=2] Follower clicks-0 starts at leader epoch 2 from offset 90 with partition epoch 3 and high watermark 40.
      [2026-03-02 04:12:00,200] INFO [UnifiedLog partition=clicks-0, dir=/data] Truncating to offset 40
