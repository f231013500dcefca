id: task-failed
kind: effect
title: a connector's task died
summary:
  - {when: [not-started], text: "{who} could not start"}
  - "{who} died"
subject: task
roles: [connect]
impact: client-failing
does: ends-run
explain: Connect kills a task that throws, and does not start it again by itself. Its connector still shows as RUNNING. The reason is the deepest "Caused by".
notes:
  - "The same exception killed {siblings}."
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
fix:
  - {when: [not explained, not recovered], text: "Read the last \"Caused by\" of the stack trace in the worker's log, and mend what it names. A restart alone usually meets the same error."}
  - when: [not recovered, with-siblings, not before 3.0]
    text: "Once the reason is mended, restart the failed tasks, which Connect never does by itself: `curl -X POST http://{worker}/connectors/{connector}/restart'?includeTasks=true&onlyFailed=true'`."
  - when: [not recovered, with-siblings, before 3.0]
    text: "Once the reason is mended, restart each failed task by its number, as in `curl -X POST http://{worker}/connectors/{connector}/tasks/{number}/restart`."
  - when: [not recovered, not with-siblings]
    text: "Once the reason is mended, restart the task, which Connect never does by itself: `curl -X POST http://{worker}/connectors/{connector}/tasks/{number}/restart`."
collect:
  - The worker's log for {period}, with the whole stack trace, and the connector's configuration.
capture:
  - 'Task\{id=(?P<task>[^}]+)\}'
  - '(?:Task|start task|instantiate task) (?P<task>\S+-\d+)\b'
  - '(?:Task\{id=|Task |start task |instantiate task )(?P<connector>[^\s}]+)-(?P<number>\d+)\b'
signals:
  - id: killed
    any: [threw an uncaught and unrecoverable exception, Task is being killed and will not recover]
    none: [exception during shutdown]
  - id: not-started
    any: [failed initialization and will not be started, Failed to start task, "Couldn't instantiate task"]
    mentions: [kafka.connect., "Task{id=", "|task-", invalid task configuration]
  # A pasted trace often lacks the line that was logged above it.
  - id: trace
    source: Kafka and Debezium
    any: [Exiting WorkerSinkTask due to unrecoverable exception, Tolerance exceeded in error handler, Unrecoverable exception from producer send callback,
      Unrecoverable exception trying to send, This connector will be stopped]
    none: [Producer failure, After being scheduled for shutdown, exception during shutdown]
follows:
  - {id: client-request-failed, join: cluster, within: 1s}
cleared_by: [task-started]
examples:
  - name: a task dies and is started again
    want: [task-failed]
    verdict: undetermined
    status: recovered
    says: [Task archive-0 died, the ledger is sealed]
    omits: [/restart]
    input: |
      [2026-03-02 04:00:00,000] ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception (org.apache.kafka.connect.runtime.WorkerTask:251)
      com.example.LedgerException: the ledger is sealed
      [2026-03-02 04:09:00,000] INFO WorkerSinkTask{id=archive-0} Sink task finished initialization and start (org.apache.kafka.connect.runtime.WorkerSinkTask:339)
  - name: the cause's fix ends with the restart
    want: [record-too-large, task-failed]
    says: [/connectors/ledger/tasks/0/restart]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.common.errors.RecordTooLargeException: The message is 2500088 bytes when serialized which is larger than 1048576
  - name: the wording of 0.10
    want: [task-failed]
    says: [Task archive-0 died]
    input: |
      ERROR Task archive-0 threw an uncaught and unrecoverable exception (org.apache.kafka.connect.runtime.WorkerTask:141)
  - name: a task that cannot be built
    want: [task-failed]
    says: [Task archive-0 could not start]
    input: |
      ERROR Failed to start task archive-0 (org.apache.kafka.connect.runtime.Worker:700)
  - name: only the trace
    want: [task-failed]
    input: |
      org.apache.kafka.connect.errors.ConnectException: Exiting WorkerSinkTask due to unrecoverable exception.
  - name: a task that was being stopped anyway
    want: []
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception during shutdown (org.apache.kafka.connect.runtime.WorkerTask:176)
  - name: it dies of a timeout
    want: [client-request-failed, task-failed]
    says: [Task ledger-0 died]
    input: |
      [2026-03-02 04:00:00,000] ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata
