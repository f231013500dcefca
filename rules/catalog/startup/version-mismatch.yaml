id: version-mismatch
kind: cause
title: the versions of Kafka, its metadata, its jars or Java do not fit together
summary:
  - {when: [java], text: "Java {is|was} too old for the code that it must run"}
  - {when: [java-unfit], text: "this Java {does|did} not fit the code or the host"}
  - {when: [tool-option], text: "this release's tool {has|had} no option --{option}"}
  - {when: [zookeeper-version], text: "the ZooKeeper server {is|was} too old for its client"}
  - {when: [old-format], text: "the records {use|used} headers or zstd, which an old message format or client lacks"}
  - {when: [downgrade], text: "the controller {refuses|refused} to lower metadata.version"}
  - {when: [jars], text: "jars of different versions {are|were} on one class path"}
  - {when: [metadata], text: "the Kafka release of {who} {does|did} not fit the cluster's metadata version"}
  - "the versions of a client, a broker or the stored data {do|did} not fit together"
impact: unavailable
start_only: true
explain: This follows a downgrade past metadata.version, jars of two releases in one folder, a Java that is too old (4.x brokers need 17), or a client and a broker too far apart.
notes:
  - {when: [jars], text: "The deepest exception is {thrown}."}
confirm:
  - {when: [java], text: "java -version"}
  - {when: [java-unfit], text: "java -version"}
  - {when: [jars], text: "find . -name '*.jar' | grep -E 'kafka|scala'"}
  - {when: [metadata], text: "kafka-features.sh --bootstrap-server {bootstrap} describe"}
  - {when: [requests], text: "kafka-broker-api-versions.sh --bootstrap-server {bootstrap}"}
warn:
  - {when: [metadata], text: "Do not format or clear the metadata log to get past this; it holds the topics, ACLs and configs."}
fix:
  - {when: [java, not recovered], text: "Run a newer Java. Class file version 55 needs Java 11, 61 needs 17 and 65 needs 21. Kafka 4 needs 17 for servers and tools, and 11 for clients and Streams."}
  - {when: [jars, not recovered], text: "Keep one version of the library that the error names, the one that its caller was built for. Unpack each Kafka release into a clean folder, and unset CLASSPATH."}
  - {when: [metadata, not recovered], text: "Run the release that wrote the data, or a newer one. Kafka 4 also needs metadata.version 3.3 or later, so raise that on 3.9 first."}
  - {when: [java-unfit, not recovered], text: "Run the latest patch of a Java that this Kafka release supports: 11 needs Kafka 2.1, 17 needs 3.1, and 21 needs 3.7."}
  - {when: [tool-option], text: "Use the options that the tool's --help lists. Today's tools take --bootstrap-server with a broker's address; kafka-topics.sh has it from 2.2, and lost --zookeeper in 3.0."}
  - {when: [zookeeper-version, not recovered], text: "Upgrade ZooKeeper to the version of the zookeeper jar in the client's libs, or a later one."}
  - {when: [old-format], text: "Upgrade the old clients, then message.format.version and inter.broker.protocol.version. Headers need 0.11, and zstd needs 2.1."}
  - {when: [downgrade], text: "Stay on this metadata.version and a release that has it; the refusal changed nothing. Kafka cannot lower it past a change of format, even with --unsafe."}
  - {when: [requests], text: "Upgrade the older side, or switch off the feature that the error names. Kafka 4 works only with clients and brokers from 2.1."}
