id: cdc-position-lost
kind: cause
title: the database no longer has the part of its log where a connector would resume
summary:
  - "the database no longer {has|had} the part of its log where the connector would resume"
subject: task
roles: [connect]
impact: data-loss
explain: The connector was stopped or behind for longer than the database keeps its binlog, WAL, redo log or oplog, or it now reads another server. A restart meets the same gap.
notes:
  - 'It says "{thrown}".'
confirm: ["curl -s http://{worker}/connectors/{connector}/status"]
warn:
  - Starting from the present skips the changes in the gap. A new snapshot restores each row's latest state, but not the deletes in the gap.
fix:
  - {when: [not recovered], text: "If a backup has the missing log files, restore them on the database. Only that loses no change."}
  - when: [not recovered]
    text: "If not, take a new snapshot: set snapshot.mode=when_needed where the plug-in has it, or stop the connector and reset its offsets (DELETE /connectors/NAME/offsets, from Kafka 3.6)."
  - {when: [recovered], text: "Unless the log was restored or a snapshot taken, compare the topics with the tables, as changes may be missing."}
  - Keep the database's log for longer than the connector can be down. With Debezium, set heartbeat.interval.ms, so that the position moves while the tables are quiet.
capture:
  - 'Task\{id=(?P<task>[^}]+)\}'
  - '(?:Task|in task|start task) (?P<task>\S+-\d+)\b'
  - '(?:Task\{id=|Task |in task |start task )(?P<connector>[^\s}]+)-\d+\b'
  - '(?:Connector\{id=|\[)(?P<connector>[^\s|}]+)(?:\}|\|task-|\|worker)'
  - '"worker_id": ?"(?P<worker>[^"]+)"'
source: Debezium and the databases
signals:
  - id: connector
    any: ["but this is no longer available on the server", do not contain the offset scn, None of log files contains offset SCN,
      has been removed from the database write-ahead log, Failed to resume change stream]
    none: [Forcing the snapshot execution]
  - id: database
    any: [Could not find first log file name in binary log index, has purged binary logs, requested WAL segment, ChangeStreamHistoryLost, "ORA-01291: "]
    mentions: [kafka.connect., confluent.connect., io.debezium., kafkaconnector, SinkTask, SourceTask, SinkConnector, SourceConnector, "|task-", Connector configuration is invalid]
overrides: [connector-external-error]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: connector-failed, join: cluster, within: 5s}
examples:
  - name: the connector finds the gap
    want: [cdc-position-lost, task-failed]
    verdict: cdc-position-lost
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      io.debezium.DebeziumException: The connector is trying to read binlog starting at mysql-bin.000012, but this is no longer available on the server.
  - name: the database finds it
    want: [cdc-position-lost, task-failed]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      Caused by: org.postgresql.util.PSQLException: ERROR: requested WAL segment 000000010000000A00000031 has already been removed
  - name: the connector may not read the log
    want: [connector-external-error, task-failed]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      Caused by: org.postgresql.util.PSQLException: FATAL: must be superuser or replication role to start walsender
