id: log-cleaner-dead
kind: cause
title: log compaction has stopped
summary:
  - "compaction of {partition} {has |}stopped"
  - "log compaction {has |}stopped"
persists: true
explain: The cleaner thread died, or gave up on a partition. Compacted topics, __consumer_offsets above all, now grow without bound, and coordinators load slowly.
confirm: ["grep -E 'ERROR|uncleanable|Stopped' log-cleaner.log", "kafka-log-dirs.sh --bootstrap-server {bootstrap} --describe --topic-list __consumer_offsets"]
fix:
  - Fix the exception that is quoted. If the offset map is too small, raise log.cleaner.dedupe.buffer.size.
  - Restart the broker, which starts the cleaner again and clears the list of uncleanable partitions.
settings: [log.cleaner.dedupe.buffer.size, log.cleaner.threads]
signals:
  - {id: thread-died, any: [kafka-log-cleaner-thread], with: [Error due to]}
  - {id: thread-died-by-logger, any: [Error due to], with: [LogCleaner]}
  - {id: thread-died-by-trace, any: [Error due to, Uncaught exception in thread], frames: [LogCleaner]}
  - {id: uncleanable, any: [as uncleanable, Unexpected exception thrown when cleaning log]}
  - {id: map-too-small, any: [but offset map can fit only]}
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
