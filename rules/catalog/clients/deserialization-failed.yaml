id: deserialization-failed
kind: cause
title: a consumer cannot decode a record
summary:
  - {when: [registry], text: 'the schema of a record {cannot|could not} be fetched from the registry: "{thrown}"'}
  - 'the record at offset {offset} of {partition} {cannot|could not} be decoded: "{thrown}"'
  - 'a record {cannot|could not} be decoded: "{thrown}"'
  - "a record {cannot|could not} be decoded"
subject: client
roles: [client, connect, streams, tool]
impact: client-failing
explain: Kafka stores bytes and does not check their format. Either the reader expects another format than the topic has, or one record differs from the rest. A restart meets the same record.
confirm:
  - "kafka-console-consumer.sh --bootstrap-server {bootstrap} --topic {topic} --partition {partition_id} --offset {offset} --max-messages 1 | od -c | head"
warn:
  - A record that is skipped is never processed. Save it first. Do not reset the group to latest, which skips every good record after it too.
fix:
  - {when: [registry], text: "Check schema.registry.url and its credentials from the reader's host. It must be the registry that the producer used. The records may be sound, so skip none."}
  - {when: [no-envelope], text: "The topic holds plain JSON, so set value.converter.schemas.enable=false, or key.converter.schemas.enable=false if it is the key."}
  - {when: [not-framed], text: "The bytes were not written by a Schema Registry serializer. Check the key and the value apart, as keys are often plain strings."}
  - {when: [untrusted], text: "Give the deserializer a type that it may build, with spring.json.trusted.packages or spring.json.value.default.type."}
  - {when: [connect, not registry, not no-envelope], text: "Compare the record's bytes with key.converter and value.converter. If all records fail, change the converter to the producer's format."}
  - {when: [streams, not registry], text: "Compare the record's bytes with the serdes of that source or store. If all records fail, change the serde to the producer's format."}
  - {when: [not connect, not streams, not registry, not no-envelope, not untrusted], text: "Compare the record's bytes with the key's and the value's deserializer. If all records fail, change the deserializer to the producer's format."}
  - {when: [connect, not registry, not no-envelope], text: "If only a few records are bad, set errors.tolerance=all together with errors.deadletterqueue.topic.name, which keeps them."}
  - {when: [streams, not registry], text: "If only a few records are bad, set default.deserialization.exception.handler to a handler that saves them and continues."}
  - {when: [not connect, not streams, not tool, not registry, not no-envelope, not untrusted], text: "If only a few records are bad, have the application save each one and seek to the offset after it. In Spring, wrap the deserializer in ErrorHandlingDeserializer."}
settings: [key.deserializer, value.deserializer, key.converter, value.converter]
capture: ['at offset (?P<offset>\d+)', 'partition: \d+, offset: (?P<offset>\d+)']
signals:
  - id: registry
    source: Schema Registry
    confidence: likely
    fallback: true
    any: [Error retrieving Avro, Error retrieving JSON schema for id, Error retrieving Protobuf schema for id]
    with: [schema for id]
  - id: registry-call
    source: Schema Registry
    facts: [registry]
    confidence: likely
    fallback: true
    any: [Error deserializing Avro message, Error deserializing JSON message, Error deserializing Protobuf message]
    with: [RestClientException, java.net., javax.net.]
  - {id: no-envelope, any: [JsonConverter with schemas.enable requires]}
  - id: not-framed
    source: Schema Registry and its Python client
    any: [Unknown magic byte, Error deserializing Avro message for id -1, Error deserializing Protobuf message for id -1, Error deserializing JSON message for id -1,
      Expecting data framing of length, message does not start with magic byte, Invalid magic byte]
    none: [CorruptRecordException, InvalidRecordException, error decoding packet]
  - {id: untrusted, source: Spring, any: [is not in the trusted packages, No type information in headers and no default type provided, failed to resolve class name. Class not found]}
  - id: undecodable
    fallback: true
    any: [RecordDeserializationException, Error deserializing key/value for partition, Error deserializing VALUE for partition,
      Size of data received by, "Converting byte[] to Kafka Connect data failed", Exception caught during Deserialization,
      Deserialization exception handler is set to fail, Error converting message key in topic, Error converting message value in topic]
    none: &registry [schema for id, RestClientException, java.net., javax.net.]
  - {id: wrong-serde, confidence: likely, any: [input types match the deserialized types]}
  - {id: announced, confidence: possible, fallback: true, any: ["Deserializers with error: "]}
  - id: other-libraries
    source: Schema Registry, Spring and librdkafka
    confidence: likely
    fallback: true
    any: [Error deserializing Avro message, Error deserializing JSON message, Error deserializing Protobuf message, Failed to deserialize data for topic,
      "Can't deserialize data ", serializer.DeserializationException, "cannot process 'SerializationException's directly", Failed to convert from JSON, MessageConversionException,
      Key deserialization error, Value deserialization error, KeyDeserializationError, ValueDeserializationError, _KEY_DESERIALIZATION, _VALUE_DESERIALIZATION]
    none: *registry
  - id: in-deserializer
    source: Kafka, the JDK, Jackson, Avro, Protobuf and Python
    confidence: likely
    fallback: true
    any: [SerializationException, "DataException: ", JsonParseException, JsonMappingException, MismatchedInputException, InvalidProtocolBufferException, AvroRuntimeException,
      AvroTypeException, StreamCorruptedException, JSONDecodeError, UnicodeDecodeError, Tolerance exceeded in error handler]
    none: *registry
    frames: [Deserializer.deserialize, .toConnectData, in _deserialize, in _unpack_]
