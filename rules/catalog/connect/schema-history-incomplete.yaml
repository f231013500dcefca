id: schema-history-incomplete
kind: effect
title: a Debezium connector lacks the history of its tables' schemas
summary:
  - "the connector {lacks|lacked} the history of its tables' schemas"
subject: task
roles: [connect]
impact: client-failing
explain: The connector has a stored position, and its schema history topic does not describe the tables at that position. The topic was deleted, renamed or cut by retention, or a table was added to the connector later.
warn:
  - A recovery takes today's schemas for those at the stored position. If a table was altered since, it would misread the changes in between.
fix:
  - when: [not recovered]
    text: "If no table was altered since the connector stopped, give it a new history topic and start it once with snapshot.mode=recovery (schema_only_recovery in older releases). Otherwise take a new snapshot."
  - Give the history topic one partition, cleanup.policy=delete, retention.ms=-1 and retention.bytes=-1, and no other connector.
collect:
  - The connector's configuration, and `kafka-topics.sh --bootstrap-server {bootstrap} --describe` of its history topic.
capture: ['Task\{id=(?P<task>[^}]+)\}', 'Task\{id=(?P<connector>[^}]+)-\d+\}']
source: Debezium
signals:
  - {id: history, any: [The db history topic, "whose schema isn't known to this connector"], none: [The event will be ignored]}
leads_to:
  - {id: task-failed, join: node, within: 1m}
examples:
  - name: the topic is gone
    want: [schema-history-incomplete, task-failed]
    says: [snapshot.mode=recovery, The db history topic is missing, /connectors/ledger/tasks/0/restart]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      io.debezium.DebeziumException: The db history topic is missing. You may attempt to recover it by reconfiguring the connector to recovery.
  - name: a recovery is under way
    want: []
    input: |
      INFO The db-history topic is missing but we are in recovery snapshot mode.
