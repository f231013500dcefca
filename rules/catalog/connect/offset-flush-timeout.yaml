id: offset-flush-timeout
kind: cause
title: a task cannot commit its offsets in time
summary:
  - "{who} {cannot|could not} commit its offsets in time, as {count} records {are|were} still unsent"
  - "{who} {cannot|could not} commit its offsets in time"
subject: task
roles: [connect]
impact: degraded
routine: true
explain: A commit must finish within offset.flush.timeout.ms (5 s by default). The task goes on, but after a restart it repeats all since its last commit. A source that reads faster than the brokers take its records is the usual reason.
confirm: ["grep -E 'WARN|ERROR' WORKER_LOG | grep -E 'Producer clientId|Consumer clientId'"]
fix:
  - Look for errors of the task's own Kafka client in the worker's log. A topic that is missing or refused never drains.
  - {when: [not sink], text: "If there are none, raise offset.flush.timeout.ms on the workers, or lower producer.buffer.memory so that less waits to be sent."}
  - {when: [sink], text: "If there are none, the sink's writes are slow. Lower consumer.max.poll.records, or raise offset.flush.timeout.ms on the workers."}
settings: [offset.flush.timeout.ms, offset.flush.interval.ms]
capture: ['Task\{id=(?P<task>[^}]+)\}', 'flush outstanding (?P<count>\d+)']
signals:
  - {id: unsent, any: [timed out while waiting for producer to flush]}
  - {id: storage, confidence: likely, any: [Timed out waiting to flush, Timed out while waiting for previous offset flush], with: ["SourceTask{"]}
  - {id: overlap, confidence: likely, any: [OffsetStorageWriter is already flushing, beginFlush() while already flushing]}
  - {id: sink, source: Kafka at run time, confidence: possible, any: [Commit of offsets timed out]}
  - {id: not-committed, confidence: possible, any: [Failed to commit offsets], with: ["SourceTask{"], none: [Exception, already-failing]}
leads_to:
  - {id: task-failed, join: node, within: 1m}
follows:
  - {id: broker-down, join: cluster, within: 5m}
  - {id: partition-offline, join: cluster, within: 5m}
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: acl-denied, join: cluster, within: 5m}
  - {id: dns-failure, join: cluster, within: 5m}
examples:
  - name: the producer does not drain
    want: [offset-flush-timeout]
    says: [4120 records]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Failed to flush, timed out while waiting for producer to flush outstanding 4120 messages
  - name: the offsets topic is slow
    want: [offset-flush-timeout]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Timed out waiting to flush offsets to storage; will try again on next flush interval with latest offsets
  - name: a sink
    want: [offset-flush-timeout]
    says: [consumer.max.poll.records]
    input: |
      WARN WorkerSinkTask{id=archive-0} Commit of offsets timed out
  - name: only the outcome
    want: [offset-flush-timeout]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Failed to commit offsets
  - name: a commit that works
    want: []
    input: |
      INFO WorkerSourceTask{id=ledger-0} flushing 0 outstanding messages for offset commit
  - name: the next flush finds the last one still open
    want: [offset-flush-timeout, task-failed]
    verdict: offset-flush-timeout
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.ConnectException: OffsetStorageWriter is already flushing
