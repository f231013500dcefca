id: offsets-never-committed
kind: cause
title: a group has never committed an offset, so its lag is unknown
summary:
  - when: [manual-commit]
    text: "{who} has never committed an offset, so its lag on {some} is unknown, not 0. Its client has enable.auto.commit=false, and nothing shows an expiry"
  - when: [removed-empty]
    text: "{who} has never committed an offset, so its lag on {some} is unknown, not 0. When it was last cleaned up, it had no offset to remove"
  - "{who} has never committed an offset, so its lag on {some} is unknown, not 0. It had members in both snapshots, and stored nothing while the log grew"
subject: group
explain: With enable.auto.commit=false nothing is stored until the application commits. Spark and Flink may keep their positions elsewhere, which is harmless.
confirm: ["kafka-consumer-groups.sh --bootstrap-server {bootstrap} --describe --group {group}"]
warn:
  - Until it commits, each restart begins at auto.offset.reset. "latest" skips the backlog, and "earliest" repeats everything.
fix:
  - Call commitSync() or commitAsync() after processing, or set enable.auto.commit=true, which commits every auto.commit.interval.ms.
settings: [enable.auto.commit, auto.commit.interval.ms, offsets.retention.minutes, auto.offset.reset]
examples:
  - name: the client's config dump
    want: [offsets-never-committed]
    input: |
      INFO ConsumerConfig values:
        enable.auto.commit = false
        group.id = billing

      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         -              900            -   c-1         /192.0.2.9 c
  - name: another group's config dump
    want: [offsets-absent]
    input: |
      INFO ConsumerConfig values:
        enable.auto.commit = false
        group.id = mailer

      GROUP   TOPIC  PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST       CLIENT-ID
      billing clicks 0         -              900            -   c-1         /192.0.2.9 c