settings: [inter.broker.protocol.version]
signals:
  - id: metadata
    any: [Unable to register because the broker does not support, No MetadataVersion with, is not a valid version, returned error UNSUPPORTED_VERSION,
      Unsupported metadata.version, Unknown metadata id, Tried to apply FeatureLevelRecord, Feature incompatibilities seen, Unknown metadata.version,
      Bootstrap metadata.version before, Bootstrap metadata versions before]
    none: [Unsupported metadata.version downgrade]
  - {id: java, source: the JDK, any: [UnsupportedClassVersionError, Unsupported major.minor version, compiled by a more recent version of the Java]}
  - {id: jars, confidence: likely, source: the JDK, any: [NoSuchMethodError, NoSuchFieldError, AbstractMethodError, IncompatibleClassChangeError]}
  - id: protocol
    facts: [requests]
    confidence: likely
    any: ["UnsupportedVersionException: ", Unknown group metadata version, Unknown offset schema version,
      brokers don't support configuration, Received request for api with key, "SchemaException: Error reading field", Invalid version for API key,
      Wrong request type]
  - id: other-clients
    facts: [requests]
    confidence: likely
    source: other clients
    any: [UnsupportedVersionError, UnrecognizedBrokerVersion, IncompatibleBrokerVersion, The version of API is not supported, Required feature not supported by broker, Unknown API key]
  - id: old-broker
    facts: [requests]
    confidence: likely
    source: the JDK
    any: [ArrayIndexOutOfBoundsException, BufferUnderflowException]
    frames: [ApiKeys.forId, kafka.api.]
  - {id: newer-request, facts: [requests], confidence: likely, any: [which is not enabled], with: [with version]}
  - {id: unreadable-request, facts: [requests], confidence: possible, fallback: true, any: [Error getting request for apiKey]}
  - id: java-unfit
    confidence: likely
    source: the JDK
    any: [InaccessibleObjectException, "IllegalAccessError: ", "java.lang.VerifyError", '"anyController" is null']
  - id: tool-option
    source: jopt-simple
    any: [is not a recognized option]
    match: '(zookeeper|bootstrap-server|broker-list|new-consumer|whitelist)\W? is not'
    not_frames: [getPropsFromArgs]
    capture: ['(?P<option>[a-z-]+)\W? is not a recognized']
  - {id: zookeeper-version, confidence: likely, any: [KeeperErrorCode = Unimplemented], source: ZooKeeper}
  - {id: old-format, confidence: likely, any: [does not support record headers], errors: [UNSUPPORTED_COMPRESSION_TYPE]}
  - {id: feature-refused, facts: [requests], confidence: likely, any: [only supports versions], with: [Invalid update version]}
  - id: downgrade
    any: [Unsafe metadata downgrade is not supported, Refusing to perform the requested downgrade]
    with: ["Could not downgrade", "Can not downgrade"]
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
  - name: Java 11 for Kafka 4
    want: [version-mismatch]
    says: [newer Java]
    input: "java.lang.UnsupportedClassVersionError: kafka/Kafka has been compiled by a more recent version of the Java Runtime (class file version 61.0)"
  - name: a broker that lacks a request
    want: [version-mismatch]
    input: "org.apache.kafka.common.errors.UnsupportedVersionException: The broker does not support DESCRIBE_CONFIGS"
  - name: kafka-python cannot tell the version
    want: [version-mismatch]
    input: "kafka.errors.UnrecognizedBrokerVersion: UnrecognizedBrokerVersion"
  - name: a new client at a broker of 0.9
    want: [version-mismatch]
    input: |
      java.lang.ArrayIndexOutOfBoundsException: 18
        at org.apache.kafka.common.protocol.ApiKeys.forId(ApiKeys.java:68)
  - name: a new tool with an old option
    want: [version-mismatch]
    says: [no option --zookeeper]
    input: |
      Exception in thread "main" joptsimple.UnrecognizedOptionException: zookeeper is not a recognized option
  - name: an old release on a new Java
    want: [version-mismatch]
    says: [latest patch]
    input: "java.lang.reflect.InaccessibleObjectException: Unable to make public jdk.internal.ref.Cleaner java.nio.DirectByteBuffer.cleaner() accessible"
  - name: a request of a version that the broker has not enabled
    want: [version-mismatch]
    input: "org.apache.kafka.common.errors.InvalidRequestException: Received request api key ADD_PARTITIONS_TO_TXN with version 4 which is not enabled"
  - name: a request that the broker cannot read
    want: [version-mismatch]
    input: "org.apache.kafka.common.errors.InvalidRequestException: Error getting request for apiKey: PRODUCE, apiVersion: 3"
  - name: a client of ZooKeeper 3.5 at a server of 3.4
    want: [version-mismatch]
    input: "org.apache.zookeeper.KeeperException$UnimplementedException: KeeperErrorCode = Unimplemented for /brokers"
  - name: headers in an old message format
    want: [version-mismatch]
    says: [message.format.version]
    input: "java.lang.IllegalArgumentException: Magic v1 does not support record headers"
  - name: a feature is raised while a broker is still old
    want: [version-mismatch]
    input: "org.apache.kafka.common.errors.InvalidUpdateVersionException: Invalid update version 22 for feature metadata.version. Broker 3 only supports versions 1-19"
  - name: kafka-features.sh cannot go back
    want: [version-mismatch]
    says: [changed nothing]
    input: "Could not downgrade metadata.version to 14. Refusing to perform the requested downgrade because it might delete metadata information."
