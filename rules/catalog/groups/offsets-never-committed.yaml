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
confirm:
  - "{groups_tool} --bootstrap-server {bootstrap} --describe --group {group}"
  - {when: [sink-group], text: "curl -s http://{worker}/connectors/{connector}/status"}
warn:
  - Until it commits, each restart begins at auto.offset.reset. "latest" skips the backlog, and "earliest" repeats everything.
fix:
  - {when: [not sink-group, not streams-application, not share-group], text: "Commit after processing (in Java, commitSync() or commitAsync()), or set enable.auto.commit=true, which commits every auto.commit.interval.ms."}
  - when: [sink-group]
    text: "Read the connector's status and the worker's log. Connect commits what the task has written, every offset.flush.interval.ms (60 s by default); leave its consumer's commit settings alone."
  - {when: [streams-application], text: "Check that the application is RUNNING. Streams commits by itself, every commit.interval.ms, once it has processed a record."}
settings: [enable.auto.commit, auto.commit.interval.ms, offsets.retention.minutes, auto.offset.reset]
follows:
  - {id: consumer-poll-timeout, join: group, within: 1h}
  - {id: rebalance-storm, join: group, within: 1h}
  - {id: coordinator-unavailable, join: group, within: 10m}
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
