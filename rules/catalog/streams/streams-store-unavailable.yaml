id: streams-store-unavailable
kind: effect
title: a query found its Streams store not ready
summary:
  - "a query of {who} {finds|found} its state store closed, or on another instance"
subject: application
roles: [streams, client]
impact: client-failing
explain: A store can be queried only while its client is RUNNING and owns the store's task. That is not so after a start, in a rebalance, while state is restored, or once the threads have died.
fix:
  - Have the caller wait for the state RUNNING, and try again on InvalidStateStoreException. With several instances, ask queryMetadataForKey which one has the key.
collect:
  - The application's "State transition" lines for {period}, and its first error.
signals:
  - id: not-ready
    any: [may have migrated to another instance, Cannot get state store, KafkaStreams is not running. State is, KafkaStreams has not been started]
    none: [no such store is registered]
follows:
  - {id: streams-failed, join: cluster, within: 1h}
  - {id: streams-tasks-lost, join: cluster, within: 10m}
cleared_by: [streams-running]
examples:
  - name: a query comes before the first assignment
    want: [streams-store-unavailable]
    says: [wait for the state RUNNING]
    input: |
      org.apache.kafka.streams.errors.InvalidStateStoreException: Cannot get state store sums because the stream thread is STARTING, not RUNNING
  - name: the topology has no such store
    want: [streams-topology-invalid]
    input: |
      org.apache.kafka.streams.errors.UnknownStateStoreException: Cannot get state store sums because no such store is registered in the topology.
