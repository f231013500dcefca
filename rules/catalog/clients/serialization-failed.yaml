id: serialization-failed
kind: cause
title: a producer cannot turn a value into bytes
summary:
  - {when: [registry], text: 'a record''s schema {cannot|could not} be registered or looked up: "{thrown}"'}
  - 'a key or value {cannot|could not} be turned into bytes: "{thrown}"'
  - "a key or value {cannot|could not} be turned into bytes"
subject: client
roles: [client, connect, streams, tool]
impact: client-failing
explain: This fails inside the client, before anything is sent. The brokers play no part, and the record is not in the topic.
confirm:
  - {when: [registry], text: "curl -s REGISTRY_URL/subjects"}
  - {when: [incompatible], text: "curl -s REGISTRY_URL/subjects/SUBJECT/versions/latest"}
warn:
  - {when: [incompatible], text: "Deleting the subject, or setting its compatibility to NONE, lets the record through and can break its consumers."}
fix:
  - {when: [incompatible], text: "Make the new schema compatible with the subject's last one, as by giving each new field a default, or write to a new topic."}
  - {when: [registry], text: "Check schema.registry.url and its credentials from the producer's host. With auto.register.schemas=false, register the schema first."}
  - {when: [streams, not registry, not incompatible], text: "Give that step serdes for its real key and value types, with Produced, Grouped, Materialized or Repartitioned. Without them it takes the default serdes."}
  - {when: [connect, not registry, not incompatible], text: "Choose a key.converter and value.converter that can write the records' schema, or reshape the records with a transform."}
  - {when: [not streams, not connect, not registry, not incompatible], text: "Pass the type that the key's and the value's serializer takes, or configure a serializer for the type that you pass. Then send the record again."}
settings: [key.serializer, value.serializer, key.converter, value.converter]
signals:
  - {id: incompatible, source: Schema Registry, any: [Schema being registered is incompatible with]}
  - id: registry
    source: Schema Registry
    confidence: likely
    fallback: true
    any: [Error registering Avro schema, Error registering JSON schema, Error registering Protobuf schema, "Error retrieving Avro schema"]
    none: [schema for id]
  - id: wrong-type
    any: ["Can't convert key of class", "Can't convert value of class", is not compatible to the actual, ClassCastException while producing data to]
  - id: unwritable
    confidence: likely
    fallback: true
    any: ["Converting Kafka Connect data to byte[] failed", Error serializing JSON message, Unable to serialize record]
  - id: other-libraries
    source: Schema Registry, Spring, librdkafka and kafkajs
    confidence: likely
    fallback: true
    any: [Error serializing Avro message, Error serializing Protobuf message, Unsupported Avro type, Failed to serialize Avro data, Failed to serialize Protobuf data,
      "Can't serialize data ", Key serialization error, Value serialization error, KeySerializationError, ValueSerializationError, _KEY_SERIALIZATION, _VALUE_SERIALIZATION,
      Invalid message without value for topic]
  - id: in-serializer
    source: Kafka, the JDK, Jackson and Python
    confidence: likely
    fallback: true
    any: [SerializationException, "DataException: ", ClassCastException, JsonMappingException, InvalidDefinitionException, NotSerializableException, is not JSON serializable,
      Tolerance exceeded in error handler, AssertionError]
    frames: [Serializer.serialize, .fromConnectData, in _serialize, assert type(value_bytes), assert type(key_bytes)]
overrides: [connector-external-error, connector-bug]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
examples:
  - name: a number for a serializer of strings
    want: [serialization-failed]
    says: [Pass the type]
    input: "org.apache.kafka.common.errors.SerializationException: Can't convert value of class java.lang.Long to class org.apache.kafka.common.serialization.StringSerializer specified in value.serializer"
  - name: a Streams step with the default serdes
    want: [serialization-failed, streams-failed]
    says: [Produced]
    input: |
      Exception in thread "totals-StreamThread-1" org.apache.kafka.streams.errors.StreamsException: A serializer (org.apache.kafka.common.serialization.ByteArraySerializer) is not compatible to the actual key type (key type: java.lang.String).
  - name: the registry refuses a new schema
    want: [serialization-failed]
    says: [a default, can break its consumers]
    omits: [credentials]
    input: |
      org.apache.kafka.common.errors.SerializationException: Error registering Avro schema: "long"
      Caused by: io.confluent.kafka.schemaregistry.client.rest.exceptions.RestClientException: Schema being registered is incompatible with an earlier schema; error code: 409
  - name: the registry does not answer
    want: [serialization-failed]
    says: [schema.registry.url]
    input: 'org.apache.kafka.common.errors.SerializationException: Error registering Avro schema: "long"'
  - name: a converter cannot write
    want: [serialization-failed]
    input: "org.apache.kafka.connect.errors.DataException: Converting Kafka Connect data to byte[] failed due to serialization error: "
  - name: a client on librdkafka
    want: [serialization-failed]
    input: "Confluent.Kafka.ProduceException: Local: Value serialization error"
  - name: a cast inside a serializer
    want: [serialization-failed]
    input: |
      java.lang.ClassCastException: class java.lang.Long cannot be cast to class java.lang.String
          at org.apache.kafka.common.serialization.StringSerializer.serialize(StringSerializer.java:29)
  - name: a cast outside one
    want: [unknown-error]
    input: |
      java.lang.ClassCastException: class java.lang.Long cannot be cast to class java.lang.String
          at com.example.KafkaSender.send(KafkaSender.java:29)
