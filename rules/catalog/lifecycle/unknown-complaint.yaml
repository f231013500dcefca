id: unknown-complaint
kind: effect
title: the input tells of a failure that no rule can explain
summary:
  - "{writer} {reports|reported} a failure that no rule can explain"
explain: In a longer log this might pass as a hiccup. This input shows nothing after it that is well, so it cannot be called healthy.
collect:
  - {when: [server], text: "The server.log of {who} for {period}, to show what came before and whether it passed."}
  - {when: [not server], text: "The whole log or output of the program that printed this, to show what came before and whether it passed."}
examples:
  - name: a paste of one warning
    want: [unknown-complaint]
    verdict: undetermined
    says: ['"Failed to ship 12 metrics"']
    input: "[2026-03-02 04:00:00,000] WARN [KafkaApi-1] Failed to ship 12 metrics (kafka.server.KafkaApis)"
  - name: the same in a log that goes on
    want: []
    verdict: none
    input: |
      [2026-03-02 04:00:00,000] WARN [KafkaApi-1] Failed to ship 12 metrics (kafka.server.KafkaApis)
      [2026-03-02 04:09:00,000] INFO [KafkaApi-1] Shipped 12 metrics (kafka.server.KafkaApis)
  - name: a sentence with no time or level
    want: [unknown-complaint]
    says: ['"Export of topic clicks failed because the bucket is sealed"']
    input: Export of topic clicks failed because the bucket is sealed.
  - name: the reason follows a colon
    want: [unknown-complaint]
    says: ['"two topics have one label"']
    input: |
      2 problems made the export fail:
      two topics have one label
  - name: frames whose exception was cut off
    want: [unknown-complaint]
    says: [at org.apache.kafka.common.utils.Utils.sleep]
    input: |
      at org.apache.kafka.common.utils.Utils.sleep(Utils.java:1)
      at com.example.Main.main(Main.java:9)
  - name: a person's words beside a healthy line
    want: []
    verdict: none
    input: |
      We think that the broker failed: see below.
      [2026-03-02 04:09:00,000] INFO [KafkaApi-1] Shipped 12 metrics (kafka.server.KafkaApis)
  - name: a warning that the catalogue knows as a repair
    want: []
    verdict: none
    input: "[2026-03-02 04:00:00,000] WARN Found a corrupted index file, deleting and rebuilding index (kafka.log.Log)"
  - name: an error that is too rare for its rule
    want: [unknown-complaint]
    input: '{"level":"ERROR","timestamp":"2026-03-02T04:00:00.000Z","logger":"kafkajs","message":"[Connection] Response Heartbeat(key: 12, version: 3)","error":"The group is rebalancing, so a rejoin is needed"}'
  - name: a few lines that tell of it only at INFO
    want: [unknown-complaint]
    says: [the ledger is sealed]
    input: "[2026-03-02 04:00:00,000] INFO [Producer clientId=p] Transiting to fatal error state due to org.apache.kafka.common.KafkaException: the ledger is sealed"
  - name: an answer without an error
    want: []
    verdict: none
    input: "[2026-03-02 04:00:00,000] INFO [Producer clientId=p] Received a response with error: NONE"
  - name: nothing but warnings, in words of their own
    want: [unknown-complaint]
    input: |
      2026-03-02 04:11:07,100 WARN Partition clicks-0 is parked until further notice
      2026-03-02 04:11:08,100 WARN Partition clicks-0 is parked until further notice
