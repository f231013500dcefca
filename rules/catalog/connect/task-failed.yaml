id: task-failed
kind: effect
title: a connector's task died
summary:
  - "{who} died"
subject: task
impact: client-failing
does: ends-run
explain: Connect kills a task that throws, and does not start it again by itself. The reason is the deepest "Caused by".
fix:
  - when: [not recovered]
    text: "Once the reason is mended, restart the task, which Connect never does by itself: `curl -X POST http://WORKER:8083/connectors/{connector}/tasks/{number}/restart`."
collect:
  - The worker's log for {period}, with the whole stack trace, and the connector's configuration.
capture: ['Task\{id=(?P<connector>[^}]+)-(?P<number>\d+)\}']
signals:
  - id: killed
    roles: [connect]
    any: [Task threw an uncaught and unrecoverable exception]
    none: [exception during shutdown]
    capture: ['Task\{id=(?P<task>[^}]+)\}']
examples:
  - name: a task dies and is started again
    want: [task-failed]
    verdict: undetermined
    status: recovered
    says: [Task archive-0 died, the ledger is sealed]
    input: |
      [2026-03-02 04:00:00,000] ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception (org.apache.kafka.connect.runtime.WorkerTask:251)
      com.example.LedgerException: the ledger is sealed
      [2026-03-02 04:09:00,000] INFO WorkerSinkTask{id=archive-0} Sink task finished initialization and start (org.apache.kafka.connect.runtime.WorkerSinkTask:339)
  - name: the cause's fix ends with the restart
    want: [record-too-large, task-failed]
    says: [/connectors/archive/tasks/0/restart]
    input: |
      ERROR WorkerSourceTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.common.errors.RecordTooLargeException: The message is 2500088 bytes when serialized which is larger than 1048576
