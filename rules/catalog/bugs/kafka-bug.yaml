id: kafka-bug
kind: cause
title: a bug in Kafka
summary:
  - "{what} ({bug})"
  - "Kafka's own code failed with {thrown}"
  - "Kafka's own code failed"
impact: unavailable
explain: No setting and no fault of the host explains this. It comes from Kafka's own code.
notes:
  - "This matches {bug}, fixed in {fixed_in}; this process runs {runs}."
  - {when: [version-unknown], text: "This matches {bug}, fixed in {fixed_in}. The input does not give the version, and one that has the fix would rule it out."}
confirm: ["grep 'Kafka version' server.log"]
warn:
  - {when: [not client-side], text: "Do not clear the log directory to get past this; it may hold the only copy of some partitions."}
fix:
  - {when: [restart-helps, not recovered], text: "Restart {who}. Its data needs no repair."}
  - {when: [no-topic-id, not recovered], text: "With the broker stopped, write partition.metadata in that partition's folder, with the two lines \"version: 0\" and \"topic_id: ID\". kafka-topics.sh gives the id. Do this before you upgrade, as later versions set such a folder aside as stray."}
  - {when: [empty-segment, not recovered], text: "Stop the broker, and move aside the partition's newest .log file and its indexes, but only if that file has 0 bytes."}
  - {when: [watermark-below-log, not recovered], text: "Move the partition's leadership to another in-sync replica, as a restart of {who} does."}
  - {when: [coordinator, not recovered], text: "If the groups of that __consumer_offsets partition still fail, move its leadership to another replica, which loads it again."}
  - {when: [new-java], text: "Run it on Java 21 or older until you can upgrade."}
  - {when: [cooperative-check, not recovered], text: "Restart the consumer that failed."}
  - {when: [producer-id-timeout], text: "Close the producer, and create a new one."}
  - {when: [known, not client-side], text: "Upgrade to a release with the fix for {bug}: {fixed_in}, or a later one."}
  - {when: [known, client-side], text: "Upgrade kafka-clients in the application to a release with the fix for {bug}: {fixed_in}, or a later one."}
  - {when: [not known], text: "Keep the whole trace, and search issues.apache.org/jira/browse/KAFKA for its first frames. Upgrade to the latest patch of your release, and report it if it stays."}
signals:
  - id: flush-race
    facts: [restart-helps]
    bug: {id: KAFKA-15391, what: a flush raced with the deletion of a partition, fixed_in: [3.5.2, 3.6.0]}
    any: [Error while flushing log for]
    match: 'NoSuchFileException: \S+-\d+\s*$'
  - id: delete-race
    facts: [restart-helps]
    bug: {id: KAFKA-13403, what: two threads deleted the same files of a deleted partition, fixed_in: [3.9.0]}
    any: [Error while deleting dir for]
    match: 'NoSuchFileException: \S+-delete[/\\]'
  - id: long-name
    bug: {id: KAFKA-4893, what: the folder of a deleted topic with a long name could not be renamed, fixed_in: [2.2.2, 2.3.0]}
    any: [Error while renaming dir for]
    with: [File name too long]
  - id: windows-flush
    source: the JDK
    bug: {id: KAFKA-13391, what: Kafka tried to sync a folder and Windows does not allow that, from: 3.0.0, fixed_in: [3.0.1, 3.1.0]}
    any: [AccessDeniedException]
    match: 'AccessDeniedException: (?:[A-Za-z]:)?\\'
    frames: [Utils.flushDir]
  - id: no-topic-id
    bug: {id: KAFKA-16814, what: a partition without partition.metadata stopped the start, fixed_in: [3.7.1, 3.8.0]}
    any: ["does not have a topic ID, which is not allowed when running in KRaft mode"]
  - id: directory-state
    bug: {id: KAFKA-16583, what: a reassignment made the metadata unwritable in its old version, from: 3.7.0, fixed_in: [3.7.1, 3.8.0]}
    any: [the directory assignment state of one or more replicas]
  - id: empty-segment
    bug: {id: KAFKA-6388, what: an empty segment could not be rolled, fixed_in: [2.1.1, 2.2.0]}
    any: [Trying to roll a new log segment for topic partition]
    with: [while it already exists]
  - id: watermark-below-log
    roles: [server]
    bug: {id: KAFKA-9491, what: a new leader's high watermark was below the start of its log, fixed_in: [2.4.1, 2.5.0]}
    any: [but we only have log segments in the range]
    mentions: [Error when handling request, fetchOffsetSnapshot, fetchHighWatermarkMetadata]
  - id: newer-epoch
    facts: [restart-helps]
    bug: {id: KAFKA-9839, what: a broker that had just registered refused the controller's requests, fixed_in: [2.5.1, 2.6.0]}
    any: [larger than current broker epoch]
  - id: still-owned
    facts: [coordinator]
    bug: {id: KAFKA-19862, what: the group coordinator could not load a log that was being compacted, fixed_in: [4.0.2, 4.1.2, 4.2.0]}
    any: [because the partition is still owned at]
    mentions: [Failed to load metadata from, CoordinatorLoaderImpl]
  - id: new-java
    source: the JDK
    bug: {id: KAFKA-17078, what: SASL used a call that Java 23 and later refuse, fixed_in: [3.9.1, 4.0.0]}
    any: [getSubject is supported only if a security manager is allowed, getSubject is not supported]
    none: [hadoop]
    not_frames: [hadoop]
  - id: cooperative-check
    facts: [client-side]
    bug: {id: KAFKA-13406, what: the consumer's check refused its own cooperative assignment, fixed_in: [2.8.2, 3.0.1, 3.1.0]}
    any: [Assignor supporting the COOPERATIVE protocol violates its requirements]
  - id: producer-id-timeout
    facts: [client-side]
    bug: {id: KAFKA-14417, what: the producer took a timeout for a fatal error, fixed_in: [3.3.2, 3.4.0]}
    any: ["Unexpected error in InitProducerIdResponse; "]
    with: [The request timed out]
  # The records of these have other explanations too.
  - id: wildcard-controller
    bug: {id: KAFKA-18281, what: this release also refuses a controller listener that is only bound to 0.0.0.0, from: 3.9.0, fixed_in: [3.9.1, 4.0.0]}
    any: [cannot use the nonroutable meta-address]
    supporting: true
  - id: unsynced-epochs
    bug: {id: KAFKA-16541, what: this release does not always sync leader-epoch-checkpoint, from: 3.7.0, fixed_in: [3.8.0]}
    any: [Malformed line in checkpoint file]
    with: [leader-epoch-checkpoint]
    supporting: true
  - id: exit-on-expiry
    bug: {id: KAFKA-14887, what: this release exits when its session expires during a feature update, fixed_in: [3.4.1, 3.5.0]}
    any: [Failed to process feature ZK node change event]
    with: [Expired, expired]
    supporting: true
  - id: own-old-session
    bug: {id: KAFKA-7165, what: this release can collide with its own registration after a session expiry, fixed_in: [2.2.0]}
    any: [does not match current session]
    with: [/brokers/ids/]
    supporting: true
  - id: offset-overflow
    bug: {id: KAFKA-6264, what: this release cannot split a segment whose offsets overflow its index, fixed_in: [2.0.0]}
    any: [can not be safely converted to relative offset]
    supporting: true
  - id: cleaner-range
    bug: {id: KAFKA-9133, what: this release cannot clean a log whose start is in its active segment, from: 2.3.1, fixed_in: [2.4.0]}
    any: [Illegal request for non-active segments beginning at]
    supporting: true
  # Kafka's own tests of its state.
  - {id: coordinator-state, confidence: likely, facts: [coordinator], any: [is out of sync with the underlying log]}
  - {id: coordinator-replay, confidence: possible, fallback: true, facts: [coordinator], any: ["Replaying record "], with: [IllegalStateException, NullPointerException]}
  - id: programming-error
    confidence: possible
    fallback: true
    roles: [server]
    source: the JDK
    any: [NullPointerException, IndexOutOfBoundsException, ConcurrentModificationException, ClassCastException, scala.MatchError, StackOverflowError]
    thrown_in: [kafka.server., kafka.log., kafka.cluster., kafka.coordinator., kafka.controller., kafka.raft., kafka.storage., kafka.timeline., kafka.image., kafka.metadata.]
    not_frames: [KafkaConfig, LogManager.loadLog]
  - {id: null-field, confidence: possible, fallback: true, roles: [server], source: the JDK, any: ['NullPointerException: Cannot invoke "org.apache.kafka.'], with: [" fault: "]}
leads_to:
  - {id: log-dir-failed, join: node, within: 1m}
  - {id: broker-exited, join: node, within: 1m}
  - {id: startup-failed, join: node, within: 1m}
  - {id: coordinator-unavailable, join: cluster, within: 10m}
  - {id: client-request-failed, join: cluster, within: 1m}
cleared_by: [broker-started]
examples:
  - name: a version that has the bug
    want: [kafka-bug, log-dir-failed]
    says: ["KAFKA-15391, fixed in 3.5.2; this process runs 3.5.1"]
    input: |
      [2026-03-02 04:00:00,000] INFO Kafka version: 3.5.1 (org.apache.kafka.common.utils.AppInfoParser)
      [2026-03-02 04:11:00,000] ERROR Error while flushing log for views-2 in dir /data with offset 90 (kafka.server.LogDirFailureChannel)
      java.nio.file.NoSuchFileException: /data/views-2
  - name: a version that has the fix
    want: [log-files-deleted, log-dir-failed]
    input: |
      [2026-03-02 04:00:00,000] INFO Kafka version: 3.5.2 (org.apache.kafka.common.utils.AppInfoParser)
      [2026-03-02 04:11:00,000] ERROR Error while flushing log for views-2 in dir /data with offset 90 (kafka.server.LogDirFailureChannel)
      java.nio.file.NoSuchFileException: /data/views-2
  - name: no version
    want: [kafka-bug, log-dir-failed]
    says: [KAFKA-13403, does not give the version]
    input: |
      ERROR Error while deleting dir for views-2 in dir /data
      java.nio.file.NoSuchFileException: /data/views-2.77ab-delete/00000000000000000090.index.deleted
  - name: KAFKA-4893
    want: [kafka-bug, log-dir-failed]
    input: |
      ERROR Error while renaming dir for views-2 in log dir /data
      java.nio.file.FileSystemException: /data/views-2 -> /data/views-2.77ab-delete: File name too long
  - name: KAFKA-13391
    want: [kafka-bug]
    input: |
      java.nio.file.AccessDeniedException: C:\kafka\data
        at org.apache.kafka.common.utils.Utils.flushDir(Utils.java:953)
  - name: KAFKA-16814
    want: [kafka-bug]
    says: [topic_id]
    input: "java.lang.RuntimeException: The log dir Log(dir=/data/views-2) does not have a topic ID, which is not allowed when running in KRaft mode."
  - name: KAFKA-16583
    want: [kafka-bug]
    input: "org.apache.kafka.image.writer.UnwritableMetadataException: Metadata has been lost because the following could not be represented in metadata version 3.6-IV2: the directory assignment state of one or more replicas"
  - name: KAFKA-6388
    want: [kafka-bug]
    input: "kafka.common.KafkaException: Trying to roll a new log segment for topic partition views-2 with start offset 90 while it already exists."
  - name: KAFKA-9491
    want: [kafka-bug]
    input: |
      org.apache.kafka.common.errors.OffsetOutOfRangeException: Received request for offset 0 for partition views-2, but we only have log segments in the range 90 to 95.
        at kafka.log.Log.fetchOffsetSnapshot(Log.scala:430)
  - name: KAFKA-9839
    want: [kafka-bug]
    input: "java.lang.IllegalStateException: Epoch 91 larger than current broker epoch 77"
  - name: KAFKA-19862
    want: [kafka-bug, coordinator-failed]
    input: "ERROR [GroupCoordinator id=2] Failed to load metadata from __consumer_offsets-3 with epoch 9 due to java.lang.IllegalStateException: Cannot set the epoch of q1-2 to 8 because the partition is still owned at epoch 6."
  - name: KAFKA-17078
    want: [kafka-bug]
    says: [Java 21]
    input: "java.lang.UnsupportedOperationException: getSubject is not supported"
  - name: KAFKA-13406
    want: [kafka-bug]
    says: [kafka-clients]
    input: "java.lang.IllegalStateException: Assignor supporting the COOPERATIVE protocol violates its requirements"
  - name: KAFKA-14417
    want: [kafka-bug]
    input: "org.apache.kafka.common.KafkaException: Unexpected error in InitProducerIdResponse; The request timed out."
  - name: KAFKA-18281 is a step
    want: [listener-misconfigured, kafka-bug]
    verdict: listener-misconfigured
    says: [KAFKA-18281]
    input: |
      java.lang.IllegalArgumentException: requirement failed: advertised.listeners cannot use the nonroutable meta-address 0.0.0.0.
        at kafka.server.KafkaConfig.validateValues(KafkaConfig.scala:1022) ~[kafka_2.13-3.9.0.jar:?]
  - name: KAFKA-16541 is a step
    want: [checkpoint-corrupt, kafka-bug]
    input: |
      java.io.IOException: Malformed line in checkpoint file (/data/views-2/leader-epoch-checkpoint): '4'
        at kafka.log.UnifiedLog.apply(UnifiedLog.scala:2000) ~[kafka_2.13-3.7.0.jar:?]
  - name: KAFKA-14887 is a step
    want: [zookeeper-session-expired, kafka-bug]
    input: |
      ERROR Failed to process feature ZK node change event. The broker will eventually exit.
      kafka.zookeeper.ZooKeeperClientExpiredException: Session expired either before or while waiting for connection
        at kafka.zookeeper.ZooKeeperClient.waitUntilConnected(ZooKeeperClient.scala:258) ~[kafka_2.13-3.3.1.jar:?]
  - name: KAFKA-7165 is a step
    want: [duplicate-broker-id, kafka-bug]
    input: |
      [2026-03-02 04:00:00,000] INFO Kafka version : 2.0.0 (org.apache.kafka.common.utils.AppInfoParser)
      [2026-03-02 04:11:00,000] ERROR Error while creating ephemeral at /brokers/ids/1, node already exists and owner '71' does not match current session '72' (kafka.zk.KafkaZkClient$CheckedEphemeral)
  - name: KAFKA-6264 is a step
    want: [log-cleaner-dead, kafka-bug]
    input: |
      [2026-03-02 04:00:00,000] INFO Kafka version : 1.0.0 (org.apache.kafka.common.utils.AppInfoParser)
      [2026-03-02 04:11:00,000] ERROR [kafka-log-cleaner-thread-0]: Error due to (kafka.log.LogCleaner)
      java.lang.IllegalArgumentException: requirement failed: largest offset in message set can not be safely converted to relative offset.
  - name: KAFKA-9133 is a step
    want: [log-cleaner-dead, kafka-bug]
    input: |
      [2026-03-02 04:00:00,000] INFO Kafka version: 2.3.1 (org.apache.kafka.common.utils.AppInfoParser)
      [2026-03-02 04:11:00,000] ERROR [kafka-log-cleaner-thread-0]: Error due to (kafka.log.LogCleaner)
      java.lang.IllegalArgumentException: Illegal request for non-active segments beginning at offset 95, which is larger than the active segment's base offset 90
  - name: the coordinator's state and its log differ
    want: [kafka-bug, coordinator-failed]
    input: ERROR [GroupCoordinator id=2] The state machine of the coordinator __consumer_offsets-3 is out of sync with the underlying log.
  - name: the coordinator refuses its own record
    want: [kafka-bug]
    input: |
      ERROR [GroupCoordinator id=2] Replaying record CoordinatorRecord(key=k) to __consumer_offsets-3 failed due to: no such member.
      java.lang.IllegalStateException: no such member
  - name: a null in the broker's own code
    want: [kafka-bug]
    says: [issues.apache.org]
    input: |
      java.lang.NullPointerException
        at java.base/java.util.Objects.requireNonNull(Objects.java:209)
        at kafka.server.ReplicaManager.appendRecords(ReplicaManager.scala:600)
  - name: the same without its frames
    want: [kafka-bug, broker-exited]
    input: |
      ERROR Encountered fatal fault: exception while claiming leadership
      java.lang.NullPointerException: Cannot invoke "org.apache.kafka.timeline.Snapshot.epoch()" because "snapshot" is null
  - name: a null in a plug-in
    want: [unknown-error]
    input: |
      ERROR [KafkaApi-1] Error when handling request (kafka.server.KafkaApis)
      java.lang.NullPointerException
        at com.example.Acls.authorize(Acls.java:40)
        at kafka.server.KafkaApis.handle(KafkaApis.scala:180)
