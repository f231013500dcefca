id: connect-storage-failed
kind: effect
title: a Connect worker cannot use one of its own topics
summary:
  - {when: [foreign], text: "{who} {finds|found} records in an internal topic that do not belong there"}
  - {when: [offsets], text: "{who} {cannot|could not} read or write a source connector's offsets"}
  - {when: [dead-letters], text: "{who} {cannot|could not} write to the dead letter queue {topic}"}
  - "{who} {cannot|could not} write to its config or status topic"
roles: [connect]
impact: client-failing
explain: Connect keeps configurations, statuses and source offsets in three topics, and sets bad records aside in a fourth if it is told to.
notes:
  - {when: [offsets], text: "A task that gets no stored offset starts as if it were new, so it can repeat or skip records."}
  - {when: [dead-letters], text: "The task goes on, so those records are now only in the topic that they came from."}
warn:
  - Do not delete an internal topic to get past this. It holds the only copy of the connectors' configurations or offsets.
fix:
  - when: [foreign]
    text: "Check that config.storage.topic, offset.storage.topic and status.storage.topic name three different topics, and that nothing else writes to them."
collect:
  - The worker's properties file, and `kafka-topics.sh --bootstrap-server {bootstrap} --describe` of the topics that it names.
signals:
  - id: foreign
    any: [Discarding config update record with invalid key, Discarding record with invalid, Failed to convert config data to Kafka Connect format,
      Failed to deserialize connector status, Failed to deserialize task status, Failed to deserialize topic status]
  - id: offsets
    any: [Failed to deserialize offset data when getting offsets, Failed to serialize partition key when getting offsets, Failed to serialize offset data,
      Failed to fetch offsets from namespace, Failed to read from the offsets topic]
  - {id: dead-letters, any: [Could not produce message to dead letter queue], capture: ['topic=(?P<topic>\S+)']}
  - id: write
    any: [Failed to write connector configuration to Kafka, Failed to remove connector configuration from Kafka, Failed to write root configuration to Kafka,
      Failed to write task configurations to Kafka, Failed to write target state to Kafka, Failed to write session key to Kafka, Failed to write status update,
      Failed to write to config topic as leader, Unable to claim write privileges for config topic]
follows:
  - {id: broker-down, join: cluster, within: 5m}
  - {id: min-isr-unmet, join: cluster, within: 5m}
  - {id: acl-denied, join: cluster, within: 1m}
examples:
  - name: one topic serves two purposes
    want: [connect-storage-failed]
    says: [three different topics]
    input: |
      ERROR Discarding config update record with invalid key: status-task-archive-0
  - name: a stored offset cannot be read
    want: [connect-storage-failed]
    says: [repeat or skip]
    input: |
      ERROR CRITICAL: Failed to deserialize offset data when getting offsets for task with namespace ledger.
  - name: a bad record cannot be set aside
    want: [connect-storage-failed]
    says: [dead letter queue archive-rejects]
    input: |
      ERROR Could not produce message to dead letter queue. topic=archive-rejects
  - name: a write is refused
    want: [connect-storage-failed]
    input: |
      ERROR Failed to write status update
