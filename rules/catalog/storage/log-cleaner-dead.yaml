id: log-cleaner-dead
kind: cause
title: log compaction has stopped
summary:
  - "compaction of {partition} {has |}stopped"
  - "log compaction {has |}stopped"
persists: true
explain: The cleaner thread died, or gave up on a partition. Compacted topics, __consumer_offsets above all, now grow without bound, and coordinators load slowly.
notes:
  - "The deepest exception is {thrown}."
confirm: ["grep -E 'ERROR|uncleanable|Stopped' log-cleaner.log", "kafka-log-dirs.sh --bootstrap-server {bootstrap} --describe --topic-list __consumer_offsets"]
fix:
  - {when: [map-too-small], text: "Raise log.cleaner.dedupe.buffer.size, or lower log.cleaner.threads, which share it."}
  - {when: [offset-overflow], text: "Upgrade to Kafka 2.0 or later, which splits a segment whose offsets overflow its index."}
  - {when: [not map-too-small, not offset-overflow], text: "Remove the reason that the exception gives; the cleaner meets it again otherwise. If it is in Kafka's own code, upgrade."}
  - {when: [not recovered], text: "Restart {who}, which starts the cleaner again and clears the list of uncleanable partitions."}
  - Alert on the cleaner's metrics time-since-last-run-ms and uncleanable-partitions-count.
settings: [log.cleaner.dedupe.buffer.size, log.cleaner.threads]
signals:
  - {id: map-too-small, any: [but offset map can fit only]}
  - {id: offset-overflow, any: [can not be safely converted to relative offset], mentions: [Cleaner, log-cleaner]}
  - {id: thread-died, any: [Error due to], with: [kafka-log-cleaner-thread, LogCleaner]}
  - {id: thread-died-by-trace, any: [Error due to, Uncaught exception in thread], frames: [LogCleaner]}
  - {id: uncleanable, any: [as uncleanable, Unexpected exception thrown when cleaning log]}
leads_to:
  - {id: coordinator-unavailable, join: cluster, within: 720h}
cleared_by: [broker-started]
examples:
  - name: the thread dies
    want: [log-cleaner-dead]
    input: |
      ERROR [kafka-log-cleaner-thread-0]: Error due to (kafka.log.LogCleaner)
      java.lang.IllegalStateException: This log contains a message larger than maximum allowable size of 1000012.
  - name: the thread stops with the broker
    want: []
    input: "INFO [kafka-log-cleaner-thread-0]: Stopped (kafka.log.LogCleaner)"
  - name: a layout without the thread's name
    want: [log-cleaner-dead]
    input: ERROR Error due to (kafka.log.LogCleaner)
  - name: only the trace names the cleaner
    want: [log-cleaner-dead]
    input: |
      ERROR Error due to
      java.lang.IllegalStateException: no batch
        at kafka.log.LogCleaner$CleanerThread.doWork(LogCleaner.scala:300)
  - name: one partition is given up
    want: [log-cleaner-dead]
    input: WARN Unexpected exception thrown when cleaning log Log(/data/users-3). Marking its partition (users-3) as uncleanable
  - name: too many keys in one segment
    want: [log-cleaner-dead]
    says: [log.cleaner.dedupe.buffer.size]
    input: "java.lang.IllegalArgumentException: requirement failed: 9000000 messages in segment users-3/00000000000000000000.log but offset map can fit only 5033164."
  - name: offsets that an old index cannot hold
    want: [log-cleaner-dead]
    says: [Kafka 2.0]
    input: |
      ERROR [kafka-log-cleaner-thread-0]: Error due to
      java.lang.IllegalArgumentException: requirement failed: largest offset in message set can not be safely converted to relative offset.
  - name: a layout with only the thread's name
    want: [log-cleaner-dead]
    input: |
      ERROR [kafka-log-cleaner-thread-0]: Error due to
      java.lang.IllegalStateException: no batch