overrides: [connector-external-error, connector-bug]
leads_to:
  - {id: task-failed, join: node, within: 1m}
  - {id: streams-failed, join: node, within: 1m}
  - {id: consumer-stalled, join: group, within: 1h}
  - {id: consumer-lagging, join: group, within: 1h}
  - {id: consumer-falling-behind, join: group, within: 1h}
  - {id: partition-skew, join: group, within: 1h}
  - {id: group-no-members, join: group, within: 1h}
  - {id: group-rebalancing, join: group, within: 10m}
  - {id: rebalance-storm, join: group, within: 10m}
examples:
  - name: one record of another format
    want: [deserialization-failed]
    says: [offset 41 of clicks-2, "--partition 2 --offset 41", LongDeserializer is not 8]
    input: |
      ERROR [Consumer clientId=c, groupId=billing] Value Deserializers with error: Deserializers{}
      ERROR [Consumer clientId=c, groupId=billing] The consumer failed
      org.apache.kafka.common.errors.RecordDeserializationException: Error deserializing VALUE for partition clicks-2 at offset 41. If needed, please seek past the record to continue consumption.
      Caused by: org.apache.kafka.common.errors.SerializationException: Size of data received by LongDeserializer is not 8
  - name: plain JSON for a converter that wants an envelope
    want: [deserialization-failed, task-failed]
    says: [schemas.enable=false, /restart]
    omits: [errors.tolerance]
    input: |
      ERROR WorkerSinkTask{id=archive-0} Task threw an uncaught and unrecoverable exception
      org.apache.kafka.connect.errors.DataException: JsonConverter with schemas.enable requires "schema" and "payload" fields and may not contain additional fields.
  - name: a registry that is away spoils no record
    want: [deserialization-failed]
    says: [schema.registry.url, skip none]
    omits: [seek to]
    input: |
      org.apache.kafka.common.errors.RecordDeserializationException: Error deserializing VALUE for partition clicks-2 at offset 41.
      Caused by: org.apache.kafka.common.errors.SerializationException: Error retrieving Avro value schema for id 7
  - name: bytes without the registry's frame
    want: [deserialization-failed]
    says: [keys are often plain strings]
    input: "org.apache.kafka.common.errors.SerializationException: Unknown magic byte!"
  - name: Spring does not trust the class
    want: [deserialization-failed]
    says: [spring.json.trusted.packages]
    input: "java.lang.IllegalArgumentException: The class 'com.example.Click' is not in the trusted packages: [java.util, java.lang]."
  - name: a client on librdkafka
    want: [deserialization-failed]
    input: "Confluent.Kafka.ConsumeException: Local: Value deserialization error"
  - name: the application's own deserializer
    want: [deserialization-failed]
    input: |
      com.fasterxml.jackson.core.JsonParseException: Unexpected character
          at com.example.ClickDeserializer.deserialize(ClickDeserializer.java:20)
          at org.apache.kafka.clients.consumer.KafkaConsumer.poll(KafkaConsumer.java:900)
  - name: JSON that is no record
    want: [unknown-error]
    input: |
      com.fasterxml.jackson.core.JsonParseException: Unexpected character
          at org.apache.kafka.tools.DeleteRecordsCommand.execute(DeleteRecordsCommand.java:20)
  - name: an older client cannot reach the registry
    want: [deserialization-failed]
    says: [skip none]
    input: |
      org.apache.kafka.common.errors.SerializationException: Error deserializing Avro message for id 7
      Caused by: java.net.SocketTimeoutException: Read timed out
  - name: a step of Streams gets the default serde's type
    want: [deserialization-failed]
    says: [change the serde]
    input: "org.apache.kafka.streams.errors.StreamsException: ClassCastException invoking processor: KSTREAM-MAP-1. Do the Processor's input types match the deserialized types?"
