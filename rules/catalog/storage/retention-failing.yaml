id: retention-failing
kind: effect
title: the broker cannot delete old segments
summary:
  - "{who} {cannot|could not} delete old segments"
roles: [server]
explain: Retention goes through the partitions in turn, and an exception ends the round. Those after the failing one keep their old segments too, so the disk fills.
collect:
  - The whole record with its stack trace, and `df -h {dir}`.
signals:
  - {id: task, any: [Uncaught exception in scheduled task], with: [kafka-log-retention, delete-file]}
  - {id: deleted-partition, any: [Exception in kafka-delete-logs thread]}
examples:
  - name: a round of retention fails
    want: [retention-failing]
    input: ERROR Uncaught exception in scheduled task 'kafka-log-retention' (kafka.utils.KafkaScheduler)
  - name: a deleted partition stays
    want: [retention-failing]
    input: ERROR Exception in kafka-delete-logs thread. (kafka.log.LogManager)
  - name: the disk then fills
    want: [disk-full, retention-failing]
    verdict: disk-full
    input: |
      [2026-03-02 01:00:00,000] ERROR Uncaught exception in scheduled task 'kafka-log-retention' (kafka.utils.KafkaScheduler)
      [2026-03-02 04:11:09,120] ERROR Error flushing topic clicks-4 (kafka.log.LogManager)
      java.io.IOException: No space left on device
