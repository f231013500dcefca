id: record-schema-unsupported
kind: cause
title: a connector cannot map the shape of a record
summary:
  - 'a record {does|did} not have the shape that the connector or a transform needs: "{thrown}"'
  - "a record {does|did} not have the shape that the connector or a transform needs"
subject: task
roles: [connect]
impact: client-failing
explain: The bytes were read, but a schema, a field or a type is not what the plug-in expects. A restart meets the same record.
confirm: ["curl -s http://{worker}/connectors/{connector}/config"]
warn:
  - errors.tolerance=all drops each record that a transform fails on, unless a sink also has errors.deadletterqueue.topic.name. It does not cover most errors in the plug-in itself.
fix:
  - when: [no-schema]
    text: "The plug-in or transform needs a record with a schema. Check that key.converter and value.converter fit the topic, and give one: Avro, Protobuf, or JSON with schemas.enable=true."
  - when: [not no-schema]
    text: "Compare the field that the error names with the record. Change the transform or the plug-in's mapping, or reshape the field with a transform such as Cast, Flatten or ReplaceField."
  - If only some records differ, as tombstones and heartbeats do, keep them from the transform with a predicate.
capture:
  - 'Task\{id=(?P<task>[^}]+)\}'
  - '(?:Task|in task|start task) (?P<task>\S+-\d+)\b'
  - '(?:Task\{id=|Task |in task |start task )(?P<connector>[^\s}]+)-\d+\b'
  - '(?:Connector\{id=|\[)(?P<connector>[^\s|}]+)(?:\}|\|task-|\|worker)'
  - '"worker_id": ?"(?P<worker>[^"]+)"'
signals:
  - id: no-schema
    source: Kafka and plug-ins
    any: [Only Struct objects supported for, Only Map objects supported in absence of schema, Schema required for, Value schema must be of type Struct,
      requires records with a non-null, No fields found using key and value schemas, key schema is missing, value schema is missing, Cannot infer mapping without schema]
  - id: field
    source: Kafka and plug-ins
    any: ["Invalid value: null used for required", Invalid Java object for schema, is not a valid field name, Struct schemas do not match, Cannot list fields on non-struct type,
      field name duplication, Decimal value has mismatching scale, SchemaProjectorException, SchemaBuilderException, "doesn't have a mapping to the SQL database column type",
      schema does not contain field, Key schema must be primitive type, out of sync with real database schema]
    not_frames: &converters [toConnectData, fromConnectData]
  - {id: required, any: [null value for field that is required and has no default value]}
  - id: transform
    source: Kafka at run time
    confidence: likely
    any: ["Executing stage '"]
    with: ["stage 'TRANSFORMATION'"]
    fallback: true
  - id: in-transform
    confidence: likely
    any: [Tolerance exceeded in error handler]
    frames: [TransformationChain, TransformationStage, connect.transforms.]
    fallback: true
  - id: data
    confidence: likely
    any: ["DataException: "]
    none: [SerializationException, serialization error, "Failed to deserialize", "Failed to serialize", schemas.enable, _CONVERTER]
    mentions: [kafka.connect., confluent.connect., io.debezium., kafkaconnector, SinkTask, SourceTask, SinkConnector, SourceConnector, "|task-", Connector configuration is invalid]
    not_frames: *converters
    fallback: true
overrides: [connector-external-error, connector-bug]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: connector-failed, join: cluster, within: 5s}
examples:
  - name: a sink needs a schema
    want: [record-schema-unsupported, task-failed]
    verdict: record-schema-unsupported
    says: [value.converter]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.ConnectException: Value schema must be of type Struct
  - name: a required field is null
    want: [record-schema-unsupported, task-failed]
    input: |
      ERROR WorkerSourceTask{id=ledger-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.DataException: Invalid value: null used for required field: "id", schema type: INT64
  - name: a transform fails, and the task goes on
    want: [record-schema-unsupported]
    input: |
      ERROR Error encountered in task archive-0. Executing stage 'TRANSFORMATION' with class 'org.apache.kafka.connect.transforms.ExtractField$Key'.
  - name: a transform kills the task
    want: [record-schema-unsupported, task-failed]
    input: |
      org.apache.kafka.connect.errors.ConnectException: Tolerance exceeded in error handler
        at org.apache.kafka.connect.runtime.TransformationChain.apply(TransformationChain.java:50)
      Caused by: java.lang.IllegalArgumentException: Unknown field: id
  - name: a plug-in's own objection
    want: [record-schema-unsupported, task-failed]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.DataException: Key is used as document id and can not be null.
  - name: the database objects to a value
    want: [connector-external-error, task-failed]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      Caused by: java.sql.SQLDataException: numeric overflow
  - name: a record lacks what its own schema requires
    want: [record-schema-unsupported]
    input: |
      org.apache.kafka.connect.errors.DataException: Conversion error: null value for field that is required and has no default value
