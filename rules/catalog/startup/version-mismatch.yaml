id: version-mismatch
kind: cause
title: the versions of Kafka, its metadata, its jars or Java do not fit together
summary:
  - "the versions of Kafka, its metadata, its jars or Java {do|did} not fit together"
impact: unavailable
start_only: true
explain: This follows a downgrade past metadata.version, jars of two releases in one folder, a Java that is too old (4.x brokers need 17), or a client and a broker too far apart.
confirm: ["java -version", "ls libs | grep kafka", "kafka-features.sh --bootstrap-server {bootstrap} describe"]
warn:
  - Do not format or clear the metadata log to get past this; it holds the topics, ACLs and configs.
fix:
  - Run the release that wrote the data, or a newer one, from a clean folder and with the Java that it needs.
settings: [inter.broker.protocol.version]
signals:
  - id: metadata
    any: [Unable to register because the broker does not support, No MetadataVersion with, is not a valid version, returned error UNSUPPORTED_VERSION,
      Can't load metadata version, Unsupported metadata.version, Unknown metadata id, Tried to apply FeatureLevelRecord, is not a valid MetadataVersion,
      Feature incompatibilities seen, Unknown metadata.version]
  - {id: java, any: [UnsupportedClassVersionError, Unsupported major.minor version, compiled by a more recent version of the Java]}
  - {id: jars, confidence: likely, any: [NoSuchMethodError, NoSuchFieldError, AbstractMethodError, IncompatibleClassChangeError]}
  - id: protocol
    confidence: likely
    any: ["UnsupportedVersionException: ", Unknown group metadata version, Unknown offset schema version, Unknown magic byte in record, Unknown version of group metadata]
  - id: other-clients
    confidence: likely
    any: [UnsupportedVersionError, UnrecognizedBrokerVersion, IncompatibleBrokerVersion, The version of API is not supported, Required feature not supported by broker,
      Received request for api with key, Unknown API key, "SchemaException: Error reading field", Invalid version for API key]
  - {id: old-broker, confidence: likely, any: [ArrayIndexOutOfBoundsException], frames: [ApiKeys.forId]}
overrides: [class-missing]
leads_to:
  - {id: startup-failed, join: node, within: 5m}
  - {id: broker-exited, join: node, within: 1m}
  - {id: controller-unreachable, join: node, within: 5m}
cleared_by: [broker-started]
examples:
  - name: a downgrade past the metadata version
    want: [version-mismatch]
    input: "java.lang.IllegalArgumentException: No MetadataVersion with feature level 21"
  - name: a value that is no version at all
    want: [config-invalid]
    input: "org.apache.kafka.common.config.ConfigException: Invalid value many for configuration num.io.threads: Not a number of type INT"
