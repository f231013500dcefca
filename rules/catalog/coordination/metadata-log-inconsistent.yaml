id: metadata-log-inconsistent
kind: cause
title: a node cannot load or apply the KRaft metadata
summary:
  - {when: [quorum-state], text: "{who} {cannot|could not} read its quorum-state file"}
  - {when: [measured], text: "{who} has failed to apply KRaft metadata ({metric} is {reading})"}
  - "{who} {cannot|could not} load or apply the KRaft metadata"
impact: unavailable
explain: Every node builds its picture of the cluster from __cluster_metadata-0. A controller that cannot do so stops. A broker may live on with a picture that is out of date, and refuse partitions that it should serve.
notes:
  - "The deepest exception is {thrown}."
  - {when: [forgot-its-epoch], text: "What the other voters know of the leader contradicts this node's own state, as when a leader returns with an empty metadata directory."}
confirm:
  - {when: [not before 3.3], text: "kafka-metadata-quorum.sh --bootstrap-server {bootstrap} describe --replication"}
  - "kafka-dump-log.sh --cluster-metadata-decoder --files METADATA_DIR/__cluster_metadata-0/SEGMENT.log | tail -20"
warn:
  - Never remove __cluster_metadata-0 from the only controller, or from several at once. It holds the topics, ACLs and configs, and brokers set aside the partitions that it does not list.
fix:
  - {when: [not recovered], text: "Copy the __cluster_metadata-0 folder of broker {node} to a safe place."}
  - when: [not recovered, not-applied]
    text: Correct what the exception names, such as a dynamic setting, and restart this one node so that it applies the metadata again.
  - when: [not recovered, quorum-state]
    text: With the node stopped, move only the file quorum-state aside, and start it. The file holds the last vote, and no metadata. With several voters, do this only while the others have a leader.
  - when: [not recovered, not quorum-state, not single-node]
    text: If only this node fails, wait until a majority of the other voters has a leader and no lag. Then stop the node, move its __cluster_metadata-0 aside and start it, so that it fetches a fresh copy.
  - when: [not recovered, not quorum-state]
    text: If every controller fails at the same offset, the record itself is at fault. Restore the folder from a backup, or run the release that wrote the record.
  - {when: [recovered], text: "Check that `kafka-topics.sh --bootstrap-server {bootstrap} --describe` lists every topic, and that no log directory has a folder ending in -stray."}
collect:
  - The whole stack trace, and the same minutes from another controller's log.
settings: [metadata.log.dir, process.roles]
signals:
  - id: quorum-state
    fallback: true
    any: [Error while reading the Quorum status from the file, is not within the min, Initialized quorum state]
    mentions: [Quorum status, QuorumState, FileBasedStateStore]
  - id: damaged
    any: [Inconsistent snapshot state, "Log doesn't have a last fetch epoch and there is a snapshot", Detected partial bootstrap records transaction, No FeatureLevelRecord for]
  - {id: behind-its-watermark, any: [which is below the current high watermark], with: [Attempt to truncate to offset, The leader requested truncation]}
  - {id: snapshot-ahead, confidence: likely, any: [because there is already a snapshot with epoch]}
  - id: not-replayed
    confidence: likely
    fallback: true
    any: [on active controller, on standby controller, Error loading metadata log record, Error replaying metadata log record, Error while loading snapshot,
      Error generating new metadata image, Unhandled fault in MetadataLoader, exception while completing controller activation]
    with: [fault, Fault]
  - id: not-applied
    source: Kafka and its values
    confidence: likely
    fallback: true
    any: [Encountered metadata loading fault, Encountered metadata publishing fault, Encountered metadata application fault, Error applying topics delta]
  - {id: forgot-its-epoch, confidence: likely, any: [which is inconsistent with current leader]}
leads_to:
  - {id: startup-failed, join: node, within: 2m}
  - {id: broker-exited, join: node, within: 1m}
  - {id: controller-unreachable, join: cluster, within: 10m}
  - {id: under-replicated, join: node, within: 1h}
  - {id: client-request-failed, join: cluster, within: 10m}
cleared_by: [broker-started]
examples:
  - name: an empty quorum-state file
    want: [metadata-log-inconsistent]
    says: [move only the file quorum-state]
    omits: [fetches a fresh copy]
    input: "java.io.UncheckedIOException: Error while reading the Quorum status from the file /kraft/__cluster_metadata-0/quorum-state"
  - name: segments without their snapshot
    want: [metadata-log-inconsistent]
    input: "java.lang.IllegalStateException: Inconsistent snapshot state: there must be a snapshot at an offset larger then the current log start offset 900, but the latest snapshot is Optional.empty"
  - name: the leader has less than this voter committed
    want: [metadata-log-inconsistent]
    input: "java.lang.IllegalArgumentException: Attempt to truncate to offset 0, which is below the current high watermark 412"
  - name: a controller cannot replay a record
    want: [metadata-log-inconsistent, broker-exited]
    input: "ERROR Encountered fatal fault: Unable to apply PartitionChangeRecord record at offset 77 on standby controller, from the batch with baseOffset 70"
  - name: a broker lives on
    want: [metadata-log-inconsistent]
    input: "ERROR Encountered metadata publishing fault: Error applying topics delta in MetadataDelta up to 77"
  - name: the record gives a reason of its own
    want: [fd-limit]
    input: |
      ERROR Encountered metadata publishing fault: Error applying topics delta in MetadataDelta up to 77
      java.io.IOException: Too many open files
  - name: a leader returns without its state
    want: [metadata-log-inconsistent]
    input: "java.lang.IllegalStateException: Received request or response with leader OptionalInt[1] and epoch 18 which is inconsistent with current leader OptionalInt.empty and epoch 0"
  - name: the controller's state is ahead of its log
    want: [metadata-log-inconsistent]
    input: "java.lang.RuntimeException: Can't create a new in-memory snapshot at epoch 400 because there is already a snapshot with epoch 912"
