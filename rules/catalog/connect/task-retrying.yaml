id: task-retrying
kind: effect
title: a connector's task is alive and cannot get its records through
summary:
  - {when: [put], text: "{who} {has|had} to offer its sink the same records again"}
  - {when: [flush], text: "{who} {cannot|could not} flush its sink, and {goes|went} back to its last commit"}
  - {when: [commit], text: "{who} {cannot|could not} commit its offsets"}
  - {when: [poll], text: "{who} {cannot|could not} read from its source"}
  - {when: [send], text: "{who} {cannot|could not} hand its records to Kafka"}
subject: task
roles: [connect]
impact: degraded
explain: Connect tries again for as long as the plug-in calls the error retriable, and the status stays RUNNING. Records since the last commit may be delivered twice.
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
collect:
  - The connector's configuration, and the log for {period} of the system that the exception names.
capture: ['Task\{id=(?P<task>[^}]+)\}', 'Task\{id=(?P<connector>[^}]+)-\d+\}']
signals:
  - {id: put, any: [RetriableException from SinkTask]}
  - {id: flush, any: [rewinding to last committed offsets]}
  - id: commit
    any: [Commit of offsets threw an unexpected exception, Flush of offsets threw an unexpected exception, Unhandled exception when committing,
      "Exception thrown while calling task.commit", Failed to flush offsets to storage]
  - {id: poll, any: [failed to poll records from SourceTask]}
  - {id: send, any: [Backing off before retrying], with: ["SourceTask{"]}
leads_to:
  - {id: task-failed, join: node, within: 1m}
follows:
  - {id: connector-external-unreachable, join: node, within: 1m}
  - {id: connector-external-error, join: node, within: 1m}
  - {id: consumer-poll-timeout, join: cluster, within: 5m}
  - {id: broker-down, join: cluster, within: 5m}
examples:
  - name: a sink asks for the batch again
    want: [task-retrying]
    verdict: undetermined
    says: [Task archive-0, the shelf is busy]
    omits: [/restart]
    input: |
      ERROR WorkerSinkTask{id=archive-0} RetriableException from SinkTask:
      org.apache.kafka.connect.errors.RetriableException: the shelf is busy
  - name: its database is away
    want: [connector-external-unreachable, task-retrying]
    verdict: connector-external-unreachable
    input: |
      ERROR WorkerSinkTask{id=archive-0} Offset commit failed, rewinding to last committed offsets
      java.net.ConnectException: Connection refused
  - name: a commit throws
    want: [task-retrying]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Exception thrown while calling task.commit()
  - name: a source asks for another try
    want: [task-retrying]
    input: |
      WARN WorkerSourceTask{id=ledger-0} failed to poll records from SourceTask. Will retry operation.
  - name: the producer asks for one
    want: [task-retrying]
    input: |
      WARN WorkerSourceTask{id=ledger-0} Failed to send record to topic 'ledger' and partition 'null'. Backing off before retrying:
